import { attempt } from '../../common/files.js';
import { AssetError } from '../error.js';
import { decode, readBytes } from '../project/text.js';
import { asReference } from '../yaml/nodes.js';
import type { Graph } from './graph.js';
import type { AssetObject } from './object.js';

const engineFields: [name: RegExp, type: string][] = [
  [/^(m_(Name|Text|text|TagString)|tags|layers|m_(Inv|V)alidKeywords)$/, 'string'],
  [/^(userData|assetBundle(Name|Variant)|(product|company)Name|bundleVersion)$/, 'string'],
  [
    /^m_(Enabled|IsActive|UseGravity|IsKinematic|IsTrigger|Convex|RaycastTarget|Interactable|PlayOnAwake|Flip[XY])$/,
    'bool',
  ],
  [/^m_(Materials|SkyboxMaterial)$/, 'Material'],
  [/^m_Sprite$/, 'Sprite'],
  [/^m_Mesh$/, 'Mesh'],
  [/^m_Shader$/, 'Shader'],
  [/^m_Script$/, 'MonoScript'],
];

export function scriptSource(graph: Graph, object: AssetObject): string {
  const guid = asReference(object.get('m_Script'))?.guid;
  const entry = guid && graph.library.project.byGuid(guid);
  const source =
    entry && /\.cs$/i.test(entry.path) ? attempt(() => decode(readBytes(entry.file)), AssetError) : undefined;
  return source?.replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, '') ?? '';
}

/**
 * A file gives its values no types. This tells a field's, or its items', where the script's own source declares it
 * plainly and in one way, or where it is one of the engine's best known.
 */
export function declaredTypes(graph: Graph, object: AssetObject): (field: string) => string | undefined {
  const declared = new Map<string, string | undefined>();
  const declaration =
    /(?:public|private|protected|\])\s+(?:List<)?([\w.]+)(?:>|\[\])?\s+(\w+)\s*(?:[;,]|=(?!>)|\{\s*get)/g;
  for (const [, full = '', name = ''] of scriptSource(graph, object).matchAll(declaration)) {
    const type = full.slice(full.lastIndexOf('.') + 1);
    declared.set(name, declared.has(name) && declared.get(name) !== type ? undefined : type);
  }
  const known = new Map<string, string | undefined>();
  return (field) => {
    if (!known.has(field))
      known.set(
        field,
        declared.get(field.replace(/^<|>k__BackingField$/g, '')) ??
          engineFields.find(([name]) => name.test(field))?.[1],
      );
    return known.get(field);
  };
}
