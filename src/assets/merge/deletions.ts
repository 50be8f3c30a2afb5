import { addTo } from '../../common/groups.js';
import type { Asset } from '../yaml/asset.js';
import { FieldMerger } from './fields.js';
import { holderOf, idsNamedIn, parentOf, withoutLinks } from './links.js';
import { pieceOfDocument } from './pieces.js';
import { withoutOverrides, withPart, type Removal } from './removals.js';
import { eachVersion, otherSide, type Decide, type Side, type Texts, type Versions } from './versions.js';

/** A hierarchy, an instance or a component that one side deleted, with all its parts. */
export interface Deletion {
  /** Its topmost object, which is also the id of its decision. */
  id: string;
  deleter: Side;
  parts: string[];
  /** The other side's objects that have come to refer to it, or to stand in it. */
  users: string[];
  isContested: boolean;
  /** It only stands for a part of an instance that stays, and Unity keeps it for as long as anything refers to it. */
  isStub: boolean;
  /** For a part of an instance, which has only stubs in the file. */
  removal?: Removal;
}

/** Whether a side changed any of these objects by more than saving them. */
export type IsEdited = (side: Side, ids: string[]) => boolean;

/** The deletions of one side, among them the parts that it removed from instances. */
export function withRemovals(deletions: Deletion[], removals: Removal[], deleter: Side): Deletion[] {
  const stubs = new Set(removals.flatMap((removal) => removal.stubs));
  return [
    ...deletions.filter(({ id }) => !stubs.has(id)),
    ...removals.map((removal) => ({
      id: `${removal.instanceId}/removed/${removal.partId}`,
      deleter,
      parts: removal.stubs,
      users: removal.users,
      isContested: true,
      isStub: false,
      removal,
    })),
  ];
}

export function findDeletions(assets: Versions<Asset>, texts: Texts, deleter: Side, isEdited: IsEdited): Deletion[] {
  const keeper = otherSide(deleter);
  const deleted = new Set([...texts].flatMap(([id, text]) => (text.base && text[keeper] && !text[deleter] ? id : [])));
  const topOf = climber(assets.base, (id) => deleted.has(id));
  const [parts, users] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const id of deleted) addTo(parts, topOf(id), id);
  for (const [id, text] of deleted.size > 0 ? texts : []) {
    if (deleted.has(id) || text[keeper] === text.base) continue;
    const earlier = new Map<string, number>();
    for (const named of idsNamedIn(text.base)) earlier.set(named, (earlier.get(named) ?? 0) + 1);
    // Newer versions of Unity list roots and additions, which only repeats what was there.
    const own = assets[keeper].find(id)?.type === 'SceneRoots' ? '' : text[keeper]?.replace(/addedObject: .*?\}/g, '');
    for (const named of idsNamedIn(own)) {
      earlier.set(named, (earlier.get(named) ?? 0) - 1);
      if (deleted.has(named) && (earlier.get(named) ?? 0) < 0) addTo(users, topOf(named), id);
    }
  }
  const isNewStub = (id: string): boolean => assets[keeper].find(id)?.stripped === true;
  const changedTexts = deleted.size > 0 ? [...texts.values()] : [];
  const namedByKeeper = new Set(changedTexts.flatMap((text) => idsNamedIn(text[keeper])));
  return [...parts].map(([id, own]) => {
    const edited = own.filter((each) => texts.get(each)?.[keeper] !== texts.get(each)?.base);
    const named = [...new Set(users.get(id))];
    const isStub = own.every((each) => assets.base.find(each)?.stripped);
    const isUsed = named.some((user) => !isNewStub(user) || namedByKeeper.has(user));
    return {
      id,
      deleter,
      parts: own,
      users: named,
      isStub,
      isContested: isUsed || (edited.length > 0 && isEdited(keeper, edited)),
    };
  });
}

/** Finds the topmost object on the way up that still belongs. */
function climber(asset: Asset, belongs: (id: string) => boolean): (id: string) => string {
  const tops = new Map<string, string>();
  const find = (id = ''): ReturnType<Asset['find']> => asset.find(id);
  return (id) => {
    const way = new Set<string>();
    let top = id;
    for (let next: string | undefined = id; next !== undefined && !way.has(next) && (next === id || belongs(next));) {
      top = tops.get(next) ?? next;
      if (tops.has(next)) break;
      way.add(next);
      const document = asset.find(next);
      next = document && holderOf(document, find);
    }
    for (const each of way) tops.set(each, top);
    return top;
  };
}

