import { parse } from 'node:path';
import { attempt } from '../../common/files.js';
import { AssetError } from '../error.js';
import type { Entry } from '../project/listing.js';
import { decode, readBytes } from '../project/text.js';
import { parseAsset } from '../yaml/asset.js';
import { at, isFields, listAt, textAt, type Value } from '../yaml/nodes.js';
import { modelRoot } from './placeholders.js';

/** The importer's name and settings, from an asset's .meta file. */
function importerOf({ file }: Entry): [string, Value] | undefined {
  const meta = attempt(() => parseAsset(decode(readBytes(`${file}.meta`))).documents[0]?.properties, AssetError);
  return Object.entries(meta ?? {}).find(([key]) => key.endsWith('Importer'));
}

/** The sub-assets that a .meta file names, such as the sprites of a sheet: names by fileID. */
function listedIn(settings: Value | undefined): Map<string, string> {
  const legacy = at(settings, 'fileIDToRecycleName');
  const pairs = [
    ...Object.entries(isFields(legacy) ? legacy : {}).map(([id, name]) => [id, textAt(name)] as const),
    ...listAt(settings, 'internalIDToNameTable').map(
      (item) => [textAt(Object.values(at(item, 'first') ?? {})[0]), textAt(item, 'second')] as const,
    ),
    ...listAt(settings, 'spriteSheet', 'sprites').map(
      (item) => [textAt(item, 'internalID'), textAt(item, 'name')] as const,
    ),
  ];
  return new Map(pairs.filter(([id]) => id !== '' && id !== '0'));
}

/** What an importer makes of a file, under a fileID that is the same for each file of the kind. */
const importedKinds: [extensions: RegExp, type: string, fileID: string][] = [
  [/\.cs$/i, 'MonoScript', '11500000'],
  [/\.(png|jpe?g|tga|psd|tiff?|bmp|gif|exr|hdr)$/i, 'Texture2D', '2800000'],
  [/\.(wav|ogg|mp3|aiff?|flac)$/i, 'AudioClip', '8300000'],
  [/\.shader$/i, 'Shader', '4800000'],
  [/\.(ttf|otf)$/i, 'Font', '12800000'],
  [/\.(txt|json|xml|csv|bytes|html?|md|yaml)$/i, 'TextAsset', '4900000'],
  [/\.unity$/i, 'SceneAsset', '102900000'],
];

export interface ImportedObject {
  id: string;
  name: string;
  type?: string;
}

/** The objects of an imported asset, as far as its name and .meta file tell them. The main one is first. */
export function importedObjects(entry: Entry): ImportedObject[] {
  const { name } = parse(entry.path);
  const [, type, id] = importedKinds.find(([extensions]) => extensions.test(entry.path)) ?? [];
  if (id && type !== 'Texture2D') return [{ id, name, type }];
  const [importer, settings] = importerOf(entry) ?? [];
  const listed = [...listedIn(settings)].map(([id, name]) => ({ id, name, type: type ? 'Sprite' : modelTypeOf(id) }));
  if (importer === 'ModelImporter') {
    const root =
      listed.find((each) => each.name === '//RootNode' && each.type === 'GameObject')?.id ?? modelRoot.gameObject;
    return [{ id: root, name, type: 'GameObject' }, ...listed.filter((each) => each.name !== '//RootNode')];
  }
  if (!id) return listed;
  if (textAt(settings, 'textureShape') === '2') return [{ id: '8900000', name, type: 'Cubemap' }];
  const mode = textAt(settings, 'spriteMode');
  return [
    { id, name, type },
    ...(mode === '1' ? [{ id: '21300000', name, type: 'Sprite' }] : mode === '2' ? listed : []),
  ];
}

const spritesByEntry = new WeakMap<Entry, Set<string> | undefined>();

/** Whether a texture certainly has no object with this id, as after it was sliced again. */
export function lacksSprite(entry: Entry, id: string): boolean {
  if (!spritesByEntry.has(entry)) spritesByEntry.set(entry, spriteIdsOf(entry));
  return !/^(2800000|8900000|18700000|11700000)$/.test(id) && spritesByEntry.get(entry)?.has(id) === false;
}

/** Undefined unless the .meta file tells them all. Its tables also remember sprites that are gone. */
function spriteIdsOf(entry: Entry): Set<string> | undefined {
  const isImage = importedKinds.some(([extensions, type]) => type === 'Texture2D' && extensions.test(entry.path));
  const [importer, settings] = (isImage && importerOf(entry)) || [];
  const mode = textAt(settings, 'spriteMode');
  if (importer !== 'TextureImporter' || mode === '') return undefined;
  if (mode !== '2') return new Set(mode === '0' ? [] : ['21300000']);
  const names = new Set(listAt(settings, 'spriteSheet', 'sprites').map((sprite) => textAt(sprite, 'name')));
  const table = at(settings, 'spriteSheet', 'nameFileIdTable');
  const byName = Object.entries(isFields(table) ? table : {}).map(([name, id]) => [textAt(id), name] as const);
  const listed = [...listedIn(settings), ...byName].filter(([, name]) => names.has(name));
  return new Set(listed.map(([, name]) => name)).size === names.size ? new Set(listed.map(([id]) => id)) : undefined;
}

/** Older importers count up from the class id times 100000. */
function modelTypeOf(id: string): string | undefined {
  return { 1: 'GameObject', 4: 'Transform', 43: 'Mesh', 74: 'AnimationClip' }[Math.floor(Number(id) / 100_000)];
}

export const builtInFiles: Record<string, string> = {
  '0000000000000000e000000000000000': 'Library/unity default resources',
  '0000000000000000f000000000000000': 'Resources/unity_builtin_extra',
};

/** The best-known of Unity's own assets, by the GUID's one letter and the fileID. */
export const builtInObjects: Record<string, [name: string, type: string]> = {
  e10202: ['Cube', 'Mesh'],
  e10206: ['Cylinder', 'Mesh'],
  e10207: ['Sphere', 'Mesh'],
  e10208: ['Capsule', 'Mesh'],
  e10209: ['Plane', 'Mesh'],
  e10210: ['Quad', 'Mesh'],
  f46: ['Standard', 'Shader'],
  f10303: ['Default-Material', 'Material'],
  f10304: ['Default-Skybox', 'Material'],
  f10754: ['Sprites-Default', 'Material'],
  f10905: ['UISprite', 'Sprite'],
};
