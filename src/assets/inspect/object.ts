import { parse } from 'node:path';
import { notFound } from '../error.js';
import type { Property } from '../live/twins.js';
import { classIds } from '../objects/classes.js';
import type { Graph } from '../objects/graph.js';
import { nameObject, nameReference, typeOf } from '../objects/names.js';
import type { AssetObject } from '../objects/object.js';
import {
  findProperty,
  managedKeys,
  ownerOfProperty,
  shownProperties,
  type FoundProperty,
} from '../objects/properties.js';
import { findPart, type Selector } from '../objects/targets.js';
import type { Branch } from '../objects/tree.js';
import { pageOf, type Paging } from '../../queue/page.js';
import { asReference, at } from '../yaml/nodes.js';
import { prefabOf } from './hierarchy.js';
import { placementOf } from './placement.js';
import { ObjectValues } from './values.js';

type Reply = Record<string, unknown>;

const roomForTheRest = 2000;
const mostListed = 20;

/** In the shape of the live `inspect_object`. */
export function inspectObject(graph: Graph, options: Selector & Paging & { property?: string }): Reply {
  const { property } = options;
  const part = findPart(graph, options);
  const object = property === undefined ? part : ownerOfProperty(graph, part, property);
  const values = new ObjectValues(graph, object);
  const paging = { ...options, maxBytes: Math.max(options.maxBytes - roomForTheRest, 1200) };
  const branch = object.classId === classIds.gameObject ? graph.tree.branchOf(object) : undefined;
  const body =
    property !== undefined
      ? oneProperty(values, findProperty(values, values.fields, property), paging)
      : branch
        ? gameObject(values, branch, paging)
        : {
            ...originsOf(values),
            ...(options.target === undefined && subAssets(graph, object)),
            ...page(values, shownProperties(values, values.fields), paging),
          };
  const hasCuts = JSON.stringify(body).includes('{"$cut":');
  const omitted = [
    body.next && "There is more: pass 'next' as cursor.",
    hasCuts && 'For a value marked $cut, pass its name as property.',
  ];
  return { ...nameObject(graph, object), ...body, omitted: omitted.filter(Boolean).join(' ') || undefined };
}

function page(values: ObjectValues, properties: Property[], paging: Paging): Reply {
  const { items, next } = pageOf(
    properties,
    (each) => [each.name, values.read(each, paging.maxBytes / 4)] as const,
    paging,
  );
  return { properties: Object.fromEntries(items), next };
}

function oneProperty(values: ObjectValues, { name, keys, member, isGained }: FoundProperty, paging: Paging): Reply {
  if (isGained) notFound(`'${name}' is not in this file yet, so it has the value that its script gives it.`);
  const value = values.read({ name, keys, member }, paging.maxBytes);
  const isCut = typeof value === 'object' && value !== null && '$cut' in value;
  if (!isCut && paging.cursor === undefined) return { property: name, value };
  keys = managedKeys(values.fields, at(values.fields, ...keys)) ?? keys;
  const whole = at(values.fields, ...keys) ?? '';
  if (typeof whole === 'string') {
    const { items, next } = pageOf(whole.match(/[^]{1,100}/gu) ?? [], String, paging);
    return { property: name, length: whole.length, text: items.join(''), next };
  }
  const isList = Array.isArray(whole);
  const parts = Object.keys(whole).map((key) => ({
    name: isList ? `${name}[${key}]` : `${name}.${key}`,
    keys: [...keys, key],
  }));
  return { property: name, length: isList ? whole.length : undefined, ...page(values, parts, paging) };
}

function gameObject(values: ObjectValues, branch: Branch, paging: Paging): Reply {
  const { graph } = values;
  const own = (key: string): unknown =>
    values.show(values.fields[key], values.declarations.slotAt(values.fields, [key]), 1000);
  let isActive = true;
  for (let each: Branch | undefined = branch; each; each = each.parent)
    isActive &&= each.object.get('m_IsActive') !== '0';

  // Rows are the properties of all components, so that a page may end inside one.
  function* rows(): Generator<[ObjectValues, Property?]> {
    for (const component of graph.tree.components(branch)) {
      const each = new ObjectValues(graph, component);
      yield [each];
      for (const property of shownProperties(each, each.fields)) yield [each, property];
    }
  }
  const owners: ObjectValues[] = [];
  const headOf = (owner: ObjectValues): object => ({
    id: owner.object.id,
    type: typeOf(graph, owner.object),
    ...originsOf(owner),
  });
  const describe = ([owner, property]: [ObjectValues, Property?]): object => {
    owners.push(owner);
    return property ? { [property.name]: owner.read(property, paging.maxBytes / 4) } : headOf(owner);
  };
  const { items, next } = pageOf(rows(), describe, paging);
  const components = new Map<ObjectValues, { properties: Reply }>();
  for (const [index, item] of items.entries()) {
    const owner = owners[index] ?? values;
    const isHead = !components.has(owner) && Object.keys(item).length > 1;
    if (!components.has(owner)) components.set(owner, { ...headOf(owner), properties: {} });
    if (!isHead) Object.assign(components.get(owner)?.properties ?? {}, item);
  }
  return {
    active: own('m_IsActive'),
    activeInHierarchy: isActive,
    tag: own('m_TagString'),
    layer: own('m_Layer'),
    scene: graph.isScene ? parse(graph.entry.path).name : undefined,
    prefab: prefabOf(graph, branch),
    transform: placementOf(branch),
    childCount: graph.tree.children(branch).length,
    components: [...components.values()],
    next,
  };
}

/** Its script, and which of its values this file overrides. */
function originsOf({ graph, object, fields }: ObjectValues): Reply {
  const reference = asReference(fields.m_Script);
  const script = reference && nameReference(graph, reference);
  const overrides = object.instance?.overrides.get(object.source?.id ?? '') ?? [];
  const overridden = [...new Set(overrides.map(({ field }) => field))].slice(0, mostListed);
  return {
    script: script?.assetPath ?? (script?.name ? undefined : script?.guid),
    overrides: overridden.length > 0 ? overridden : undefined,
  };
}

function subAssets(graph: Graph, main: AssetObject): Reply {
  const parts = [...graph.objects()].filter(({ id }) => id !== main.id);
  const first = parts.slice(0, 5).map((part) => nameObject(graph, part).name || part.id);
  return parts.length > 0 && !graph.tree.branchOf(main) ? { subAssets: { count: parts.length, first } } : {};
}
