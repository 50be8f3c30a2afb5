import { addTo } from '../../common/groups.js';
import { AssetError, refuse } from '../error.js';
import { ObjectValues } from '../inspect/values.js';
import { Graph, type Library } from '../objects/graph.js';
import { nameObject } from '../objects/names.js';
import { findProperty, ownerOfProperty, structural, type FoundProperty } from '../objects/properties.js';
import { findPart, type Selector } from '../objects/targets.js';
import type { Entry } from '../project/listing.js';
import { isMeta } from '../project/text.js';
import { Assignments } from './assignments.js';
import { FileEdit } from './file-edit.js';
import { readForEdit, type Plan } from './plan.js';

const mostNotes = 10;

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
  const notes = new Set<string>();
  const assigned = [...owners].map(([id, assignments]) => {
    const values = valuesOf(graph, id);
    const pending = new Assignments(edit, values, notes);
    const changed = assignments.map(([path, json]) => {
      const property = findProperty(values, pending.fields, path);
      requireSettable(graph, values, property);
      pending.assign(property, json);
      return property;
    });
    edit.write(values.object, values.stored, pending.finish());
    return { id, changed };
  });

  const change = edit.finish();
  const edited = new Graph(entry, change.revision.after, library);
  const properties = assigned.flatMap(({ id, changed }) => {
    const written = valuesOf(edited, id);
    // A material's property has another place once those that were never saved are left out.
    const now = (each: FoundProperty): FoundProperty =>
      each.keys[0] === 'm_SavedProperties' ? findProperty(written, written.fields, each.name) : each;
    return changed.map(
      (each) => [each.name, written.read(now(each), maxBytes / 4 / Object.keys(given).length)] as const,
    );
  });
  const subject = valuesOf(edited, (owners.size === 1 && assigned[0]?.id) || target.id).object;
  const note = [...notes].slice(0, mostNotes).join(' ') || undefined;
  return {
    files: [change],
    result: { ...nameObject(edited, subject), properties: Object.fromEntries(properties), note },
  };
}

function valuesOf(graph: Graph, id: string): ObjectValues {
  const object = graph.get(id);
  if (object) return new ObjectValues(graph, object);
  throw new AssetError('would_break', `Nothing was written, since the edit would lose the object ${id}.`);
}

function requireSettable(graph: Graph, { object }: ObjectValues, { keys: [key = ''] }: FoundProperty): void {
  if (structural.has(key) || key === 'm_Modification')
    refuse(`'${key}' is Unity's own record of the hierarchy. Change it in Unity.`);
  if (key === 'guid' && isMeta(graph.entry.path))
    refuse('Use change_guid (change-guid), which also changes the references.');
  if (key === 'm_Script' && object.instance)
    refuse("An instance cannot override a script. Set it in the component's prefab.");
}
