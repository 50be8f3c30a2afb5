import { addTo } from '../../common/groups.js';
import type { AssetDocument } from '../yaml/asset.js';
import { asReference, at, idIn, idsIn, listAt, textAt, type Reference, type Value } from '../yaml/nodes.js';
import { combinedId, isTransform, sourceObjectOf, sourcePrefabOf } from './classes.js';
import type { Graph } from './graph.js';
import type { AssetObject } from './object.js';
import { applyOverrides, readOverride, type Override } from './overrides.js';

/** A PrefabInstance document: it turns the objects of its source into objects of the file that holds it. */
export class Instance {
  readonly prefab: Reference;
  /** By the id in the source. */
  readonly overrides = new Map<string, Override[]>();
  readonly stripped = new Map<string, AssetDocument>();
  /** Where added children and components stand among the source's own. */
  readonly additions = new Map<string, { index: number; order: number }>();
  readonly parent: Value;
  readonly removed: Set<string>;

  constructor(
    readonly document: AssetDocument,
    stripped: AssetDocument[],
    private readonly isInScene: boolean,
  ) {
    const changes = document.get('m_Modification');
    this.prefab = asReference(sourcePrefabOf(document)) ?? { fileID: '0' };
    this.parent = at(changes, 'm_TransformParent') ?? { fileID: '0' };
    this.removed = new Set(['m_RemovedComponents', 'm_RemovedGameObjects'].flatMap((key) => idsIn(at(changes, key))));
    for (const each of stripped) this.stripped.set(idIn(sourceObjectOf(each)) ?? '', each);
    for (const item of listAt(changes, 'm_Modifications')) {
      const target = idIn(at(item, 'target'));
      if (target) addTo(this.overrides, target, readOverride(item));
    }
    for (const item of [...listAt(changes, 'm_AddedGameObjects'), ...listAt(changes, 'm_AddedComponents')])
      this.additions.set(idIn(at(item, 'addedObject')) ?? '', {
        index: Number(textAt(item, 'insertIndex')),
        order: this.additions.size,
      });
  }

  /** A scene gives no id to an object that it does not refer to, so one is made of the two that name it. */
  idOf(sourceId: string): string {
    const { fileId } = this.document;
    const isCombined = !this.isInScene && /^-?\d+$/.test(sourceId);
    return this.stripped.get(sourceId)?.fileId ?? (isCombined ? combinedId(fileId, sourceId) : `${fileId}:${sourceId}`);
  }

  instantiate(sources: Iterable<AssetObject>): AssetObject[] {
    return [...sources].filter(({ id }) => !this.removed.has(id)).map((source) => new InstanceObject(this, source));
  }

  /** A copy whose local references lead to the instance's objects. */
  adopt(value: Value): Value {
    if (typeof value === 'string') return value;
    if (Array.isArray(value)) return value.map((item) => this.adopt(item));
    const reference = asReference(value);
    if (reference) return reference.guid || reference.fileID === '0' ? value : { fileID: this.idOf(reference.fileID) };
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, this.adopt(member)]));
  }
}

/** An instance lists only the top of what it has removed. */
export function isRemovedPart(
  { removed }: Pick<Instance, 'removed'>,
  sourceId: string,
  prefab: Graph | undefined,
): boolean {
  if (removed.size === 0 || removed.has(sourceId)) return removed.size > 0;
  const source = prefab?.get(sourceId);
  for (let each = source && prefab?.tree.branchOf(source); each; each = each.parent)
    if (removed.has(each.object.id)) return true;
  return false;
}

class InstanceObject implements AssetObject {
  readonly id: string;
  readonly classId: number;

  constructor(
    readonly instance: Instance,
    readonly source: AssetObject,
  ) {
    this.id = instance.idOf(source.id);
    this.classId = source.classId;
  }

  get type(): string {
    return this.source.type;
  }

  keys(): string[] {
    return [...new Set([...this.source.keys(), ...this.overrides().map(({ field }) => field)])];
  }

  get(key: string): Value | undefined {
    const inherited = this.source.get(key);
    if (key === 'm_Father' && isTransform(this) && !idIn(inherited)) return this.instance.parent;
    const overrides = this.overrides().filter(({ field }) => field === key);
    return applyOverrides(inherited && this.instance.adopt(inherited), overrides);
  }

  private overrides(): Override[] {
    return this.instance.overrides.get(this.source.id) ?? [];
  }
}
