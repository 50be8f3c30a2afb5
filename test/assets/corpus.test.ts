import os from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseAsset } from '../../src/assets/index.js';
import { resultOf } from '../support/fixtures.js';
import { projectAt } from './project.js';
import { readWithJsYaml } from './reference-reader.js';

const corpus = process.env.UNITY_CORPUS ?? '';
const read = (name: string) => fs.readFileSync(path.join(corpus, name), 'utf8');
const table = (name: string) =>
  read(name)
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t') as [string, ...string[]]);
const inspect = (project: string, params: object) =>
  resultOf(projectAt(path.join(corpus, project)).run({ action: 'inspect', maxBytes: 1e7, ...params }));

describe.runIf(corpus)('real projects', () => {
  test('every YAML file round-trips, and reads as js-yaml reads it', () => {
    const names = (fs.readdirSync(corpus, { recursive: true }) as string[]).filter(
      (name) =>
        fs.statSync(path.join(corpus, name)).isFile() && (name.endsWith('.meta') || read(name).startsWith('%YAML')),
    );
    expect(names.length).toBeGreaterThan(1200);
    for (const name of names) {
      const asset = parseAsset(read(name));
      expect(Buffer.from(asset.toString()).equals(fs.readFileSync(path.join(corpus, name))), name).toBe(true);
      expect(asset.preamble + asset.documents.join(''), name).toBe(asset.toString());
      const values = asset.documents.map(({ type, properties }) => (type ? { [type]: properties } : properties));
      expect(values, name).toEqual(readWithJsYaml(read(name)));
    }
  });

  test('the counts agree with facts.tsv, and every GameObject is in the hierarchy', async () => {
    for (const [name, ...counts] of table('facts.tsv')) {
      const { documents } = parseAsset(read(name));
      const of = (classId: number) => documents.filter((each) => each.classId === classId);
      expect([documents.length, of(1).length, of(1001).length], name).toEqual(counts.map(Number));
      const [project = '', ...rest] = name.split('/');
      const { objects } = await inspect(project, { path: rest.join('/') });
      expect(
        objects.map(({ id }: any) => id),
        name,
      ).toEqual(expect.arrayContaining(of(1).map(({ fileId }) => fileId)));
    }
  });

  test('the check finds the three real orphans and a build scene that is gone, and nothing else', async () => {
    const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'corpus'));
    onTestFinished(() => fs.remove(copy));
    for (const name of fs.readdirSync(corpus, { recursive: true }) as string[])
      if (fs.statSync(path.join(corpus, name)).isFile())
        fs.outputFileSync(path.join(copy, name), fs.readFileSync(path.join(corpus, name)));
    const omitted = table('omitted.tsv');
    for (const [name, kind] of omitted) {
      if (kind === 'file') fs.outputFileSync(path.join(copy, name), '\0');
      if (kind === 'folder') fs.ensureDirSync(path.join(copy, name));
    }
    const found = [];
    for (const project of fs.readdirSync(copy).filter((name) => !name.includes('.'))) {
      const { problems } = await resultOf(projectAt(path.join(copy, project)).run({ action: 'check', maxBytes: 1e7 }));
      found.push(
        ...problems.filter(({ severity }: any) => severity !== 'unknown').map(({ file }: any) => `${project}/${file}`),
      );
    }
    expect(found.sort()).toEqual(
      omitted
        .filter(([, kind]) => kind === 'absent-upstream')
        .map(([name]) => `${name}.meta`)
        .concat('dino-attack/ProjectSettings/EditorBuildSettings.asset')
        .sort(),
    );
  });

  test('what inspect prints can be written back without changing a byte', async () => {
    const { run } = projectAt(path.join(corpus, 'debug-sheet'));
    const file = { path: 'DemoDebugSheetCanvas.prefab' };
    const { objects } = await inspect('debug-sheet', file);
    expect(objects.length).toBeGreaterThan(10);
    for (const { id } of objects.slice(0, 10))
      for (const { id: target, properties } of (await inspect('debug-sheet', { ...file, target: id })).components)
        expect((await resultOf(run({ action: 'set', ...file, target, properties, dryRun: true }))).diff).toBe('');
  });

  test.each(['Dino Graph.asset', 'Enemy AI Graph.asset'])('%s shows its nodes and variables', async (name) => {
    const graph = await inspect('dino-attack', { path: name });
    // Unity compiled the same graph into the file, which is an independent account of it.
    const documents = readWithJsYaml(read(`dino-attack/${graph.assetPath}`)).map((each: any) => each.MonoBehaviour);
    const items = (key: string) => documents.find((each: any) => key in each).references.RefIds;
    const compiled = items('Graphs').filter(({ data }: any) => data?.Graph);
    const kinds = (types: string[]) => types.filter((type) => !/^Sequence|^FloatingPort/.test(type)).sort();
    const byId = new Map<string, any>(graph.nodes.map((node: any) => [node.id, node]));
    const reached = new Set<string>(graph.roots.filter((id: string) => /^Start/.test(byId.get(id).type)));
    for (const id of reached) for (const child of byId.get(id).children ?? []) reached.add(child);
    const shown = [...reached].flatMap((id) => [byId.get(id), ...(byId.get(id).conditions ?? [])]);
    expect(kinds(shown.map(({ type }) => type))).toEqual(kinds(compiled.map(({ type }: any) => type.class)));
    expect(graph.nodeCount).toBe(documents.find((each: any) => each.m_Nodes).m_Nodes.length);
    expect(graph.variables.map((each: any) => each.name)).toEqual(
      items('m_Blackboard')
        .map(({ data }: any) => data.Name)
        .filter(Boolean),
    );
    expect(graph.variables[0]).toEqual({ name: 'Self', type: 'GameObject', value: null, exposed: true });
  });
});
