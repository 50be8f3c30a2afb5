import { parse } from 'node:path';
import { asReference, textAt, type Reference } from '../yaml/nodes.js';
import { classIds, prefabFileId } from './classes.js';
import type { Graph } from './graph.js';
import { builtInFiles, builtInObjects, importedObjects } from './imported.js';
import { knownScript } from './known-scripts.js';
import type { AssetObject } from './object.js';
import { labelOf } from './tree.js';

export const [missingScript, unknownScript] = ['(missing script)', '(unknown script)'];

/** How a reply names an object, as the live commands do. */
export interface Named {
  id: string;
  name?: string;
  type?: string;
  path?: string;
  assetPath?: string;
  /** Only for what cannot be looked up. */
  guid?: string;
}

/** A script's class, or else the engine's. */
export function typeOf(graph: Graph, object: AssetObject): string {
  if (object.classId !== classIds.monoBehaviour) return object.type || 'Meta';
  const script = asReference(object.get('m_Script')) ?? { fileID: '0' };
  const { project } = graph.library;
  const file = script.guid && parse(project.byGuid(script.guid)?.path ?? '');
  const recorded = /([^.:]+)$/.exec(textAt(object.get('m_EditorClassIdentifier')))?.[1];
  if (file && file.ext.toLowerCase() === '.cs') return file.name;
  const name = knownScript(script) ?? recorded;
  if (name) return name;
  if (file && file.base) return `${file.base}#${script.fileID}`;
  return script.fileID === '0' || (project.knowsEveryGuid && script.fileID === '11500000')
    ? missingScript
    : unknownScript;
}

export function nameObject(graph: Graph, object: AssetObject): Named {
  const isPlaced = object.classId === classIds.gameObject || object.get('m_GameObject') !== undefined;
  const branch = isPlaced ? graph.tree.branchOf(object) : undefined;
  const { name, path } = labelOf(branch?.name ?? textAt(object.get('m_Name')), branch);
  return {
    id: object.id,
    name,
    type: typeOf(graph, object),
    path,
    assetPath: graph.isScene ? undefined : graph.entry.path,
  };
}

export function nameReference(graph: Graph, reference: Reference): Named | null {
  const { fileID: id, guid } = reference;
  if (id === '0') return null;
  const { library } = graph;
  const holder = guid ? library.byGuid(guid) : graph;
  const object = holder?.get(id);
  if (holder && object) return nameObject(holder, object);
  if (!guid) return { id, type: '(missing)' };

  const [name, type] = builtInObjects[guid[16] + id] ?? [];
  if (Object.hasOwn(builtInFiles, guid)) return { id, name, type, assetPath: builtInFiles[guid] };
  const entry = library.project.byGuid(guid);
  if (!entry)
    return { id, name: knownScript(reference), type: library.project.knowsEveryGuid ? '(missing)' : '(unknown)', guid };
  const imported = holder ? undefined : importedObjects(entry).find((each) => each.id === id);
  return {
    id,
    name: imported?.name ?? parse(entry.path).name,
    type: id === prefabFileId ? 'Prefab' : imported?.type,
    assetPath: entry.path,
  };
}
