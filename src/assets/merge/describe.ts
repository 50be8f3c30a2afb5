import type { Change } from '../../changes/change.js';
import { changesAsText } from '../../changes/formats.js';
import { counted } from '../../changes/view.js';
import { compareDocuments, graphsAround } from '../diff/file.js';
import { labelOfObject } from '../diff/labels.js';
import type { Pair } from '../diff/narrow.js';
import { guidIn } from '../project/text.js';
import { findUsers } from '../project/users.js';
import { Asset, documentOf, type AssetDocument } from '../yaml/asset.js';
import type { Deletion } from './deletions.js';
import { wholeFile, type Merge } from './merge.js';
import { eachVersion, sides, type Side, type Version } from './versions.js';

const mostLines = 8;

/** A decision, with what each side did, in the words of a diff. */
export interface Conflict extends Record<Side, string[]> {
  id: string;
  name?: string;
  type?: string;
  /** From ours to theirs, where the two cannot be told apart by what they did to the base. */
  between?: string[];
}

/** One version of a file, in which some objects have another text. */
class Patched extends Asset {
  constructor(
    private readonly versions: Asset[],
    private readonly patch?: AssetDocument,
  ) {
    super('', versions[0]?.documents ?? [], []);
  }

  override find(fileId: string): AssetDocument | undefined {
    if (fileId === this.patch?.fileId) return this.patch;
    return this.versions.map((asset) => asset.find(fileId)).find(Boolean);
  }
}

export function describeConflict(merge: Merge, id: string): Conflict {
  if (id === wholeFile) return { id, ours: ['created the file'], theirs: ['created another file of that name'] };
  const objectId = merge.texts.has('') ? '' : (id.split('/')[0] ?? '');
  const deletion = merge.deletions.find((each) => each.id === id);
  const head = { id, ...nameOf(merge, objectId) };
  if (deletion) return { ...head, ...ofDeletion(merge, deletion) };
  const text = merge.texts.get(objectId);
  if (!text || id === 'roots/order')
    return { ...head, ours: ['reordered the roots'], theirs: ['reordered them otherwise'] };

  const { base, ours, theirs } = merge.assets;
  const choices = eachVersion<Version, Asset>({ base: 'base', ours: 'ours', theirs: 'theirs' }, (version) => {
    const chosen = merge.object(objectId, text, (each) => (each === id ? version : 'ours'));
    return new Patched([merge.assets[version], ours, theirs, base], chosen ? documentOf(chosen) : undefined);
  });
  const between = (from: Version, to: Version): string[] => linesOf(merge, [choices[from], choices[to]], objectId);
  const [our = [], their = []] = sides.map((side) => [...between('base', side), ...usersOfGuid(merge, id, side)]);
  return {
    ...head,
    ours: our,
    theirs: their,
    between:
      our.join() === their.join() || our.some((line) => /: \(absent\) → [([]/.test(line))
        ? between('ours', 'theirs')
        : undefined,
  };
}

function ofDeletion(merge: Merge, { deleter, parts, users, removal }: Deletion): Record<Side, string[]> {
  const own = removal ? [removal.instanceId] : parts;
  const [ours = [], theirs = []] = sides.map((side) => {
    const isDeleter = side === deleter;
    const changes = compareDocuments(
      [merge.file, merge.file],
      [merge.assets.base, merge.assets[side]],
      new Set(isDeleter ? own : [...own, ...users]),
    );
    return shortened(isDeleter ? changes.filter(({ kind }) => kind === 'deleted') : changes);
  });
  return { ours, theirs };
}

function linesOf({ file }: Merge, assets: Pair<Asset>, id: string): string[] {
  const plain = compareDocuments([file, file], assets, new Set([id]));
  return shortened(plain.length > 0 ? plain : compareDocuments([file, file], assets, new Set([id]), true));
}

function shortened(changes: Change[]): string[] {
  const lines = changesAsText(changes);
  return lines.length > mostLines ? [...lines.slice(0, mostLines), `and ${lines.length - mostLines} more`] : lines;
}

function nameOf({ assets, file }: Merge, id: string): Pick<Conflict, 'name' | 'type'> {
  const asset = [assets.ours, assets.theirs, assets.base].find((each) => each.find(id));
  const [graph] = asset ? graphsAround([file, file], [asset, asset], new Set([id])) : [];
  const instance = graph?.instances.get(id);
  const object = instance ? graph?.tree.rootOf(instance)?.object : graph?.get(id);
  const label = graph && object && labelOfObject(graph, object);
  return { name: label?.path, type: instance ? 'PrefabInstance' : label?.type };
}

/** Of two GUIDs for one asset, the right one is the one that the project refers to. */
function usersOfGuid({ assets, file }: Merge, id: string, side: Side): string[] {
  const guid = id === 'guid' ? guidIn(assets[side].toString()) : undefined;
  const users = guid
    ? findUsers(file.library.project, guid).users.filter(({ entry }) => entry.path !== file.entry.path)
    : undefined;
  return users ? [`used by ${counted(users.length, 'file')}${users[0] ? `, such as ${users[0].entry.path}` : ''}`] : [];
}
