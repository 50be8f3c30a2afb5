import { nearNames } from '../../common/near-names.js';
import { ambiguous, notFound, refuse } from '../error.js';
import { asReference, at, idIn, isFields, listAt, pathKeys, textAt, type Fields } from '../yaml/nodes.js';
import { classIds, isTransform } from './classes.js';
import type { Graph } from './graph.js';
import { typeOf } from './names.js';
import { fieldsOf, type AssetObject } from './object.js';
import { componentsOf, single } from './targets.js';

/** A value of an object: its name in replies, and the way to it in the object's fields. */
export interface Property {
  name: string;
  keys: string[];
}

const oneOf = (names: string): Set<string> => new Set(names.split(/\s+/));

/** What ties an object to its hierarchy and prefab. */
export const structural = oneOf(`m_GameObject m_Component m_Children m_Father m_RootOrder
  m_CorrespondingSourceObject m_PrefabInstance m_PrefabAsset m_PrefabInternal m_PrefabParentObject`);
const hidden = oneOf(`m_ObjectHideFlags m_EditorHideFlags m_EditorClassIdentifier m_Script m_Name
  m_SavedProperties m_Shader serializedVersion references`);
const ofGameObject = { name: 'm_Name', active: 'm_IsActive', tag: 'm_TagString', layer: 'm_Layer' };

/** Other names of one field: in the Inspector, in C#, or in another Unity version. */
const synonyms = `drag lineardrag lineardamping, angulardrag angulardamping, interpolate interpolation, fieldofview fov,
  collisiondetection collisiondetectionmode, implicitcom automaticcenterofmass, hdr allowhdr, allowmsaa msaa,
  implicittensor automaticinertiatensor automatictensor, resource audioresource audioclip clip, nearclipplane near,
  pan2d panstereo stereopan, outputaudiomixergroup output, rolloffmode volumerolloff, backgroundcolor background,
  normalizedviewportrect viewportrect rect, farclipplane far, orthographicsize size, castshadows shadowcastingmode,
  materials sharedmaterials, material sharedmaterial, mesh sharedmesh, sortingorder orderinlayer, localscale scale,
  bounceintensity indirectmultiplier, controller runtimeanimatorcontroller, active activeself isactive, tag tagstring,
  localrotation localeulerangles, basecolor color`
  .split(/,\s+/)
  .map((group) => group.split(' '));

/** What "m_UseGravity", "Use Gravity" and "useGravity" have in common. */
function plainName(name: string): string {
  return name.replace(/^m_|^<|>k__BackingField$|[\s_]/g, '').toLowerCase();
}

export function shownProperties(object: AssetObject, fields: Fields): Property[] {
  if (object.classId === classIds.gameObject)
    return Object.entries(ofGameObject).map(([name, key]) => ({ name, keys: [key] }));
  const own = Object.keys(fields).filter((key) => !structural.has(key) && !hidden.has(key));
  const properties = own.map((key) => ({ name: key, keys: [key] }));
  return 'm_Shader' in fields
    ? [{ name: 'shader', keys: ['m_Shader'] }, ...ofMaterial(fields), ...properties]
    : properties;
}

