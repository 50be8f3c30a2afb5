import type { Graph } from '../objects/graph.js';
import { builtInFiles } from '../objects/imported.js';
import { textOfFile } from '../scripts/scripts.js';
import { asReference, at, listAt, textAt, type Fields, type Value } from '../yaml/nodes.js';

/** What is known of a material's shader. */
export interface Shader {
  /** Whether it shows a property. Undefined where that cannot be told. */
  uses: (name: string) => boolean | undefined;
  /** Present only if its ShaderLab source is here. */
  declared?: Map<string, ShaderProperty>;
}

interface ShaderProperty {
  marks: string;
  type: string;
  initial: string;
}

/** URP's Lit, Simple Lit and Unlit, which keep the first name of each pair only to upgrade old materials. */
const urpShaders =
  /^(933532a4fcc9baf4fa0491de14d08ed7|8d2bb70cbf9db8d4da26e15b26e74248|650dd9526735d5b46b79224bc6e94025)$/;

/** One value under the names that the built-in pipeline, URP and HDRP give it. */
export const pipelineNames = [
  ['_Color', '_BaseColor'],
  ['_MainTex', '_BaseMap', '_BaseColorMap'],
  ['_Glossiness', '_Smoothness'],
];

const declaration = /((?:\[[^[\]]*\]\s*){0,8})\b(\w+)\s*\(\s*"[^"]*"\s*,\s*(\w+)[^=\n]*=\s*(\([^)]*\)|[-\d.]*)/g;

export function shaderOf({ library }: Graph, fields: Fields): Shader {
  const { guid = '' } = asReference(fields.m_Shader) ?? {};
  const isNewer = (name: string): boolean => pipelineNames.some((names) => names.indexOf(name) > 0);
  const isOlder = (name: string): boolean => pipelineNames.some((names) => names[0] === name);
  if (Object.hasOwn(builtInFiles, guid))
    return { uses: (name) => (isNewer(name) ? false : isOlder(name) || undefined) };
  const entry = library.project.byGuid(guid);
  const source = entry && /\.shader(graph)?$/i.test(entry.path) ? textOfFile(entry.file) : '';
  if (source.trimStart().startsWith('{')) return { uses: (name) => source.includes(`"${name}"`) };
  const declared = new Map<string, ShaderProperty>();
  const head = source.replace(/\/\/.*|\/\*[^]*?\*\//g, '').split(/\bSubShader\b/i)[0] ?? '';
  for (const [, marks = '', name = '', type = '', initial = ''] of head.matchAll(declaration))
    declared.set(name, { marks, type: type.toLowerCase(), initial });
  if (declared.size > 0)
    return { declared, uses: (name) => declared.get(name)?.marks.includes('HideInInspector') === false };
  return { uses: (name) => (urpShaders.test(guid) ? isNewer(name) && name !== '_BaseColorMap' : undefined) };
}

/** The saved properties of a material, each with the way to its value. */
export function savedProperties(fields: Fields): { name: string; keys: string[] }[] {
  return ['m_TexEnvs', 'm_Ints', 'm_Floats', 'm_Colors'].flatMap((list) =>
    listAt(fields, 'm_SavedProperties', list).map((item, index) => {
      const oldName = textAt(item, 'first', 'name');
      const key = oldName ? 'second' : (Object.keys(item)[0] ?? '');
      return {
        name: oldName || key,
        keys: ['m_SavedProperties', list, String(index), key, ...(list === 'm_TexEnvs' ? ['m_Texture'] : [])],
      };
    }),
  );
}

/** A copy of a material with the properties that its shader has gained since it was saved. */
export function withGainedProperties(fields: Fields, { declared }: Shader): Fields {
  const saved = new Set(savedProperties(fields).map(({ name }) => name));
  const lists = { ...(fields.m_SavedProperties as Fields) };
  for (const [name, property] of declared ?? []) {
    const [list, value] = initialOf(property);
    if (!saved.has(name)) lists[list] = [...listAt(at(lists, list)), { [name]: value }];
  }
  return { ...fields, m_SavedProperties: lists };
}

function initialOf({ type, initial }: ShaderProperty): [list: string, value: Value] {
  const [r = '0', g = '0', b = '0', a = '1'] = (initial.match(/[-\d.]+/g) ?? []).map((part) => String(Number(part)));
  if (/^(color|vector)$/.test(type)) return ['m_Colors', { r, g, b, a }];
  if (/^(float|range|int|integer)$/.test(type)) return [type === 'integer' ? 'm_Ints' : 'm_Floats', r];
  return ['m_TexEnvs', { m_Texture: { fileID: '0' }, m_Scale: { x: '1', y: '1' }, m_Offset: { x: '0', y: '0' } }];
}
