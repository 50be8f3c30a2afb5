import { refuse } from '../error.js';
import { callKeys, isListener } from '../events/listeners.js';
import type { ObjectValues } from '../inspect/values.js';
import { maxArraySize } from '../objects/overrides.js';
import type { FoundProperty } from '../objects/properties.js';
import { at, listAt, withValue, type Fields, type Value } from '../yaml/nodes.js';
import { Effects } from './effects.js';
import type { FileEdit } from './file-edit.js';
import { Binder, type Place } from './values.js';

const mostListed = 8;

/** The values that one request gives to one object. */
export class Assignments {
  fields: Fields;
  private readonly binder: Binder;
  /** Listeners whose serialized fields were set one by one, since several may be needed to make one whole. */
  private readonly unsettled = new Map<string, string[]>();

  constructor(
    edit: FileEdit,
    private readonly values: ObjectValues,
    private readonly notes: Set<string>,
  ) {
    this.fields = values.fields;
    this.binder = new Binder(edit, values, notes);
  }

  assign(property: FoundProperty, json: unknown): void {
    const { keys, name } = property;
    this.noteUndeclared(keys[0] ?? '');
    // What the file lacks on the way, a new field or a new item, starts from its defaults.
    for (let count = 1; count < keys.length; count++) {
      const { current, base } = this.placeOf(keys.slice(0, count));
      if (base !== current && base !== undefined) this.put(keys.slice(0, count), base);
    }
    const inEvent = keys.lastIndexOf('m_PersistentCalls');
    const depth = inEvent < 0 ? 0 : keys.length - inEvent;
    if (keys.at(-1) === 'length' && Array.isArray(at(this.fields, ...keys.slice(0, -1))))
      return this.resize(keys.slice(0, -1), json);
    if (depth > 0 && depth <= 3) return this.assignListeners(keys.slice(0, inEvent), property, json);
    if (depth > 3) this.unsettled.set(pathOf(keys.slice(0, inEvent + 3)), keys.slice(0, inEvent + 3));
    const place = this.placeOf(keys, keys[0] === 'references' || keys[0] === 'm_SavedProperties' ? name : undefined);
    this.put(keys, this.binder.bind(json, place));
  }

  /** What the file is to hold. */
  finish(): Fields {
    for (const [path, keys] of this.unsettled) {
      const listener = at(this.fields, ...keys);
      const writer = this.binder.listeners(this.values.declarations.slotAt(this.fields, keys.slice(0, -3)));
      if (isListener(listener)) this.put(keys, writer.settle(listener, path));
    }
    const { given, defaults } = this.binder;
    const isGiven = (path: string): boolean =>
      [...path.matchAll(/[.[]|$/g)].some(({ index }) => given.has(path.slice(0, index)));
    const guessed = [...defaults.guessed].filter((path) => !isGiven(path));
    const managed = guessed.find((path) => path.endsWith('.rid'))?.slice(0, -'.rid'.length);
    if (managed) refuse(`'${managed}' is a SerializeReference field, which only Unity can make or empty.`);
    const listed = guessed.slice(0, mostListed).join(', ') + (guessed.length > mostListed ? ' and more' : '');
    if (listed) this.notes.add(`No source shows the defaults of these, so they are zero or empty: ${listed}.`);
    return new Effects(this.values, this.fields, this.notes).stored();
  }

  private assignListeners(event: string[], { keys, member }: FoundProperty, json: unknown): void {
    const place = this.placeOf(event);
    if (keys.length - event.length < 3) {
      const given = keys.length - event.length === 1 ? { m_PersistentCalls: json } : json;
      return this.put(event, this.binder.bind(given, place));
    }
    const kept = at(this.fields, ...keys);
    const given = member ? { [member]: json } : json;
    const path = `${place.path}[${keys.at(-1)}]`;
    this.put(keys, this.binder.listeners(place.slot).one(given, isListener(kept) ? kept : undefined, path));
  }

  private resize(keys: string[], json: unknown): void {
    const [items, { slot, path }] = [listAt(this.fields, ...keys), this.placeOf(keys)];
    const length = /^\d+$/.test(String(json)) ? Number(json) : Infinity;
    if (length > maxArraySize) refuse(`A size is a whole number up to ${maxArraySize}.`);
    if (length > items.length && keys.at(-1) === callKeys[1])
      refuse(`An event grows by a listener. Set its item [${items.length}] to {"target", "method", "argument"}.`);
    const newItem = (index: number): Value =>
      this.binder.defaults.ofItem(slot, `${path}[${index}]`, items.at(-1)) ??
      refuse(`The type of the items of '${path}' is unknown. Set the whole list.`);
    this.put(
      keys,
      Array.from({ length }, (_, index) => items[index] ?? newItem(index)),
    );
  }

  private placeOf(keys: string[], path = pathOf(keys)): Place {
    const { defaults } = this.binder;
    const slot = this.values.declarations.slotAt(this.fields, keys);
    const [current, parent] = [at(this.fields, ...keys), at(this.fields, ...keys.slice(0, -1))];
    // An override that empties a reference reads as empty text where the prefab lacks the field.
    if (current !== undefined && (current !== '' || !slot.owner || slot.type === 'string'))
      return { slot, path, current, base: current };
    if (!Array.isArray(parent)) return { slot, path, base: defaults.ofField(slot, path) ?? current };
    return { slot, path, current: parent.at(-1), base: defaults.ofItem(slot, path, parent.at(-1)) };
  }

  /** A file keeps a field that its script has lost until Unity saves it again. */
  private noteUndeclared(key: string): void {
    const { root } = this.values.declarations;
    const { declared: [script] = [], engine = [] } = root.held ?? {};
    const isWhollyRead = script && /^(MonoBehaviour|ScriptableObject)$/.test(engine[0] ?? '');
    const isUnitys = /^(m_(Enabled|Name|Script|\w+HideFlags|EditorClassIdentifier)|references)$/.test(key);
    if (isWhollyRead && !isUnitys && !this.values.declarations.isDeclared(root, key))
      this.notes.add(`${script.entry.path} declares no serialized field '${key}', so Unity will ignore this value.`);
  }

  private put(keys: string[], value: Value): void {
    this.fields = withValue(this.fields, keys, value);
  }
}

function pathOf(keys: string[]): string {
  return keys.join('.').replace(/\.(\d+)(?=\.|$)/g, '[$1]');
}