/** The versions as if both sides had agreed on each deletion, so that merging them leaves nothing half there. */
export function settleDeletions(
  assets: Versions<Asset>,
  original: Texts,
  deletions: Deletion[],
  decide: Decide,
): Texts {
  const texts: Texts = new Map([...original].map(([id, text]) => [id, { ...text }]));
  const owners = new Map(deletions.flatMap((deletion) => deletion.parts.map((id) => [id, deletion] as const)));
  const contested = deletions.filter(({ isContested }) => isContested);
  const kept = new Set(contested.filter(({ id, deleter, isStub }) => isStub || decide(id) !== deleter));
  // What comes back brings along what it refers to.
  for (const { parts, deleter } of kept)
    for (const named of parts.flatMap((id) => idsNamedIn(texts.get(id)?.[otherSide(deleter)]))) {
      const needed = owners.get(named);
      if (needed && !needed.isContested) kept.add(needed);
    }
  for (const deletion of contested) settleRemoval(texts, deletion, kept.has(deletion));
  for (const deleter of ['ours', 'theirs'] as const) {
    const own = deletions.filter((deletion) => deletion.deleter === deleter);
    bringBack(
      texts,
      deleter,
      own.filter((deletion) => kept.has(deletion)),
    );
    drop(
      assets,
      texts,
      deleter,
      own.filter((deletion) => !kept.has(deletion)),
    );
  }
  return texts;
}

function settleRemoval(texts: Texts, { removal, deleter }: Deletion, isKept: boolean): void {
  const [text, keeper] = [texts.get(removal?.instanceId ?? ''), otherSide(deleter)];
  const [base, own] = [text?.base, text?.[deleter]];
  if (!removal || !text || !base || !own) return;
  const cut = withoutOverrides(base, removal);
  if (isKept) text[deleter] = uncut({ base, cut, own: withPart(own, removal) }, removal.instanceId);
  else [text.base, text[keeper]] = [cut, text[keeper] && withoutOverrides(text[keeper], removal)];
}

/** Puts back what a deletion cut from the base. The side's own other changes stay. */
function uncut({ base, cut, own }: Record<'base' | 'cut' | 'own', string>, id: string): string {
  const merger = new FieldMerger(() => 'ours', { initialOf: () => undefined, onRenumbered: () => undefined });
  return cut === base ? own : merger.merge(eachVersion({ base: cut, ours: own, theirs: base }, pieceOfDocument), id);
}

function bringBack(texts: Texts, deleter: Side, deletions: Deletion[]): void {
  const ids = new Set(deletions.flatMap(({ parts }) => parts));
  const stubs = new Set(deletions.flatMap(({ parts, isStub }) => (isStub ? parts : [])));
  const objects = new Set([...ids].filter((id) => !stubs.has(id)));
  for (const [id, text] of ids.size > 0 ? texts : []) {
    if (ids.has(id)) text[deleter] = text.base;
    const [base, own] = [text.base, text[deleter]];
    if (ids.has(id) || !base || !own) continue;
    text[deleter] = uncut({ base, cut: withoutLinks(base, objects), own }, id);
  }
}

function drop(assets: Versions<Asset>, texts: Texts, deleter: Side, deletions: Deletion[]): void {
  const keeper = otherSide(deleter);
  const gone = new Set(deletions.flatMap(({ parts }) => parts));
  if (gone.size === 0) return;
  const isNew = (id: string): boolean => texts.has(id) && !texts.get(id)?.base && !texts.get(id)?.[deleter];
  const topOf = climber(assets[keeper], (id) => gone.has(id) || isNew(id));
  const dependents = [...texts.keys()].filter((id) => isNew(id) && gone.has(topOf(id)));
  for (const id of dependents) gone.add(id);
  for (const [id, text] of texts) {
    if (gone.has(id)) [text.base, text[keeper]] = [undefined, undefined];
    else if (text[keeper] !== text.base) {
      const [old, parent = ''] = [parentOf(assets.base.find(id)), parentOf(assets[keeper].find(id))];
      if (old && old !== parent && gone.has(parent)) text[keeper] = movedBack(text[keeper], text.base, old);
      text.base &&= withoutLinks(text.base, gone);
      text[keeper] &&= withoutLinks(text[keeper], gone);
    }
  }
}

/** A transform holds only its place, while an instance holds its overrides too. */
function movedBack(text = '', base: string | undefined, parent: string): string | undefined {
  const link = /(?<=\n {4}m_TransformParent: \{fileID: )-?\d+/;
  return link.test(text) ? text.replace(link, parent) : base;
}
