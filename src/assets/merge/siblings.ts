import { addTo } from '../../common/groups.js';
import { classIds, instanceOf } from '../objects/classes.js';
import { documentOf, type Asset, type AssetDocument } from '../yaml/asset.js';
import { idIn, idsIn, memberOf } from '../yaml/nodes.js';
import { Splices } from '../yaml/splices.js';
import { parentOf, withoutLinks } from './links.js';
import { mergeOrder, orderOf } from './order.js';
import { allOf, eachVersion, type Decide, type Versions } from './versions.js';

const rootsId = '9223372036854775807';
const rootOrder = /(?<=\bm_RootOrder(?::|\s+value:) )-?\d+/;

/** Unity stores the hierarchy twice. This brings the lists and numbers of a merged file into step with its parents. */
export class Siblings {
  constructor(
    private readonly assets: Versions<Asset>,
    /** The merged text of each changed object, which is empty if it is gone. */
    private readonly merged: Map<string, string>,
  ) {}

  relink(): void {
    const [surplus, needed] = [new Map<string, string[]>(), new Map<string, string[]>()];
    for (const id of this.merged.keys()) {
      const parents = eachVersion(this.assets, (asset) => parentOf(asset.find(id)));
      const isRootUnlisted = parents.ours === '0' && !this.assets.base.find(rootsId);
      if (parents.ours === parents.theirs && !isRootUnlisted) continue;
      const parent = parentOf(this.find(id));
      for (const other of allOf(parents))
        if (other && this.listOf(other) !== this.listOf(parent)) addTo(surplus, this.listOf(other), id);
      if (parent) addTo(needed, this.listOf(parent), id);
    }
    for (const [listId, ids] of surplus) {
      const [text, entries] = [this.merged.get(listId), this.entriesOf(listId)];
      if (text)
        this.merged.set(
          listId,
          withoutLinks(text, new Set(ids.flatMap((id) => entries.get(id) ?? id)), { listsOnly: true }),
        );
    }
    for (const [listId, ids] of needed) this.list(listId, ids);
  }

  /** Before 2022.3, each object also holds its place as a number. Both sides have changed those of `ids`. */
  renumber(ids: Set<string>, decide: Decide): void {
    if (ids.size === 0) return;
    const numbered = eachVersion(this.assets, numberedChildren);
    for (const parent of new Set([...ids].flatMap((id) => parentOf(this.find(id)) ?? []))) {
      const children = eachVersion(numbered, (each) => each.get(parent) ?? []);
      const keys = eachVersion(children, (each) => each.map(({ id }) => id));
      const listed = this.itemsOf(this.find(this.listOf(parent)));
      const all =
        listed?.map((id) => this.nodeOf(id)) ??
        mergeOrder(keys) ??
        orderOf(keys, decide(`${parent === '0' ? 'roots' : parent}/order`));
      // Under a part of an instance, the prefab's own children come first.
      const first =
        listed || parent === '0' ? 0 : Math.min(...allOf(children).flatMap(([child]) => child?.place ?? []));
      for (const [index, id] of all.filter((each) => parentOf(this.find(each)) === parent).entries())
        this.merged.set(id, String(this.find(id)).replace(rootOrder, String(first + index)));
    }
  }

  private find(id: string): AssetDocument | undefined {
    const text = this.merged.get(id);
    return text === undefined ? this.assets.ours.find(id) : text === '' ? undefined : documentOf(text);
  }

  private anyVersionOf(id: string): AssetDocument | undefined {
    return this.assets.ours.find(id) ?? this.assets.theirs.find(id) ?? this.assets.base.find(id);
  }

  /** A list names an instance by a stripped transform. */
  private nodeOf(entry: string): string {
    const document = this.anyVersionOf(entry);
    return (document?.stripped && idIn(instanceOf(document))) || entry;
  }

  /** The object that lists a parent's children. */
  private listOf(parent = ''): string {
    return parent === '0' ? rootsId : this.nodeOf(parent);
  }

  private itemsOf(list: AssetDocument | undefined): string[] | undefined {
    const items = list?.get(list.classId === classIds.sceneRoots ? 'm_Roots' : 'm_Children');
    return items === undefined ? undefined : idsIn(items);
  }

  /** By transform or instance: how any version of a list names it. */
  private entriesOf(listId: string): Map<string, string> {
    const entries = allOf(this.assets).flatMap((asset) => this.itemsOf(asset.find(listId)) ?? []);
    return new Map(entries.map((entry) => [this.nodeOf(entry), entry]));
  }

  private list(listId: string, ids: string[]): void {
    const text = this.merged.get(listId);
    const items = text ? this.itemsOf(documentOf(text)) : undefined;
    if (!text || !items) return;
    const [listed, entries] = [new Set(items.map((entry) => this.nodeOf(entry))), this.entriesOf(listId)];
    const missing = ids
      .filter((id) => !listed.has(id))
      .flatMap((id) => entries.get(id) ?? (listId === rootsId ? id : []));
    const [splices, member] = [
      new Splices(text),
      memberOf(documentOf(text).parse(), listId === rootsId ? 'm_Roots' : 'm_Children'),
    ];
    if (member)
      splices.append(
        member,
        missing.map((fileID) => ({ fileID })),
      );
    this.merged.set(listId, splices.parts().join(''));
  }
}

function numberedChildren({ documents }: Asset): Map<string, { id: string; place: number }[]> {
  const children = new Map<string, { id: string; place: number }[]>();
  for (const document of documents) {
    const parent = parentOf(document);
    const place = parent && rootOrder.exec(document.toString())?.[0];
    if (parent && place) addTo(children, parent, { id: document.fileId, place: Number(place) });
  }
  for (const list of children.values()) list.sort((a, b) => a.place - b.place);
  return children;
}
