import { asNumber, asProperties, asText, Export } from '../package/model.js';
import type { Uasset } from '../package/uasset.js';

/** An actor with the package that holds it, which under World Partition is its own. */
export interface Actor {
  asset: Uasset;
  entry: Export;
}

export function labelOf({ asset, entry }: Actor): string {
  return asText(asset.read(entry).properties.ActorLabel) || entry.name;
}

/** The one actor of a package under __ExternalActors__. Its level is an import. */
export function externalActorOf(asset: Uasset): Actor | undefined {
  const entry = asset.exports.find(({ outer }) => outer?.name === 'PersistentLevel' && !(outer instanceof Export));
  return entry && { asset, entry };
}

/** Such as "StaticMeshActor at (0, 120, 50)". The place of an attached actor is from its parent. */
export function summaryOf({ asset, entry }: Actor): string {
  const { RootComponent, FolderPath } = asset.read(entry).properties;
  const root = RootComponent instanceof Export ? asset.read(RootComponent).properties : undefined;
  const location = asProperties(root?.RelativeLocation);
  const point = ['X', 'Y', 'Z'].map((axis) => Number(asNumber(location[axis]).toFixed(1))).join(', ');
  const place = root?.RelativeLocation ? ` at (${point})${root.AttachParent ? ' from its parent' : ''}` : '';
  const folder = asText(FolderPath);
  return `${entry.className}${place}${folder && folder !== 'None' ? ` in ${folder}` : ''}`;
}
