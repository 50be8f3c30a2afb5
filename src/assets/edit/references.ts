import { parse } from 'node:path';
import { attempt } from '../../common/files.js';
import { ambiguous, AssetError, notFound, refuse } from '../error.js';
import { classIds } from '../objects/classes.js';
import type { Graph } from '../objects/graph.js';
import { builtInFiles, builtInObjects, importedObjects } from '../objects/imported.js';
import { isKindOf } from '../objects/kinds.js';
import { nameObject, nameReference, typeOf } from '../objects/names.js';
import type { AssetObject } from '../objects/object.js';
import { componentsOf, findObject, ofType, single, splitAssetTarget } from '../objects/targets.js';
import type { Entry } from '../project/listing.js';
import { isGuid, isMeta } from '../project/text.js';
import { engineLineage } from '../scripts/engine.js';
import type { Reference } from '../yaml/nodes.js';
import type { FileEdit } from './file-edit.js';

const assetTypes = /^(Material|Mesh|Sprite|Shader|Texture2D|AudioClip|AnimationClip|Font|TextAsset|MonoScript)$/;

/** The forms of a reference that the live commands take. */
interface Given {
  id?: string;
  file?: string;
  inside?: string;
  type?: string;
}

/**
 * What a reference field is to hold. `declared` is the field's type; only where that is unknown does the type of the
 * current value stand in. Unless it is `forSaving`, an object of this file is given by its id in the graph.
 */
export function bindReference(
  edit: FileEdit,
  json: unknown,
  current: Reference | undefined,
  declared: string | undefined,
  forSaving = true,
): Reference {
  if (json === null || json === '(none)') return { fileID: '0' };
  const { graph } = edit;
  const { library } = graph;
  const given = readGiven(json);
  const held = current && nameReference(graph, current)?.type;
  const expected = declared ?? (held?.startsWith('(') ? undefined : held);
  const types = [given.type, expected].filter((type) => type !== undefined);
  const inFile = (inside: string | undefined): Reference => {
    const object = pick(graph, { ...given, inside }, types, expected);
    return forSaving ? edit.referTo(object) : { fileID: object.id };
  };
  const inAsset = (entry: Entry, inside: string | undefined): Reference => {
    if (entry.path === graph.entry.path) return inFile(inside);
    const guid = library.project.guidOf(entry);
    const other = library.byGuid(guid);
    if (!other) return { fileID: pickImported(entry, { ...given, inside }, types, expected), guid, type: '3' };
    const isModernPrefab =
      /\.prefab$/i.test(entry.path) && !other.asset.documents.some(({ type }) => type === 'Prefab');
    return { fileID: pick(other, { ...given, inside }, types, expected).id, guid, type: isModernPrefab ? '3' : '2' };
  };

  const builtIn = builtInReference(given, types);
  if (builtIn) return builtIn;
  const { file, inside: name } = given;
  if (file !== undefined) {
    const { entry, inside = name } = splitAssetTarget(library.project, file);
    return inAsset(entry, inside);
  }
  const isAssetType = assetTypes.test(expected ?? '');
  if (name === undefined || graph.get(given.id ?? name) || (!isAssetType && holds(graph, name))) return inFile(name);
  const fitting = assetsNamed(graph, name, expected).flatMap(
    ({ entry, inside }) => attempt(() => inAsset(entry, inside), AssetError) ?? [],
  );
  if (fitting.length > 1)
    ambiguous(
      `${fitting.length} assets named '${name}' fit. Pass a path.`,
      fitting.map((each) => nameReference(graph, each)),
    );
  if (fitting[0] || !isAssetType) return fitting[0] ?? inFile(name);
  const { entry, inside } = splitAssetTarget(library.project, name);
  return inAsset(entry, inside);
}

function holds(graph: Graph, name: string): boolean {
  try {
    findObject(graph, name);
    return true;
  } catch (error) {
    return !(error instanceof AssetError) || error.code !== 'not_found';
  }
}

/** The files with a name, and for a Sprite field the sprites of sheets too. */
function assetsNamed(
  { library }: Graph,
  name: string,
  expected: string | undefined,
): { entry: Entry; inside?: string }[] {
  return library.project.entries.flatMap((entry) => {
    if (entry.isFolder || isMeta(entry.path)) return [];
    if (parse(entry.path).name === name) return { entry };
    const isImage = expected === 'Sprite' && /\.(png|jpe?g|tga|psd)$/i.test(entry.path);
    return isImage && importedObjects(entry).some((each) => each.name === name) ? { entry, inside: name } : [];
  });
}

