import { engineLineage } from '../scripts/engine.js';
import { Scripts, type Lineage } from '../scripts/scripts.js';
import { asReference } from '../yaml/nodes.js';
import { classIds } from './classes.js';
import type { Graph } from './graph.js';
import { typeOf } from './names.js';
import type { AssetObject } from './object.js';

/** An object's class and base classes. It is `foreign` from where they are unknown. */
export function lineageOf(graph: Graph, object: AssetObject): Lineage {
  const scripts = Scripts.of(graph.library.project);
  const isScript = object.classId === classIds.monoBehaviour;
  const script = isScript ? scripts.byGuid(asReference(object.get('m_Script'))?.guid) : undefined;
  const type = typeOf(graph, object);
  const engine = engineLineage(type);
  // The source of uGUI in the package cache has its base classes out of reach, and the table knows them.
  if (script && (engine.length === 0 || script.entry.path.startsWith('Assets/'))) return scripts.lineageOf(script);
  return { declared: [], engine, foreign: engine.length > 0 ? undefined : { type, typeArguments: [], isList: false } };
}

/** Whether an object can be held by a field of a type. Undefined where that cannot be told. */
export function isKindOf(graph: Graph, object: AssetObject, type: string): boolean | undefined {
  const { declared, engine, foreign } = lineageOf(graph, object);
  const names = [...declared.flatMap(({ name, bases }) => [name, ...bases.map((base) => base.type)]), ...engine];
  if (type === 'Object' || names.includes(type) || foreign?.type === type) return true;
  if (type === 'Component' && object.get('m_GameObject') !== undefined && object.classId !== classIds.monoBehaviour)
    return true;
  const isKnown = engineLineage(type).length > 0 || Scripts.of(graph.library.project).find(type) !== undefined;
  return isKnown && !foreign && engine.length > 0 ? false : undefined;
}
