import { nearNames } from '../../common/near-names.js';
import { ambiguous, notFound, refuse } from '../error.js';
import { callKeys, isEvent } from '../events/listeners.js';
import { pipelineNames, savedProperties, shaderOf } from '../live/shaders.js';
import { aliasesOf, twinsOf, type Property } from '../live/twins.js';
import { asReference, at, idIn, isFields, listAt, pathKeys, textAt, type Fields, type Value } from '../yaml/nodes.js';
import { classIds, isTransform } from './classes.js';
import { Declarations, type Slot } from './declarations.js';
import { Defaults } from './defaults.js';
import type { Graph } from './graph.js';
import { typeOf } from './names.js';
import { fieldsOf, type AssetObject } from './object.js';
import { componentsOf, single } from './targets.js';

export interface FoundProperty extends Property {
  /** The part of a listener's short form that was named, or 'sortingLayer' for the name behind a layer's id. */
  member?: string;
  /** The script declares it, and the file does not have it yet. */
  isGained?: boolean;
}

/** An object whose properties are looked up. */
interface Holder {
  graph: Graph;
  object: AssetObject;
  declarations: Declarations;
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

export function areSynonyms(first: string, second: string): boolean {
  return synonyms.some((group) => group.includes(plainName(first)) && group.includes(plainName(second)));
}

export function shownProperties(holder: Holder, fields: Fields): Property[] {
  const twins = twinsOf(holder.graph, holder.object, fields);
  return storedProperties(holder.object, fields).filter(
    ({ keys }) => !twins.some(({ leftover }) => startsWith(keys, leftover)),
  );
}

function storedProperties(object: AssetObject, fields: Fields): Property[] {
  if (object.classId === classIds.gameObject)
    return Object.entries(ofGameObject).map(([name, key]) => ({ name, keys: [key] }));
  const own = Object.keys(fields).filter((key) => !structural.has(key) && !hidden.has(key));
  const properties = own.map((key) => ({ name: key, keys: [key] }));
  return 'm_Shader' in fields
    ? [{ name: 'shader', keys: ['m_Shader'] }, ...savedProperties(fields), ...properties]
    : properties;
}

function startsWith(keys: string[], start: string[]): boolean {
  return start.every((key, index) => keys[index] === key);
}

/** A way as replies spell it. */
function nameOf(fields: Fields, keys: string[]): string {
  const saved = savedProperties(fields).find((each) => startsWith(keys, each.keys));
  return [saved?.name ?? keys[0], ...keys.slice(saved?.keys.length ?? 1)].join('.').replace(/\.(\d+)(?=\.|$)/g, '[$1]');
}

function match<T>(name: string, items: T[], spell: (item: T) => string): T | undefined {
  const plain = plainName(name);
  const tries = [plain, ...(synonyms.find((group) => group.includes(plain)) ?? [])];
  const exact = items.find((item) => spell(item) === name);
  const found = exact
    ? [exact]
    : tries.map((each) => items.filter((item) => plainName(spell(item)) === each)).find((list) => list.length > 0);
  if (!found || found.length === 1) return found?.[0];
  ambiguous(`${found.length} properties match '${name}'.`, found.map(spell));
}

/** The key for a field that the script declares: the former name that the file still has, or else its own. */
function declaredKey({ declarations }: Holder, slot: Slot, value: Value | undefined, name: string): string | undefined {
  const field = match(name, declarations.fieldsOf(slot), (each) => each.name);
  return (
    field && ([field.name, ...(field.formerNames ?? [])].find((key) => at(value, key) !== undefined) ?? field.name)
  );
}

function firstStep(holder: Holder, fields: Fields, name: string): FoundProperty | undefined {
  const { graph, object } = holder;
  const shown = storedProperties(object, fields);
  const alias = match(name, aliasesOf(graph, object, fields), (each) => each.name);
  const isExact = shown.some((each) => each.name === name);
  const isOfScript =
    object.classId === classIds.monoBehaviour && shown.some((each) => plainName(each.name) === plainName(name));
  if (alias?.keys[0] === 'm_SortingLayerID') return { name: 'sortingLayer', keys: alias.keys, member: 'sortingLayer' };
  if (alias && !isExact && !isOfScript) return { name: nameOf(fields, alias.keys), keys: alias.keys };
  if (!isExact && 'm_SavedProperties' in fields) requireOnePipeline(graph, fields, name);
  // What the script declares comes before a field that it has lost, which may be spelled much like it.
  const isUnitys = name.startsWith('m_') && Object.hasOwn(fields, name);
  const declared = isUnitys ? undefined : declaredKey(holder, holder.declarations.root, fields, name);
  if (declared !== undefined && (!isExact || plainName(declared) === plainName(name)))
    return { name: declared, keys: [declared] };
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

/** A material keeps the properties of every shader that it has had, so a loose name needs to know this one. */
function requireOnePipeline(graph: Graph, fields: Fields, name: string): void {
  const names = pipelineNames.find(([older = '']) => plainName(older) === plainName(name)) ?? [];
  const saved = names.filter((each) => savedProperties(fields).some((property) => property.name === each));
  if (saved.length > 1 && shaderOf(graph, fields).uses(saved[0] ?? '') === undefined)
    ambiguous(`The shader is not on disk, so it is unknown which of ${saved.join(' and ')} it uses. Name one.`, saved);
}

/**
 * By serialized path, Inspector label or C# name. A field that Unity does not use gives way to the one that it does.
 * A list has the part 'size', and one index past its end.
 */
export function findProperty(holder: Holder, fields: Fields, path: string): FoundProperty {
  const { graph, object } = holder;
  const [first = '', ...steps] = Object.hasOwn(fields, path)
    ? [path]
    : pathKeys(path.replace(/\.Array\.size$/, '.size'));
  const start = firstStep(holder, fields, first);
  const importer = Object.keys(fields).find((key) => key.endsWith('Importer'));
  if (!start && importer && object.type === '') return findProperty(holder, fields, `${importer}.${path}`);
  if (!start) {
    const known = shownProperties(holder, fields).map(({ name }) => name);
    unknown(typeOf(graph, object), first, known);
  }
  const twins = twinsOf(graph, object, fields);
  const live = (property: FoundProperty): FoundProperty => {
    const twin = twins.find(({ leftover }) => startsWith(property.keys, leftover));
    const keys = twin && [...twin.live.keys, ...property.keys.slice(twin.leftover.length)];
    return keys ? { name: nameOf(fields, keys), keys } : property;
  };
  const found = steps.reduce((property, step) => live(nextStep(holder, fields, property, step)), live(start));
  return {
    ...found,
    isGained: at(fields, ...found.keys) === undefined && !/^(\d+|length)$/.test(found.keys.at(-1) ?? ''),
  };
}

function nextStep(holder: Holder, fields: Fields, { name, keys, member }: FoundProperty, step: string): FoundProperty {
  if (member) unknown(`'${name}'`, step, []);
  if (step !== 'rid') keys = managedKeys(fields, at(fields, ...keys)) ?? keys;
  const slot = holder.declarations.slotAt(fields, keys);
  const [defaults, isItem] = [new Defaults(holder.declarations), /^\d+$/.test(keys.at(-1) ?? '')];
  const sample = isItem ? listAt(fields, ...keys.slice(0, -1)).at(-1) : undefined;
  let value = at(fields, ...keys) ?? (isItem ? defaults.ofItem(slot, name, sample) : defaults.ofField(slot, name));
  const isSize = /^(size|length|count)$/i.test(step);
  if (isEvent(value) && (isSize || /^\d+$/.test(step)))
    [value, keys] = [listAt(value, ...callKeys), [...keys, ...callKeys]];
  if (Array.isArray(value)) {
    if (isSize) return { name: `${name}.size`, keys: [...keys, 'length'] };
    if (!(/^\d+$/.test(step) && Number(step) <= value.length))
      refuse(`'${name}' has ${value.length} items, so there is no [${step}]. Set '${name}.size' first.`);
    return { name: `${name}[${step}]`, keys: [...keys, String(Number(step))] };
  }
  if (keys.at(-2) === 'm_Calls' && /^(method|argument|dynamic|state)$/.test(step))
    return { name: `${name}.${step}`, keys, member: step };
  const known = isFields(value) && !asReference(value) ? Object.keys(value) : [];
  const declared = asReference(value) ? undefined : declaredKey(holder, slot, value, step);
  const key = (declared === step ? step : match(step, known, String)) ?? declared ?? unknown(`'${name}'`, step, known);
  return { name: `${name}.${key}`, keys: [...keys, key] };
}

function unknown(owner: string, name: string, known: string[]): never {
  const hint = nearNames(name, known) || (known.length > 0 ? ` It has ${known.slice(0, 30).join(', ')}.` : '');
  notFound(`${owner} has no property '${name}' in this file.${hint}`);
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
  const holderOf = (object: AssetObject): Holder => ({ graph, object, declarations: new Declarations(graph, object) });
  const has = (object: AssetObject): boolean => firstStep(holderOf(object), fieldsOf(object), first) !== undefined;
  if (has(target)) return target;
  const components = componentsOf(graph, target);
  const matches = components.filter(has);
  const name = textAt(target.get('m_Name'));
  if (matches.length > 0) return single(graph, matches, `components of '${name}' have '${first}'`, "'component'");
  const known = [target, ...components].flatMap((each) =>
    shownProperties(holderOf(each), fieldsOf(each)).map((shown) => shown.name),
  );
  notFound(`'${name}' has no property '${path}' in this file.${nearNames(first, known)}`);
}
