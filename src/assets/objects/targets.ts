import { parse } from 'node:path';
import { ambiguous, AssetError, notFound } from '../error.js';
import type { Entry } from '../project/listing.js';
import type { Project } from '../project/project.js';
import { textAt } from '../yaml/nodes.js';
import { classIds, isTransform } from './classes.js';
import type { Graph } from './graph.js';
import { isKindOf } from './kinds.js';
import { nameObject, typeOf } from './names.js';
import type { AssetObject } from './object.js';

export interface Selector {
  target?: string;
  component?: string;
  componentIndex?: number;
}

/** Splits `path#name`. Files and objects may have '#' in their names too. */
export function splitAssetTarget(project: Project, text: string): { entry: Entry; inside?: string } {
  const whole = project.tryLocate(text);
  if (whole) return { entry: whole };
  for (const { index } of text.matchAll(/(?!^)#/g)) {
    const entry = project.tryLocate(text.slice(0, index));
    if (entry) return { entry, inside: text.slice(index + 1) };
  }
  return { entry: project.locate(text) };
}

export function single(graph: Graph, matches: AssetObject[], what: string, remedy = 'an id'): AssetObject {
  if (matches[0] && matches.length === 1) return matches[0];
  const candidates = matches.slice(0, 10).map((match) => nameObject(graph, match));
  ambiguous(`${matches.length} ${what}. Pass ${remedy}.`, candidates);
}

/** A prefab's root, or the object that an asset is named after. */
export function mainObject(graph: Graph): AssetObject {
  if (graph.isScene) throw new AssetError('missing_param', "A scene needs a 'target': an id, path or name.");
  const { documents } = graph.asset;
  const { name } = parse(graph.entry.path);
  const main =
    documents.find(({ classId, fileId }) => fileId === `${classId}00000` && classId !== classIds.prefabInstance) ??
    documents.find((document) => document.get('m_Name') === name);
  const root = /\.prefab$/i.test(graph.entry.path) ? graph.tree.roots()[0]?.object : undefined;
  const object = root ?? graph.get((main ?? documents[0])?.fileId);
  if (object) return object;
  notFound(`${graph.entry.path} holds no object.`);
}

/** A GameObject by id, path or name; or what is outside the hierarchy, such as RenderSettings, by name or type. */
export function findObject(graph: Graph, target: string | undefined): AssetObject {
  if (target === undefined) return mainObject(graph);
  const byId = graph.get(target);
  // A scene's settings have the smallest ids, which would hide a GameObject named "2".
  if (byId && target.length > 1) return byId;
  try {
    return graph.tree.find(target).object;
  } catch (error) {
    if (!(error instanceof AssetError) || error.code !== 'not_found') throw error;
    const isLoose = (object: AssetObject): boolean => !graph.tree.branchOf(object);
    const matches = [...graph.objects()].filter(
      (each) => [each.type, textAt(each.get('m_Name'))].includes(target) && isLoose(each),
    );
    if (byId) return byId;
    if (matches.length === 0) throw error;
    return single(graph, matches, `objects match '${target}'`);
  }
}

export function componentsOf(graph: Graph, object: AssetObject): AssetObject[] {
  const branch = graph.tree.branchOf(object);
  return branch ? graph.tree.components(branch) : [];
}

/** By name, or else by a base class: a known one, or one that Unity's own names end in, such as Collider. */
export function ofType(graph: Graph, objects: AssetObject[], type: string): AssetObject[] {
  const wanted = (type.includes('#') ? type : type.slice(type.lastIndexOf('.') + 1)).toLowerCase();
  const exact = objects.filter((each) => typeOf(graph, each).toLowerCase() === wanted);
  const isBase = /^(collider(2d)?|renderer|joint(2d)?|monobehaviour)$/.test(wanted);
  const isKind = (each: AssetObject): boolean =>
    wanted === 'transform' ? isTransform(each) : isBase && each.type.toLowerCase().endsWith(wanted);
  const name = type.slice(type.lastIndexOf('.') + 1);
  return exact.length > 0 ? exact : objects.filter((each) => isKind(each) || isKindOf(graph, each, name));
}

/** The target itself, or the named component of it. */
export function findPart(graph: Graph, { target, component, componentIndex }: Selector): AssetObject {
  const found = findObject(graph, target);
  if (component === undefined) {
    if (componentIndex === undefined) return found;
    throw new AssetError('missing_param', "'componentIndex' needs 'component', the type to count.");
  }
  if (componentIndex === undefined && ofType(graph, [found], component).length > 0) return found;
  const all = componentsOf(graph, found);
  const matches =
    [all.filter(({ id }) => id === component), ofType(graph, all, component)].find((list) => list.length > 0) ?? [];
  const { name } = nameObject(graph, found);
  if (matches.length === 0) {
    const types = [...new Set(all.map((each) => typeOf(graph, each)))].join(', ') || 'none';
    notFound(`'${name}' has no component '${component}'. It has ${types}.`);
  }
  if (componentIndex === undefined)
    return single(graph, matches, `components of '${name}' match '${component}'`, 'an id or componentIndex');
  const match = matches[componentIndex];
  if (match) return match;
  notFound(`'${name}' has ${matches.length} of '${component}', and componentIndex counts from 0.`);
}
