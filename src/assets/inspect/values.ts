import { callKeys, isEvent, isListener, passedBy, shortForm } from '../events/listeners.js';
import { shaderOf, withGainedProperties } from '../live/shaders.js';
import { liveView } from '../live/view.js';
import { classIds } from '../objects/classes.js';
import { Declarations, type Slot } from '../objects/declarations.js';
import type { Graph } from '../objects/graph.js';
import { nameReference } from '../objects/names.js';
import { fieldsOf, type AssetObject } from '../objects/object.js';
import type { FoundProperty } from '../objects/properties.js';
import { sortingLayers, tagsAndLayers } from '../objects/settings.js';
import { asReference, at, listAt, textAt, type Fields, type Value } from '../yaml/nodes.js';

const mostLevels = 20;

export function isNumber(text: string): boolean {
  return /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]\d+)?$/.test(text);
}

/** One object's values as the JSON that the live commands print and take. */
export class ObjectValues {
  readonly stored: Fields;
  /** As Unity has them once it has loaded the file. */
  readonly fields: Fields;
  readonly declarations: Declarations;
  private readonly managed: Map<string, Value>;
  private readonly ancestors = new Set<string>();
  private room = 0;

  constructor(
    readonly graph: Graph,
    readonly object: AssetObject,
  ) {
    this.stored = fieldsOf(object);
    const view = liveView(graph, object, this.stored);
    this.fields = 'm_SavedProperties' in view ? withGainedProperties(view, shaderOf(graph, view)) : view;
    this.declarations = new Declarations(graph, object);
    this.managed = new Map(listAt(this.fields, 'references', 'RefIds').map((item) => [textAt(item, 'rid'), item]));
  }

  read({ keys, member }: FoundProperty, maxBytes: number): unknown {
    const inEvent = keys.lastIndexOf('m_PersistentCalls');
    // A listener is read with its event, whose type tells what it passes on.
    const isListening = inEvent > 0 && keys.length - inEvent <= 3 && keys.at(-1) !== 'length';
    const slot = this.declarations.slotAt(this.fields, isListening ? keys.slice(0, inEvent) : keys);
    const value = this.show(at(this.fields, ...keys), slot, maxBytes);
    if (member !== 'sortingLayer') return member ? ((value as Record<string, unknown>)[member] ?? null) : value;
    return sortingLayers(this.graph.library.project).find(({ id }) => Number(id) === value)?.name ?? value;
  }

  /** The whole value, or else a marker that `set` skips. */
  show(value: Value | undefined, slot: Slot, maxBytes: number): unknown {
    if (typeof value !== 'string' && typeof value !== 'object') return value ?? null;
    this.room = maxBytes;
    const json = this.json(value, slot, 0);
    if (this.room >= 0 || asReference(value)) return json;
    return {
      $cut:
        typeof value === 'string'
          ? `${value.length} characters`
          : Array.isArray(value)
            ? `${value.length} items`
            : 'a large value',
    };
  }

  managedItem(value: Value | undefined): Value | undefined {
    return this.managed.get(textAt(value, 'rid'));
  }

  private json(value: Value, slot: Slot, level: number): unknown {
    if (this.room < 0) return null;
    this.room -= slot.name.length + 4;
    if (typeof value === 'string') return this.counted(this.scalar(value, slot));
    if (level > mostLevels) return this.counted({ $cut: 'nested too deep' });
    if (Array.isArray(value)) return value.map((item) => this.json(item, slot, level + 1));
    if (isEvent(value) && Object.keys(value).every((key) => /^m_(PersistentCalls|TypeName)$/.test(key)))
      return this.json(listAt(value, ...callKeys), slot, level + 1);
    if (isListener(value) && 'm_CallState' in value)
      return this.counted(shortForm(this.graph, value, passedBy(this.declarations, slot)));
    const reference = asReference(value);
    if (reference) return this.counted(nameReference(this.graph, reference));
    if (typeof value.rid === 'string' && Object.keys(value).length === 1) return this.managedJson(value.rid, level);
    const entries = Object.entries(value).filter(([key]) => key !== 'serializedVersion');
    const slotOf = (key: string): Slot => (key === 'm_Calls' ? slot : this.declarations.member(slot, key));
    return Object.fromEntries(entries.map(([key, member]) => [key, this.json(member, slotOf(key), level + 1)]));
  }

  private managedJson(rid: string, level: number): unknown {
    const item = this.managed.get(rid);
    const $type = ['ns', 'class']
      .map((key) => textAt(item, 'type', key))
      .filter(Boolean)
      .join('.');
    if (!$type) return null;
    if (this.ancestors.has(rid)) return this.counted({ $cut: 'a cycle' });
    this.ancestors.add(rid);
    const data = this.json(at(item, 'data') || {}, this.declarations.managed(textAt(item, 'type', 'class')), level + 1);
    this.ancestors.delete(rid);
    return { $type, ...(data as object) };
  }

  private scalar(text: string, { name, type }: Slot): unknown {
    if (name === 'm_Layer' && this.object.classId === classIds.gameObject)
      return tagsAndLayers(this.graph.library.project).layers[Number(text)] || text;
    if (type === 'bool' && /^[01]$/.test(text)) return text === '1';
    // Longer runs of digits are ids or packed arrays, which a JSON number would round.
    const isExact = isNumber(text) && (/[.e]/.test(text) || Number.isSafeInteger(Number(text)));
    return isExact && type !== 'string' ? Number(text) : text;
  }

  private counted(json: unknown): unknown {
    this.room -=
      typeof json === 'string' && json.length > this.room ? json.length : Buffer.byteLength(JSON.stringify(json));
    return json;
  }
}