function ofMaterial(fields: Fields): Property[] {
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

function match<T>(name: string, items: T[], nameOf: (item: T) => string): T | undefined {
  const plain = plainName(name);
  const tries = [plain, ...(synonyms.find((group) => group.includes(plain)) ?? [])];
  const exact = items.find((item) => nameOf(item) === name);
  const found = exact
    ? [exact]
    : tries.map((each) => items.filter((item) => plainName(nameOf(item)) === each)).find((list) => list.length > 0);
  if (!found || found.length === 1) return found?.[0];
  ambiguous(`${found.length} properties match '${name}'.`, found.map(nameOf));
}

function firstStep(object: AssetObject, fields: Fields, name: string): Property | undefined {
  const shown = shownProperties(object, fields);
  const rest = Object.keys(fields).filter((key) => !shown.some(({ keys }) => keys.length === 1 && keys[0] === key));
  const place = isTransform(object) && /^(position|rotation|eulerAngles)$/i.exec(name)?.[0];
  if (place) {
    // The Inspector's labels mean local values, and the C# names world values.
    if (/^[a-z]/.test(place) && idIn(fields.m_Father))
      refuse(`A file holds local values, so '${name}' is only for roots. Use localPosition or localRotation.`);
    name = `local${place}`;
  }
  const found =
    match(name, shown, (each) => each.name) ??
    match(
      name,
      rest.map((key) => ({ name: key, keys: [key] })),
      (each) => each.name,
    );
  const isFirstMaterial = !found && /^(shared)?material$/i.test(name) && 'm_Materials' in fields;
  return isFirstMaterial ? { name: 'm_Materials[0]', keys: ['m_Materials', '0'] } : found;
}

/** By serialized path, Inspector label or C# name. A list has the part 'size', and one index past its end. */
export function findProperty(graph: Graph, object: AssetObject, fields: Fields, path: string): Property {
  const [first = '', ...steps] = Object.hasOwn(fields, path)
    ? [path]
    : pathKeys(path.replace(/\.Array\.size$/, '.size'));
  const property = firstStep(object, fields, first);
  const unknown = (owner: string, name: string, known: string[]): never => {
    const hint = nearNames(name, known) || (known.length > 0 ? ` It has ${known.slice(0, 30).join(', ')}.` : '');
    notFound(`${owner} has no property '${name}' in this file.${hint}`);
  };
  const importer = Object.keys(fields).find((key) => key.endsWith('Importer'));
  if (!property && importer && object.type === '') return findProperty(graph, object, fields, `${importer}.${path}`);
  if (!property)
    return unknown(
      typeOf(graph, object),
      first,
      shownProperties(object, fields).map(({ name }) => name),
    );
  let { name, keys } = property;
  for (const step of steps) {
    if (step !== 'rid') keys = managedKeys(fields, at(fields, ...keys)) ?? keys;
    const value = at(fields, ...keys);
    if (Array.isArray(value)) {
      const isSize = /^(size|length|count)$/i.test(step);
      if (!isSize && !(/^\d+$/.test(step) && Number(step) <= value.length))
        refuse(`'${name}' has ${value.length} items, so there is no [${step}]. Set '${name}.size' first.`);
      [name, keys] = isSize
        ? [`${name}.size`, [...keys, 'length']]
        : [`${name}[${step}]`, [...keys, String(Number(step))]];
    } else {
      const known = isFields(value) && !asReference(value) ? Object.keys(value) : [];
      const key = match(step, known, String) ?? unknown(`'${name}'`, step, known);
      [name, keys] = [`${name}.${key}`, [...keys, key]];
    }
  }
  return { name, keys };
}

/** The way to the data that a SerializeReference field stands for. */
export function managedKeys(fields: Fields, value: unknown): string[] | undefined {
  const rid = isFields(value) && Object.keys(value).length === 1 ? value.rid : undefined;
  const index = rid ? listAt(fields, 'references', 'RefIds').findIndex((item) => at(item, 'rid') === rid) : -1;
  return index < 0 ? undefined : ['references', 'RefIds', String(index), 'data'];
}

/** The part of a GameObject that has a property, when the caller names no component. */
export function ownerOfProperty(graph: Graph, target: AssetObject, path: string): AssetObject {
  if (target.classId !== classIds.gameObject) return target;
  const [first = ''] = pathKeys(path);
  const has = (object: AssetObject): boolean => firstStep(object, fieldsOf(object), first) !== undefined;
  if (has(target)) return target;
  const components = componentsOf(graph, target);
  const matches = components.filter(has);
  const name = textAt(target.get('m_Name'));
  if (matches.length > 0) return single(graph, matches, `components of '${name}' have '${first}'`, "'component'");
  const known = [target, ...components].flatMap((each) =>
    shownProperties(each, fieldsOf(each)).map((shown) => shown.name),
  );
  notFound(`'${name}' has no property '${path}' in this file.${nearNames(first, known)}`);
}
