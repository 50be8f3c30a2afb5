import { nearNames } from '../../common/near-names.js';
import { AssetError, notFound, refuse } from '../error.js';
import { callKeys, isEvent, passedBy } from '../events/listeners.js';
import { isNumber, type ObjectValues } from '../inspect/values.js';
import { classIds } from '../objects/classes.js';
import type { Slot } from '../objects/declarations.js';
import { Defaults } from '../objects/defaults.js';
import { maxArraySize } from '../objects/overrides.js';
import { fromEuler, type Vector } from '../objects/rotations.js';
import { sortingLayers, tagsAndLayers } from '../objects/settings.js';
import { attempt } from '../../common/files.js';
import { asReference, at, isFields, listAt, withValue, type Fields, type Value } from '../yaml/nodes.js';
import { asFloat } from '../yaml/scalars.js';
import type { FileEdit } from './file-edit.js';
import { ListenerWriter } from './listeners.js';
import { bindReference } from './references.js';

const tuples = /^(x y( z( w)?)?|r g b a|x y width height)$/;

/** Where a value goes. */
export interface Place {
  slot: Slot;
  path: string;
  /** What is there now, if anything. */
  current?: Value;
  /** What the parts that are not given will hold: the current value, or in a new item its defaults. */
  base?: Value;
}

/** Turns the JSON that a caller gives into a value with the shape that its field has. */
export class Binder {
  readonly defaults: Defaults;
  /** The paths of the values that were given whole. */
  readonly given = new Set<string>();

  constructor(
    private readonly edit: FileEdit,
    private readonly values: ObjectValues,
    private readonly notes: Set<string>,
  ) {
    this.defaults = new Defaults(values.declarations);
  }

