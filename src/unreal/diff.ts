import path from 'node:path';
import fs from 'fs-extra';
import type { Change } from '../changes/change.js';
import { replyOf, type Compared, type Format } from '../changes/reply.js';
import { differingPaths, isWithin, rangeOf, versionInGit, type Version } from '../changes/versions.js';
import { attempt, isFile } from '../common/files.js';
import { Refusal } from '../queue/refusal.js';
import { asRefusal, type ToolContext } from './call.js';
import { readUasset } from './package/uasset.js';
import { readEnumLabels } from './project/enum-labels.js';
import { locate, type Located } from './project/locate.js';
import { namedProject, nearestProject } from './project/project.js';
import { externalActorOf, labelOf } from './views/actors.js';
import { describeAsset } from './views/asset.js';
import { changesBetween } from './views/changes.js';
import type { Shown } from './views/values.js';

export interface DiffRequest {
  /** Assets, by any of their names, or folders. With none, the whole project. */
  paths: string[];
  /** Revisions, or with one path, `from` may be a file to compare it with. */
  from?: string;
  to?: string;
  project?: string;
  format?: Format;
  offset?: number;
  maxBytes?: number;
}

const pageBytes = 14_000;

export async function diffPackages(request: DiffRequest, context: ToolContext): Promise<Record<string, unknown>> {
  const { format, offset = 0, maxBytes = pageBytes } = request;
  const { next, ...reply } = replyOf(await compare(request, context), { format, maxBytes, cursor: String(offset) });
  return { ...reply, ...(next !== undefined && { more: { offset: Number(next) } }) };
}

async function compare(request: DiffRequest, context: ToolContext): Promise<Compared> {
  const cwd = path.resolve(context.cwd ?? '.');
  const other = request.from && path.resolve(cwd, request.from);
  const find = (uasset: string): Promise<Located> => locate({ uasset, project: request.project }, context);
  if (other && isFile(other)) {
    const located = await find(request.paths[0] ?? '');
    const changes = ofPackage(
      path.basename(located.file),
      located,
      fs.readFileSync(other),
      fs.readFileSync(located.file),
    );
    return { from: other, to: located.file, changes, resaved: [] };
  }
  const first = path.resolve(cwd, request.paths[0] ?? '.');
  const project = request.project
    ? namedProject(path.resolve(cwd, request.project))
    : (nearestProject(first) ?? nearestProject(cwd));
  const root = project ? path.dirname(project) : cwd;
  const { from, to } = rangeOf(root, request.from, request.to);
  const [before, after] = [
    versionInGit(root, from, ['*.uasset', '*.umap']),
    versionInGit(root, to, ['*.uasset', '*.umap']),
  ];
  const differing = differingPaths(before, after);
  const inRoot = (file: string): string => path.relative(root, file).split(path.sep).join('/');
  const scopes: string[] = [];
  for (const given of request.paths) {
    const file = path.resolve(cwd, given);
    const isKnown = fs.existsSync(file) || differing.some((each) => isWithin(each, inRoot(file)));
    scopes.push(inRoot(isKnown ? file : (await find(given)).file));
  }
  const bytesIn = (version: Version, name: string): Buffer | undefined =>
    version.has(name) ? version.get(name)?.read() : attempt(() => fs.readFileSync(path.join(root, name)));
  const compared: Compared = { from, to: to ?? 'working tree', changes: [], resaved: [] };
  for (const name of differing.filter((each) => scopes.length === 0 || scopes.some((scope) => isWithin(each, scope)))) {
    const changes = ofPackage(
      name,
      { file: path.join(root, name), project },
      bytesIn(before, name),
      bytesIn(after, name),
    );
    for (const change of changes) compared.changes.push(change);
    if (changes.length === 0) compared.resaved.push(name);
  }
  return compared;
}

function ofPackage(file: string, located: Located, before: Buffer | undefined, after: Buffer | undefined): Change[] {
  if (!before || !after) {
    const actor = file.includes('__ExternalActors__')
      ? attempt(() => externalActorOf(readUasset((after ?? before) as Buffer)), Refusal)
      : undefined;
    return [{ kind: after ? 'created' : 'deleted', path: file, note: actor && `actor ${labelOf(actor)}` }];
  }
  try {
    const [old, current] = [described(before, located), described(after, located)];
    const changes = changesBetween(old, current).map(({ kind, ...change }) => ({ kind, file, ...change }));
    const isWhollyRead = ('graphs' in current || 'rows' in current) && !JSON.stringify(current).includes('undecoded');
    if (changes.length > 0 || isWhollyRead || before.equals(after)) return changes;
    return [{ kind: 'modified', path: file, note: 'only in what is not read, such as pixels or vertices' }];
  } catch (error) {
    return [{ kind: 'modified', path: file, note: `not compared: ${asRefusal(error).message}` }];
  }
}

function described(bytes: Buffer, located: Located): Shown {
  const asset = readUasset(bytes);
  const main = asset.mainExport(path.parse(located.file).name);
  const { rowCount, ...contents } = describeAsset(asset, main, {
    isWhole: true,
    enumLabels: readEnumLabels(asset, located),
  });
  return rowCount === undefined ? { class: main?.className, ...contents } : contents;
}
