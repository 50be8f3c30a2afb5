import { instanceOf, sourceObjectOf } from '../objects/classes.js';
import type { Graph } from '../objects/graph.js';
import type { AssetObject } from '../objects/object.js';
import { idIn, type Reference } from '../yaml/nodes.js';

/** The same in each version of a file. A part of an instance gains and loses its fileID as references to it do. */
export function identityOf({ id, instance, source }: AssetObject): string {
  return instance && source ? `${instance.document.fileId}:${source.id}` : id;
}

export function identityOfReference(graph: Graph, { fileID, guid }: Reference): string {
  if (fileID === '0') return fileID;
  if (guid) return `${guid.toLowerCase()}/${fileID}`;
  const object = graph.get(fileID);
  if (object) return identityOf(object);
  const stripped = graph.asset.find(fileID);
  return stripped ? `${idIn(instanceOf(stripped))}:${idIn(sourceObjectOf(stripped))}` : fileID;
}