  bind(json: unknown, place: Place): Value {
    const { slot, path, current, base } = place;
    if (current !== undefined) {
      // What inspect printed can be written back, whatever it is.
      const text = JSON.stringify(json);
      const isSame = text === JSON.stringify(this.values.show(current, slot, text.length * 20 + 1000));
      if (isSame || (isFields(json) && '$cut' in json)) return this.whole(path, current);
    }
    const isText = typeof base === 'string' && !this.defaults.packedSize(slot);
    if (!isText && typeof json === 'string' && /^\s*[[{]/.test(json))
      json = attempt<unknown>(() => JSON.parse(json as string)) ?? json;
    if (typeof base === 'string')
      return this.whole(
        path,
        this.packed(json, place) ?? this.scalar(json, typeof current === 'string' ? current : base, slot, path),
      );
    if (base === undefined) return this.whole(path, this.shapeless(json, slot, path));
    if (asReference(base)) return this.whole(path, bindReference(this.edit, json, asReference(current), slot.type));
    if (Array.isArray(base)) return this.list(json, place);
    if (!isEvent(base)) return this.record(json, place, base);
    const members = isFields(json) ? (json.m_PersistentCalls as Record<string, unknown> | undefined) : undefined;
    const calls = this.listeners(slot).all(members?.m_Calls ?? json, listAt(current, ...callKeys), path);
    return this.whole(path, withValue(base, callKeys, calls));
  }

  listeners(event: Slot): ListenerWriter {
    return new ListenerWriter(this.edit, this.values, passedBy(this.values.declarations, event), this.notes);
  }

  /** By name or by id; or by its place, as the leftover m_SortingLayer counts. */
  private sortingLayer(given: string): string {
    const layers = sortingLayers(this.edit.graph.library.project);
    const number = /^-?\d+$/.test(given) ? Number(given) : NaN;
    const layer =
      layers.find(({ name }) => name === given) ??
      layers.find(({ id }) => !Number.isNaN(number) && Number(id) === (number | 0)) ??
      layers[number + layers.findIndex(({ id }) => id === '0')];
    const names = layers.map(({ name }) => name).join(', ');
    return layer?.id ?? refuse(`ProjectSettings/TagManager.asset has no sorting layer '${given}'. It has ${names}.`);
  }

  private whole(path: string, value: Value): Value {
    this.given.add(path);
    return value;
  }

  /** An item starts from its defaults, never from the one whose place it takes. */
  private list(json: unknown, { slot, path, current }: Place): Value {
    if (!Array.isArray(json) || json.length > maxArraySize)
      throw mismatch(path, `an array of up to ${maxArraySize} items`);
    const old = listAt(current);
    this.defaults.guessed.delete(path);
    return json.map((item, index) => {
      const [itemPath, sample] = [`${path}[${index}]`, old[index] ?? old.at(-1)];
      const base = this.defaults.ofItem(slot, itemPath, sample);
      return this.bind(item, { slot, path: itemPath, current: sample, base });
    });
  }

  private packed(json: unknown, { slot, path }: Place): string | undefined {
    const size = this.defaults.packedSize(slot);
    if (size && this.values.object.instance) refuse(`'${path}' is a packed array, which only Unity can override.`);
    if (!size || !Array.isArray(json)) return undefined;
    const items = json.map((item, index) => {
      const text = this.scalar(item, '0', { ...slot, isList: false }, `${path}[${index}]`);
      if (!/^-?\d+$/.test(text)) throw mismatch(path, 'whole numbers');
      const digits = BigInt.asUintN(size * 8, BigInt(text)).toString(16);
      return Buffer.from(digits.padStart(size * 2, '0'), 'hex').reverse();
    });
    return Buffer.concat(items).toString('hex');
  }

  private scalar(json: unknown, current: string, slot: Slot, path: string): string {
    if (typeof json === 'object') throw mismatch(path, 'one number, boolean or text; a packed array is its hex digits');
    const given = json as string | number | boolean;
    const { name: field, type } = slot;
    const constant = this.values.declarations.classOf(slot)?.declared[0]?.constants.get(String(given));
    if (constant !== undefined) return String(constant);
    if (field === 'm_SortingLayerID') return this.sortingLayer(String(given));
    if (this.values.object.classId === classIds.gameObject && /^m_(Layer|TagString)$/.test(field))
      return this.tagOrLayer(String(given), field);
    const holdsText = !type && !isFloat(current) && !/^([0-9a-f]{2}000000)+$/.test(current) && !/^[xyzw]$/.test(field);
    if (type === 'string' || (holdsText && typeof given === 'string')) return String(given);
    const text = asUnityNumber(String(given));
    if (
      typeof given === 'number' &&
      Number.isInteger(given) &&
      !Number.isSafeInteger(given) &&
      Math.abs(given) < 2 ** 64
    )
      throw mismatch(path, 'this number as text, since JSON has rounded it');
    if (/^([0-9a-f]{2}){4,}$/.test(text) && /^([0-9a-f]{8})*$/.test(current)) return text;
    if (type === 'bool' && !/^[01]$/.test(text)) throw mismatch(path, 'true or false');
    if (!isFloat(text) || text === 'NaN') throw mismatch(path, 'a number, such as 1.5. An enum is given by its number');
    if (/^u?(int|long|short)$/.test(type ?? '') && !/^-?\d+$/.test(text)) throw mismatch(path, 'a whole number');
    return isNumber(current) && /[.e]/.test(current) && Number(current) === Number(text) ? current : text;
  }

  private tagOrLayer(name: string, field: string): string {
    const { tags, layers } = tagsAndLayers(this.edit.graph.library.project);
    const isLayer = field === 'm_Layer';
    if (isLayer && name && layers.includes(name)) return String(layers.indexOf(name));
    if (isLayer ? /^([12]?\d|3[01])$/.test(name) : tags.includes(name)) return name;
    const hint = nearNames(name, (isLayer ? layers : tags).filter(Boolean));
    refuse(`ProjectSettings/TagManager.asset has no ${isLayer ? 'layer' : 'tag'} '${name}'.${hint}`);
  }

  private record(json: unknown, { slot, path, current }: Place, base: Fields): Value {
    const keys = Object.keys(base).filter((key) => key !== 'serializedVersion');
    const shape = keys.join(' ');
    if (shape === 'rid')
      throw mismatch(path, `its fields one by one, as in ${path}.name. Only Unity changes the type that it holds`);
    if (shape === 'm_Bits' && !isFields(json))
      json = { m_Bits: /^-\d+$/.test(JSON.stringify(json).replaceAll('"', '')) ? Number(json) >>> 0 : json };
    // "1,2,3" needs no quotes in any shell, and "(1, 2, 3)" is how Unity prints a vector.
    if (tuples.test(shape) && typeof json === 'string' && json.includes(','))
      json = attempt<unknown>(() => JSON.parse(`[${String(json).replace(/^\((.*)\)$/, '$1')}]`)) ?? json;
    if (shape === 'r g b a') json = colorParts(json);
    if (shape === 'x y z w' && (slot.type === 'Quaternion' || /rotation/i.test(slot.name)))
      json = rotationParts(json, path);
    if (Array.isArray(json) && tuples.test(shape) && json.length === keys.length) {
      const parts = json as unknown[];
      json = Object.fromEntries(keys.map((key, index) => [key, parts[index]]));
    }
    if (!isFields(json))
      throw mismatch(path, tuples.test(shape) ? `[${keys.join(', ')}]` : `an object with any of ${keys.join(', ')}`);
    const bound = Object.entries(json).map(([key, member]): [string, Value] => {
      const place = { slot: this.values.declarations.member(slot, key), path: `${path}.${key}` };
      if (Object.hasOwn(base, key) || place.slot.owner) {
        const start = at(base, key) ?? this.defaults.ofField(place.slot, place.path);
        return [key, this.bind(member, { ...place, current: at(current, key), base: start })];
      }
      notFound(`'${path}' has no '${key}'. It has ${keys.slice(0, 30).join(', ')}.`);
    });
    return { ...base, ...Object.fromEntries(bound) };
  }

  /** With no item to go by, JSON is written as it is, and text is a reference unless the list is known to hold text. */
  private shapeless(json: unknown, slot: Slot, path: string, level = 0): Value {
    const { type } = slot;
    if (slot.isManaged) refuse(`'${path}' is a SerializeReference field, whose objects only Unity can make.`);
    if (!this.values.declarations.isSaved(slot)) refuse(`Unity does not save a ${type}, so '${path}' cannot be set.`);
    if (level > 20 || (Array.isArray(json) && level === 0))
      throw mismatch(path, 'an object with the names of its parts, such as {"x": 1, "y": 2}');
    if (Array.isArray(json)) return json.map((item) => this.shapeless(item, slot, path, level + 1));
    if (
      isFields(json) &&
      !['assetPath', 'fileID', 'component'].some((key) => key in json) &&
      !('id' in json && 'type' in json)
    ) {
      const name = path.replace(/\[\d+\]/g, '');
      this.notes.add(
        `The type of '${name}' is unknown, so the names of its parts were not checked, and no default was added.`,
      );
      const bind = (key: string, member: unknown): Value =>
        this.shapeless(member, this.values.declarations.member(slot, key), path, level + 1);
      return Object.fromEntries(Object.entries(json).map(([key, member]) => [key, bind(key, member)]));
    }
    const isText = typeof json === 'string' && (type === 'string' || (level > 0 && !type));
    if (isText || typeof json === 'number' || typeof json === 'boolean') return this.scalar(json, '', slot, path);
    return bindReference(this.edit, json, undefined, type);
  }
}

/** Booleans, and the other ways to write a number in C#: True, .5, 1e3, 2f. Whole numbers keep every digit. */
function asUnityNumber(text: string): string {
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text) ? '1' : '0';
  const isSpelledOtherwise = !isNumber(text) && /^[-+]?(?!0\d)(\d+\.?\d*|\.\d+)(e[-+]?\d+)?f?$/i.test(text);
  return isSpelledOtherwise && !/^([0-9a-f]{2}){4,}$/.test(text) ? String(parseFloat(text)) : text;
}

function isFloat(text: string): boolean {
  return isNumber(text) || /^(-?Infinity|NaN)$/.test(text);
}

function mismatch(path: string, expected: string): AssetError {
  return new AssetError('invalid_param', `'${path}' takes ${expected}.`);
}

function colorParts(json: unknown): unknown {
  const digits = typeof json === 'string' ? /^#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$/i.exec(json)?.[1] : undefined;
  const pairs = digits && (digits.length > 4 ? digits : digits.replace(/./g, '$&$&')).match(/../g);
  const parts = pairs ? pairs.map((pair) => asFloat(parseInt(pair, 16) / 255)) : json;
  return Array.isArray(parts) && parts.length === 3 ? [...(parts as unknown[]), 1] : parts;
}

function rotationParts(json: unknown, path: string): unknown {
  const parts = isFields(json) && Object.keys(json).length < 4 ? [json.x, json.y, json.z] : json;
  if (!Array.isArray(parts) || parts.length !== 3) return json;
  if (!parts.every(Number.isFinite)) throw mismatch(path, '[x, y, z] in degrees, or a whole quaternion');
  return fromEuler(parts as Vector).map(asFloat);
}