function readGiven(json: unknown): Given {
  if (typeof json === 'string' || Number.isSafeInteger(json)) {
    const text = String(json);
    const isAsset = /^(\.[\\/])?(Assets|Packages)[\\/]/i.test(text) || isGuid(text.split('#')[0] ?? '');
    return isAsset ? { file: text } : { inside: text };
  }
  const text = (...keys: string[]): string | undefined =>
    keys
      .map((key) => (json as Record<string, unknown>)[key])
      .filter((value) => typeof value === 'string' || Number.isSafeInteger(value))
      .map(String)[0];
  const given = {
    id: text('fileID', 'id'),
    file: text('assetPath', 'guid'),
    inside: text('spriteName', 'path', 'target', 'name'),
    type: text('component', 'type'),
  };
  if (given.id ?? given.file ?? given.inside)
    return { ...given, type: /^\d$/.test(given.type ?? '') ? undefined : given.type };
  refuse('A reference is an id, path, name, asset path or GUID, or "(none)". Give a long id as text.');
}

function builtInReference({ id, file, inside }: Given, types: string[]): Reference | undefined {
  for (const [guid, path] of Object.entries(builtInFiles)) {
    if (id && (file === guid || file === path)) return { fileID: id, guid, type: '0' };
    const named = Object.entries(builtInObjects).find(
      ([key, [name, type]]) => key[0] === guid[16] && name === inside && types.includes(type),
    );
    if (named && !file) return { fileID: named[0].slice(1), guid, type: '0' };
  }
  return undefined;
}

function pick(graph: Graph, { id, inside }: Given, types: string[], expected: string | undefined): AssetObject {
  const found = graph.get(id) ?? findObject(graph, inside ?? id);
  const type = typeOf(graph, found);
  if (found.classId !== classIds.gameObject) {
    const isKind = expected === undefined || isKindOf(graph, found, expected);
    if (isKind === false) refuse(`That is a ${type}, where a ${expected} is needed.`);
    if (!isKind) requireFit(type, expected);
    return found;
  }
  const { name } = nameObject(graph, found);
  const parts = [found, ...componentsOf(graph, found)];
  const mayFit = (part: AssetObject): boolean => expected === undefined || isKindOf(graph, part, expected) !== false;
  const ofKind = (kind: string): AssetObject[] =>
    kind === 'Object' ? [found] : ofType(graph, parts, kind).filter(mayFit);
  const matches = types.map(ofKind).find((list) => list.length > 0);
  if (matches) return single(graph, matches, `components of '${name}' fit`);
  const cause = types[0] ? `'${name}' has no ${types.at(-1)}` : "The file does not tell this field's type";
  const choices = parts.map((part) => typeOf(graph, part)).join(', ');
  refuse(`${cause}. Add "component" to the value, as in {"path": "${name}", "component": …}: one of ${choices}.`);
}

function pickImported(entry: Entry, { id, inside }: Given, types: string[], expected: string | undefined): string {
  if (id !== undefined) return id;
  const named = importedObjects(entry).filter(({ name }) => inside === undefined || name === inside);
  const fitting = types.map((type) => named.filter((each) => each.type === type)).find((list) => list.length > 0);
  const [found, rival] = fitting ?? (types.length === 0 ? named : named.slice(0, 1));
  if (!found) notFound(`Only Unity knows the objects in ${entry.path}. Give {"assetPath": …, "fileID": …}.`);
  if (rival)
    ambiguous(
      `Several objects of ${entry.path} fit. Give path#name, or {"assetPath": …, "type": …}.`,
      fitting ?? named,
    );
  requireFit(found.type, expected);
  return found.id;
}

/** Where base classes are unknown, only a mismatch with a plain asset type or a GameObject is certain. */
function requireFit(type: string | undefined, expected: string | undefined): void {
  const isPlain = (name: string): boolean => assetTypes.test(name) || name === 'GameObject';
  const isOpen =
    engineLineage(type ?? '').includes(expected ?? '') ||
    !type ||
    !expected ||
    /^\(|^Object$|^Motion$/.test(expected) ||
    [type, expected].every((each) => /Texture|Cubemap/.test(each));
  if (!isOpen && type !== expected && (isPlain(type) || isPlain(expected) || type === 'SceneAsset'))
    refuse(`That is a ${type}, where a ${expected} is needed.`);
}
