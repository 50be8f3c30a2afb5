import { instanceOf, sourceObjectOf } from '../objects/classes.js';
import type { Library } from '../objects/graph.js';
import { Instance, isRemovedPart } from '../objects/instance.js';
import type { Asset, AssetDocument } from '../yaml/asset.js';
import { idIn } from '../yaml/nodes.js';

/** Tells whether what a stripped object stands for still exists. */
export class Parts {
  private readonly instances = new Map<string, Instance>();

  constructor(
    private readonly asset: Asset,
    private readonly library: Library,
  ) {}

  /** Such as "a part that Assets/Truck.prefab no longer has". Undefined if it exists, or may. */
  whyGone(stripped: AssetDocument): string | undefined {
    const document = this.asset.find(idIn(instanceOf(stripped)) ?? 'none');
    const sourceId = idIn(sourceObjectOf(stripped));
    if (!document || !sourceId) return undefined;
    const instance = this.instances.get(document.fileId) ?? new Instance(document, [], true);
    this.instances.set(document.fileId, instance);
    const prefab = this.library.byGuid(instance.prefab.guid ?? '');
    if (isRemovedPart(instance, sourceId, prefab)) return 'a part that was removed from its prefab instance';
    const isKnown = prefab?.isWhollyKnown && !prefab.get(sourceId) && !prefab.asset.find(sourceId);
    return isKnown ? `a part that ${prefab.entry.path} no longer has` : undefined;
  }
}
