import { nearNames } from '../../common/near-names.js';
import { AssetError, notFound, refuse } from '../error.js';
import { isNumber, type ObjectValues } from '../inspect/values.js';
import { classIds } from '../objects/classes.js';
import { maxArraySize } from '../objects/overrides.js';
import { fromEuler, type Vector } from '../objects/rotations.js';
import { tagsAndLayers } from '../objects/settings.js';
import { attempt } from '../../common/files.js';
import { asReference, isFields, type Fields, type Value } from '../yaml/nodes.js';
import type { FileEdit } from './file-edit.js';
import { bindReference } from './references.js';

const tuples = /^(x y( z( w)?)?|r g b a|x y width height)$/;

/** Turns the JSON that a caller gives into a value with the shape of the one that it replaces. */
export class Binder {
  constructor(
    private readonly edit: FileEdit,
    private readonly values: ObjectValues,
  ) {}

  /** `current` is undefined for the first item of an empty list. */
  bind(json: unknown, current: Value | undefined, field: string, path: string): Value {
    if (current !== undefined) {
      if (isFields(json) && '$cut' in json) return current;
      // What inspect printed can be written back, whatever it is.
      const text = JSON.stringify(json);
      if (text === JSON.stringify(this.values.show(current, field, text.length * 20 + 1000))) return current;
    }
    if (typeof current === 'string') return this.scalar(json, current, field, path);
    if (typeof json === 'string' && /^\s*[[{]/.test(json))
      json = attempt<unknown>(() => JSON.parse(json as string)) ?? json;
    if (current === undefined) return this.shapeless(json, field, path);
    const reference = asReference(current);
    if (reference) return bindReference(this.edit, json, reference, this.values.typeOfField(field));
    if (!Array.isArray(current)) return this.record(json, current, field, path);
    if (!Array.isArray(json) || json.length > maxArraySize)
      throw mismatch(path, `an array of up to ${maxArraySize} items`);
    return json.map((item, index) => this.bind(item, current[index] ?? current.at(-1), field, `${path}[${index}]`));
  }

  private scalar(json: unknown, current: string, field: string, path: string): string {
    if (typeof json === 'object') throw mismatch(path, 'one number, boolean or text; a packed array is its hex digits');
    const given = json as string | number | boolean;
    const type = this.values.typeOfField(field);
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

  private record(json: unknown, current: Fields, field: string, path: string): Value {
    const keys = Object.keys(current).filter((key) => key !== 'serializedVersion');
    const shape = keys.join(' ');
    if (shape === 'rid')
      throw mismatch(path, `its fields one by one, as in ${path}.name. Only Unity changes the type that it holds`);
    if (shape === 'm_Bits' && !isFields(json))
      json = { m_Bits: /^-\d+$/.test(JSON.stringify(json).replaceAll('"', '')) ? Number(json) >>> 0 : json };
    // "1,2,3" needs no quotes in any shell, and "(1, 2, 3)" is how Unity prints a vector.
    if (tuples.test(shape) && typeof json === 'string' && json.includes(','))
      json = attempt<unknown>(() => JSON.parse(`[${String(json).replace(/^\((.*)\)$/, '$1')}]`)) ?? json;
    if (shape === 'r g b a') json = colorParts(json);
    if (shape === 'x y z w' && /rotation/i.test(field)) json = rotationParts(json, path);
    if (Array.isArray(json) && tuples.test(shape) && json.length === keys.length) {
      const parts = json as unknown[];
      json = Object.fromEntries(keys.map((key, index) => [key, parts[index]]));
    }
    if (!isFields(json))
      throw mismatch(path, tuples.test(shape) ? `[${keys.join(', ')}]` : `an object with any of ${keys.join(', ')}`);
    const bound = Object.entries(json).map(([key, member]): [string, Value] => {
      if (Object.hasOwn(current, key)) return [key, this.bind(member, current[key], key, `${path}.${key}`)];
      notFound(`'${path}' has no '${key}'. It has ${keys.slice(0, 30).join(', ')}.`);
    });
    return { ...current, ...Object.fromEntries(bound) };
  }

  /** With no item to go by, JSON is written as it is, and text is a reference unless the list is known to hold text. */
  private shapeless(json: unknown, field: string, path: string, level = 0): Value {
    const type = this.values.typeOfField(field);
    if (level > 20 || (Array.isArray(json) && level === 0))
      throw mismatch(path, 'an object with the names of its parts, such as {"x": 1, "y": 2}');
    if (Array.isArray(json)) return json.map((item) => this.shapeless(item, field, path, level + 1));
    if (
      isFields(json) &&
      !['assetPath', 'fileID', 'component'].some((key) => key in json) &&
      !('id' in json && 'type' in json)
    )
      return Object.fromEntries(
        Object.entries(json).map(([key, member]) => [key, this.shapeless(member, key, path, level + 1)]),
      );
    const isText = typeof json === 'string' && (type === 'string' || (level > 0 && !type));
    if (isText || typeof json === 'number' || typeof json === 'boolean') return this.scalar(json, '', field, path);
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

/** The shortest text that reads as the same 32-bit float. */
function asFloat(value: number): number {
  const float = Math.fround(Math.abs(value) < 1e-9 ? 0 : value);
  return (
    [6, 7, 8, 9].map((digits) => Number(float.toPrecision(digits))).find((each) => Math.fround(each) === float) ?? float
  );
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
