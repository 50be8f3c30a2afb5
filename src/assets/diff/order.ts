import { addTo } from '../../common/groups.js';
import { classIds, isTransform } from '../objects/classes.js';
import type { AssetDocument } from '../yaml/asset.js';
import { at, idIn, idsIn, listAt, textAt } from '../yaml/nodes.js';
import type { Pair } from './narrow.js';

/** The places of the ids that changed their order. One that only made room for another has not. */
export function reordered([before, after]: Pair<string[]>): Map<string, Pair<number>> {
  const oldPlaces = new Map(before.map((id, place) => [id, place]));
  const items = after.flatMap((id, place) => (oldPlaces.has(id) ? { id, place, old: oldPlaces.get(id) ?? 0 } : []));
  const steady = longestRising(items.map(({ old }) => old));
  return new Map(items.filter(({ old }) => !steady.has(old)).map(({ id, old, place }) => [id, [old, place]]));
}

/** The children, components or roots that changed their order in one document's lists. */
export function reorderedIn([before, after]: Pair<AssetDocument>): Map<string, Pair<number>> {
  if (after.classId === classIds.prefabInstance) return reorderedAdditions([before, after]);
  const key = isTransform(after)
    ? 'm_Children'
    : { [classIds.gameObject]: 'm_Component', [classIds.sceneRoots]: 'm_Roots' }[after.classId];
  return key ? reordered([idsIn(before.get(key)), idsIn(after.get(key))]) : new Map<string, Pair<number>>();
}

/** An instance lists what was added to it, each with its place among the prefab's own, or -1 for the end. */
function reorderedAdditions(documents: Pair<AssetDocument>): Map<string, Pair<number>> {
  const [before, after] = documents.map((document) => {
    const changes = document.get('m_Modification');
    const [groups, places] = [new Map<string, string[]>(), new Map<string, string>()];
    for (const list of ['m_AddedGameObjects', 'm_AddedComponents'])
      for (const item of listAt(changes, list)) {
        const id = idIn(at(item, 'addedObject')) ?? '';
        addTo(groups, `${list} ${idIn(at(item, 'targetCorrespondingSourceObject'))}`, id);
        places.set(id, textAt(item, 'insertIndex'));
      }
    return { groups, places };
  });
  const moves = new Map<string, Pair<number>>();
  for (const [group, ids] of after?.groups ?? []) {
    const old = before?.groups.get(group) ?? [];
    for (const [id, places] of reordered([old, ids])) moves.set(id, places);
    const stayed = new Set(ids);
    for (const id of old.filter((each) => stayed.has(each))) {
      const [from, to] = [Number(before?.places.get(id)), Number(after?.places.get(id))];
      if (from !== to) moves.set(id, [from, to]);
    }
  }
  return moves;
}

function longestRising(values: number[]): Set<number> {
  const ends: number[] = [];
  const previous = new Map<number, number | undefined>();
  for (const value of values) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) < value) low = middle + 1;
      else high = middle;
    }
    previous.set(value, ends[low - 1]);
    ends[low] = value;
  }
  const run = new Set<number>();
  for (let value = ends.at(-1); value !== undefined && !run.has(value); value = previous.get(value)) run.add(value);
  return run;
}
