import { addTo } from '../../common/groups.js';
import { AssetError, refuse } from '../error.js';
import { fieldOf, ObjectValues } from '../inspect/values.js';
import { Graph, type Library } from '../objects/graph.js';
import { nameObject } from '../objects/names.js';
import { maxArraySize } from '../objects/overrides.js';
import { findProperty, ownerOfProperty, structural, type Property } from '../objects/properties.js';
import { findPart, type Selector } from '../objects/targets.js';
import type { Entry } from '../project/listing.js';
import { isMeta } from '../project/text.js';
import { at, type Fields, type Value } from '../yaml/nodes.js';
import { FileEdit } from './file-edit.js';
import { readForEdit, type Plan } from './plan.js';
import { Binder } from './values.js';

/** Sets all the values or none, and reads them back from the new text. */
export function planSet(
  library: Library,
  entry: Entry,
  selector: Selector,
  given: Record<string, unknown>,
  maxBytes: number,
): Plan {
  const graph = library.open(entry, readForEdit(entry));
  const target = findPart(graph, selector);
  const owners = new Map<string, [string, unknown][]>();
  for (const [path, json] of Object.entries(given))
    addTo(owners, ownerOfProperty(graph, target, path).id, [path, json]);

  const edit = new FileEdit(graph);
  const assigned = [...owners].map(([id, assignments]) => {
    const values = valuesOf(graph, id);
    const binder = new Binder(edit, values);
    let { fields } = values;
    const changed = assignments.map(([path, json]) => {
      const property = findProperty(graph, values.object, fields, path);
      requireSettable(graph, values, property);
      fields = assign(
        fields,
        property.keys,
        (current) => binder.bind(json, current, fieldOf(property.keys), property.name),
        json,
      ) as Fields;
      return property;
    });
    edit.write(values.object, values.fields, fields);
    return { id, changed };
  });

  const change = edit.finish();
  const edited = new Graph(entry, change.revision.after, library);
  const properties = assigned.flatMap(({ id, changed }) => {
    const written = valuesOf(edited, id);
    return changed.map((each) => [each.name, written.read(each, maxBytes / 4 / Object.keys(given).length)] as const);
  });
  const subject = valuesOf(edited, (owners.size === 1 && assigned[0]?.id) || target.id).object;
  return { files: [change], result: { ...nameObject(edited, subject), properties: Object.fromEntries(properties) } };
}

function valuesOf(graph: Graph, id: string): ObjectValues {
  const object = graph.get(id);
  if (object) return new ObjectValues(graph, object);
  throw new AssetError('would_break', `Nothing was written, since the edit would lose the object ${id}.`);
}

function requireSettable(graph: Graph, { object }: ObjectValues, { keys: [key = ''] }: Property): void {
  if (structural.has(key) || key === 'm_Modification')
    refuse(`'${key}' is Unity's own record of the hierarchy. Change it in Unity.`);
  if (key === 'guid' && isMeta(graph.entry.path))
    refuse('Use change_guid (change-guid), which also changes the references.');
  if (key === 'm_Script' && object.instance)
    refuse("An instance cannot override a script. Set it in the component's prefab.");
}

/** A copy with one value replaced; what is not on the way to it is shared. */
function assign(
  value: Value | undefined,
  [key, ...rest]: string[],
  bind: (current?: Value) => Value,
  json: unknown,
): Value {
  if (key === undefined) return bind(value);
  if (!Array.isArray(value)) return { ...(value as Fields), [key]: assign(at(value, key), rest, bind, json) };
  if (key !== 'length')
    return value.toSpliced(Number(key), 1, assign(value[Number(key)] ?? value.at(-1), rest, bind, json));
  const [length, last] = [/^\d+$/.test(String(json)) ? Number(json) : Infinity, value.at(-1)];
  if (length > maxArraySize) refuse(`A size is a whole number up to ${maxArraySize}.`);
  if (last === undefined && length > 0) refuse('An empty list has no item to repeat. Set the whole list.');
  return Array.from({ length }, (_, index) => value[index] ?? last ?? '');
}
