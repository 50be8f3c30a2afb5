import { posix } from 'node:path';
import fs from 'fs-extra';
import { Content } from '../../common/content.js';
import { isFile, isFolder } from '../../common/files.js';
import { fold } from '../../common/fold.js';
import { stampOf, type Move } from '../../history/marks.js';
import { AssetError, notFound, refuse } from '../error.js';
import { isImported, type Entry } from '../project/listing.js';
import { ownFolders, type Project } from '../project/project.js';
import { isMeta, isUnityYaml, newGuid, readHead } from '../project/text.js';
import { parseAsset } from '../yaml/asset.js';
import { memberOf, membersOf } from '../yaml/nodes.js';
import { rewrite, type FileChange, type Plan } from './plan.js';
import { renameMainObject } from './rename.js';

// Windows drops a final dot or space, reads ':' as a stream, and takes some names for devices.
const unportable = /[<>:"|?*]|[^ -\uffff]|[. ]$|^ |^(con(in\$|out\$)?|prn|aux|nul|com[1-9¹²³]|lpt[0-9¹²³]) *(\.|$)/i;

/** Moves a file or folder with its .meta file, so that its GUID, and every reference to it, holds. */
export function planMove(project: Project, from: Entry, destination: string): Plan {
  if (isMeta(from.path)) refuse('Name the asset. Its .meta file moves with it.');
  if (!fs.existsSync(from.file)) notFound(`${from.path} is gone; only its .meta file is left.`);
  const guid = project.guidOf(from);
  const to = destinationOf(project, from, destination);
  const [files, made, removed]: [FileChange[], string[], string[]] = [[], [], []];
  for (let folder = posix.dirname(to); !fs.existsSync(project.fileOf(folder)); folder = posix.dirname(folder)) {
    made.unshift(folder);
    const after = new Content([`fileFormatVersion: 2\nguid: ${newGuid()}\nfolderAsset: yes\n`]);
    if (!fs.existsSync(project.fileOf(`${folder}.meta`))) files.push({ path: `${folder}.meta`, before: null, after });
  }

  const moves: Move[] = [];
  const move = (path: string): void => {
    const [file, moved] = [project.fileOf(path), to + path.slice(from.path.length)];
    const stats = fs.lstatSync(file);
    if (stats.isDirectory()) {
      made.push(moved);
      removed.push(path);
      return fs.readdirSync(file).forEach((name) => move(`${path}/${name}`));
    }
    if (!stats.isFile()) refuse(`${path} is a link. Move it by hand, with its .meta file.`);
    moves.push({ from: path, to: moved, stamp: stampOf(file) });
  };
  [from.path, `${from.path}.meta`].forEach(move);
  const renamed = renameMainObject(project, from, to);
  files.push(...renamed.files, ...renameBuildScenes(project, from.path, to));
  return {
    files,
    moves: renamed.files.length > 0 ? moves.slice(1) : moves,
    folders: made.length > 0 ? { made, removed } : undefined,
    result: { assetPath: to, guid, note: renamed.note },
  };
}

function destinationOf(project: Project, from: Entry, given: string): string {
  let to = project.relative(given);
  if (/[\\/]$/.test(given) || isFolder(project.fileOf(to)))
    to = project.relative(posix.join(to, posix.basename(from.path)));
  for (let folder = posix.dirname(to); folder !== '.'; folder = posix.dirname(folder))
    if (isFile(project.fileOf(folder))) refuse(`${to} leads through the file ${folder}. Choose a folder.`);
  const [top = '', ...names] = to.split('/');
  if (!ownFolders.includes(top))
    throw new AssetError('outside_project', `${to} is not under Assets or in an embedded package.`);
  if (to.length > 1000 || names.some((name) => unportable.test(name) || Buffer.byteLength(name) > 250))
    refuse(`Not every system allows a file named ${to}. Choose a shorter or plainer name.`);
  const isInPackage = top === 'Packages' && isFile(project.fileOf(`Packages/${names[0]}/package.json`));
  if (!(top === 'Assets' || isInPackage) || isMeta(to) || !names.every(isImported))
    refuse(`Unity does not import ${to}. Choose another name, under Assets or in an embedded package.`);
  if (fold(to).startsWith(`${fold(from.path)}/`)) refuse(`${from.path} cannot move into itself.`);
  if (!from.isFolder && posix.extname(to).toLowerCase() !== posix.extname(from.path).toLowerCase())
    refuse(`Keep the extension ${posix.extname(from.path)}, or end a folder's name with a slash.`);
  const clash = [to, project.relative(`${to}.meta`)].find((path) => fs.existsSync(project.fileOf(path)));
  if (clash) refuse(`${clash} already exists. Choose a name that differs by more than letter case.`);
  return to;
}

/** The build's list of scenes is the one place where Unity goes by path. */
function renameBuildScenes(project: Project, from: string, to: string): FileChange[] {
  const path = 'ProjectSettings/EditorBuildSettings.asset';
  const file = project.fileOf(path);
  if (!fs.existsSync(file) || !isUnityYaml(readHead(file))) return [];
  const change = rewrite({ path, file, isFolder: false }, (splices) => {
    for (const { node } of membersOf(parseAsset(splices.text).documents[0]?.node('m_Scenes'))) {
      const member = memberOf(node, 'path');
      if (node.kind === 'map' && member?.node.kind === 'scalar' && `${member.node.value}/`.startsWith(`${from}/`))
        splices.set(node, member, to + member.node.value.slice(from.length));
    }
  });
  return [change];
}
