import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import { gameObject, header } from '../assets/project.js';
import { casesOf } from './cases.js';

export const scenePath = 'Assets/Cases.unity';

const components: [classId: number, type: string, fields: string][] = [
  [54, 'Rigidbody', 'm_Mass: 1; m_UseGravity: 1; m_ImplicitCom: 1; m_Interpolate: 0; m_CollisionDetection: 0'],
  [65, 'BoxCollider', 'm_Enabled: 1'],
  [135, 'SphereCollider', 'm_Enabled: 1'],
  [23, 'MeshRenderer', 'm_CastShadows: 1; m_SortingOrder: 0; m_Materials:; - {fileID: 0}'],
  [108, 'Light', 'm_Color: {r: 1, g: 1, b: 1, a: 1}; m_BounceIntensity: 1; m_Shadows:;   m_Strength: 1'],
  [
    20,
    'Camera',
    'field of view: 60; orthographic size: 5; m_HDR: 1; m_BackGroundColor: {r: 0, g: 0, b: 0, a: 0}; ' +
      'm_NormalizedViewPortRect: {x: 0, y: 0, width: 1, height: 1}',
  ],
];

function equipped(id: number, name: string, children: number[] = []) {
  const blocks = components.map(([classId, type, fields], index) =>
    [`--- !u!${classId} &${id + 2 + index}\n${type}:`, `m_GameObject: {fileID: ${id}}`, ...fields.split('; ')].join(
      '\n  ',
    ),
  );
  return `${gameObject(id, name, { children, components: components.map((_, index) => id + 2 + index) })}${blocks.join('\n')}\n`;
}

const scene = [
  header,
  equipped(100, 'Shelf', [201]),
  gameObject(200, 'Crate', { father: 101, children: [301] }),
  gameObject(300, 'Lid', { father: 201 }),
  gameObject(400, 'Crate'),
  gameObject(500, 'In/Out', { children: [601] }),
  gameObject(600, 'Door', { father: 501 }),
  gameObject(700, '2'),
  gameObject(800, '007'),
  ...casesOf('values').map((_, index) => equipped(1000 + index * 10, `Value ${index}`)),
].join('');

const assets: Record<string, string> = {
  [scenePath]: scene,
  'Assets/Art/Taken.txt': '',
  'Assets/Kinds/A.txt': '',
  'Assets/Kinds/A.unity.txt': '',
  'Assets/Kinds/A.prefab': header + gameObject(100, 'A'),
  'Assets/Kinds/B.MAT': `${header}--- !u!21 &2100000\nMaterial:\n  m_Name: B\n`,
  'Assets/Kinds/Level/A.unity': header + gameObject(100, 'A'),
  'Packages/com.game.kit/package.json': '{"name":"com.game.kit","version":"1.0.0"}',
  ...Object.fromEntries(casesOf('destinations').map((_, index) => [`Assets/From/${index}/A.txt`, `moved ${index}`])),
};

/** The project in which both sides run every case. */
export const files: Record<string, string> = {
  ...assets,
  ...Object.fromEntries(
    [...Object.keys(assets), 'Assets/Kinds/Level'].map((name) => [
      `${name}.meta`,
      `fileFormatVersion: 2\nguid: ${hash('md5', name)}\n`,
    ]),
  ),
  'ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 6000.3.0f1\n',
};

/** Each file's text, and true for each folder. Unity's .meta files and what is behind a link are left out. */
export function contentsOf(folder: string, prefix = ''): Record<string, string | true> {
  const entries = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const [file, name] = [path.join(folder, entry.name), prefix + entry.name];
    if (entry.isDirectory()) return [[name, true], ...Object.entries(contentsOf(file, `${name}/`))];
    return entry.isFile() && !name.endsWith('.meta') ? [[name, fs.readFileSync(file, 'utf8')]] : [];
  });
  return Object.fromEntries(entries);
}

/** Leaves the files and the history as the task of a case in revert.json did, and gives the name to revert it by. */
export function stageTask(project: string, id: string, folder: string, task: any) {
  const history = path.join(project, 'Logs/DSHUnityBridge');
  const store = (text: string | null) => {
    const name = text && `attachments/${hash('sha256', text).slice(0, 32)}.bin`;
    if (name) fs.outputFileSync(path.join(history, name), text === 'damaged' ? '' : text);
    return name;
  };
  const inside = (name: string) => path.posix.join(folder, name);
  const planned = {
    files: Object.entries<any>(task.files).map(([name, [before, after]]) => ({
      path: inside(name),
      before: store(before),
      after: store(after),
    })),
    folders: { made: (task.made ?? []).map(inside), removed: (task.removed ?? []).map(inside) },
  };
  const entry = `${id}-1`;
  const line = (type: string, rest: object) =>
    `${JSON.stringify({ v: 1, type, id, entry, at: new Date(), command: 'asset', taskSha256: '', ...rest })}\n`;
  const finished = line('finished', task.ending === 'failed' ? {} : { ...planned, irreversible: task.irreversible });
  const last = { missing: '', torn: finished.slice(0, -20) }[task.ending as string] ?? finished;
  fs.outputFileSync(path.join(history, `offline-${id}.jsonl`), line('started', { planned }) + last);

  fs.ensureDirSync(path.join(project, folder));
  for (const [name, content] of Object.entries<any>(task.now))
    if (content === true) fs.ensureDirSync(path.join(project, folder, name));
    else fs.writeFileSync(path.join(project, folder, name), content);
  return { entry, file: `${id}.json`, stranger: `${id}x` }[task.by as string] ?? id;
}
