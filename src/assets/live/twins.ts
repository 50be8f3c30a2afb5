import type { Graph } from '../objects/graph.js';
import { lineageOf } from '../objects/kinds.js';
import type { AssetObject } from '../objects/object.js';
import { at, isFields, listAt, textAt, type Fields } from '../yaml/nodes.js';
import { pipelineNames, savedProperties, shaderOf } from './shaders.js';

/** A value of an object: its name in replies, and the way to it in the object's fields. */
export interface Property {
  name: string;
  keys: string[];
}

/** A field that Unity saves and does not use, and the one that it uses instead. */
export interface Twin {
  leftover: string[];
  live: Property;
}

const field = (...keys: string[]): Property => ({ name: keys.join('.'), keys });

const ofTextMeshPro = { m_Color: 'm_fontColor', m_fontColor32: 'm_fontColor', m_Material: 'm_sharedMaterial' };

/** A texture's settings that Unity reads from the default platform. */
const ofPlatform = ['maxTextureSize', 'textureFormat', 'compressionQuality'];

export function isTextMeshPro(graph: Graph, object: AssetObject, fields: Fields): boolean {
  return 'm_fontColor' in fields && ('m_fontColor32' in fields || lineageOf(graph, object).engine.includes('TMP_Text'));
}

export function twinsOf(graph: Graph, object: AssetObject, fields: Fields): Twin[] {
  const pairs = (names: Record<string, string>): Twin[] =>
    Object.entries(names).map(([leftover, live]) => ({ leftover: [leftover], live: field(live) }));
  const platform = defaultPlatform(fields);
  const twins = [
    ...(isTextMeshPro(graph, object, fields) ? pairs(ofTextMeshPro) : []),
    ...(object.type === 'AudioSource' ? pairs({ m_audioClip: 'm_Resource' }) : []),
    ...pairs({ m_SortingLayer: 'm_SortingLayerID' }),
    ...(platform ? ofPlatform.map((key) => ({ leftover: ['TextureImporter', key], live: inside(platform, key) })) : []),
    ...('m_SavedProperties' in fields ? ofMaterial(graph, fields) : []),
  ];
  return twins.filter(({ leftover, live }) => [leftover, live.keys].every((keys) => at(fields, ...keys) !== undefined));
}

/** The names under which C# and the Inspector know what a file keeps deeper, or under another name. */
export function aliasesOf(graph: Graph, object: AssetObject, fields: Fields): Property[] {
  const as = (names: string, ...keys: string[]): Property[] => names.split(' ').map((name) => ({ name, keys }));
  const membersOf = (...keys: string[]): Property[] => {
    const value = at(fields, ...keys);
    return Object.keys(isFields(value) ? value : {}).map((name) => ({ name, keys: [...keys, name] }));
  };
  const platform = defaultPlatform(fields);
  const aliases = [
    ...(isTextMeshPro(graph, object, fields)
      ? [...as('font', 'm_fontAsset'), ...as('size', 'm_fontSize'), ...as('vertexColor', 'm_fontColor')]
      : []),
    ...membersOf('m_FontData'),
    ...as('sortingLayer sortingLayerName', 'm_SortingLayerID'),
    ...as('posX', 'm_AnchoredPosition', 'x'),
    ...as('posY', 'm_AnchoredPosition', 'y'),
    ...(platform ? [...membersOf(...platform.keys), ...as('maxSize', ...platform.keys, 'maxTextureSize')] : []),
    ...['mipmaps', 'textureSettings'].flatMap((group) => membersOf('TextureImporter', group)),
    ...as('mipmapEnabled', 'TextureImporter', 'mipmaps', 'enableMipMap'),
    ...as('spritePixelsPerUnit', 'TextureImporter', 'spritePixelsToUnits'),
    ...membersOf('AudioImporter', 'defaultSettings'),
    ...('m_SavedProperties' in fields ? mainOfMaterial(graph, fields) : []),
  ];
  return aliases.filter(({ name, keys }) => name !== 'serializedVersion' && at(fields, ...keys) !== undefined);
}

function defaultPlatform(fields: Fields): Property | undefined {
  const keys = ['TextureImporter', 'platformSettings'];
  const index = listAt(fields, ...keys).findIndex((item) => textAt(item, 'buildTarget') === 'DefaultTexturePlatform');
  return index < 0 ? undefined : { name: `${keys.join('.')}[${index}]`, keys: [...keys, String(index)] };
}

function inside({ name, keys }: Property, key: string): Property {
  return { name: `${name}.${key}`, keys: [...keys, key] };
}

function ofMaterial(graph: Graph, fields: Fields): Twin[] {
  const { uses } = shaderOf(graph, fields);
  const saved = savedProperties(fields);
  return pipelineNames.flatMap((names) => {
    const present = saved.filter(({ name }) => names.includes(name));
    const live = present.find(({ name }) => uses(name));
    // A texture's scale and offset belong to it.
    const whole = (keys: string[]): string[] => keys.slice(0, 4);
    const leftovers = present.filter(({ name }) => uses(name) === false);
    return live
      ? leftovers.map(({ keys }) => ({ leftover: whole(keys), live: { ...live, keys: whole(live.keys) } }))
      : [];
  });
}

function mainOfMaterial(graph: Graph, fields: Fields): Property[] {
  const { declared, uses } = shaderOf(graph, fields);
  const saved = savedProperties(fields);
  const main = (name: string, mark: string, usual: string[] = []): Property[] => {
    const found =
      saved.find((each) => declared?.get(each.name)?.marks.includes(mark)) ??
      saved.find((each) => usual.includes(each.name) && uses(each.name));
    return found ? [{ name, keys: found.keys }] : [];
  };
  return [...main('color', 'MainColor', pipelineNames[0]), ...main('mainTexture', 'MainTexture', pipelineNames[1])];
}
