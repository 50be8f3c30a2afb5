import { classIds } from '../objects/classes.js';
import { declaredTypes } from '../objects/declarations.js';
import type { Graph } from '../objects/graph.js';
import { nameReference } from '../objects/names.js';
import { fieldsOf, type AssetObject } from '../objects/object.js';
import type { Property } from '../objects/properties.js';
import { tagsAndLayers } from '../objects/settings.js';
import { asReference, at, listAt, textAt, type Fields, type Value } from '../yaml/nodes.js';

const mostLevels = 20;

export function isNumber(text: string): boolean {
  return /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]\d+)?$/.test(text);
}

/** The name of the field that a path of keys ends in, or whose item it ends in. */
export function fieldOf(keys: string[]): string {
  return keys.findLast((key) => !/^\d+$/.test(key)) ?? '';
}

/** One object's values as the JSON that the live commands print and take. */
export class ObjectValues {
  readonly fields: Fields;
  readonly typeOfField: (field: string) => string | undefined;
  private readonly managed: Map<string, Value>;
  private readonly ancestors = new Set<string>();
  private room = 0;

  constructor(
    readonly graph: Graph,
    readonly object: AssetObject,
  ) {
    this.fields = fieldsOf(object);
    this.typeOfField = declaredTypes(graph, object);
    this.managed = new Map(listAt(this.fields, 'references', 'RefIds').map((item) => [textAt(item, 'rid'), item]));
  }

  read({ keys }: Property, maxBytes: number): unknown {
    return this.show(at(this.fields, ...keys), fieldOf(keys), maxBytes);
  }

  /** The whole value, or else a marker that `set` skips. */
  show(value: Value | undefined, field: string, maxBytes: number): unknown {
    if (typeof value !== 'string' && typeof value !== 'object') return value ?? null;
    this.room = maxBytes;
    const json = this.json(value, field, 0);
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

  private json(value: Value, field: string, level: number): unknown {
    if (this.room < 0) return null;
    this.room -= field.length + 4;
    if (typeof value === 'string') return this.counted(this.scalar(value, field));
    if (level > mostLevels) return this.counted({ $cut: 'nested too deep' });
    if (Array.isArray(value)) return value.map((item) => this.json(item, field, level + 1));
    const reference = asReference(value);
    if (reference) return this.counted(nameReference(this.graph, reference));
    if (typeof value.rid === 'string' && Object.keys(value).length === 1) return this.managedJson(value.rid, level);
    const entries = Object.entries(value).filter(([key]) => key !== 'serializedVersion');
    return Object.fromEntries(entries.map(([key, member]) => [key, this.json(member, key, level + 1)]));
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
    const data = this.json(at(item, 'data') || {}, $type, level + 1);
    this.ancestors.delete(rid);
    return { $type, ...(data as object) };
  }

  private scalar(text: string, field: string): unknown {
    const type = this.typeOfField(field);
    if (field === 'm_Layer' && this.object.classId === classIds.gameObject)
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
