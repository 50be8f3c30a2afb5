import { FormatError } from './cursor.js';
import { Undecoded, type Properties, type Value } from './model.js';
import type { PackageCursor } from './package-cursor.js';
import { nativeStructs, type Read } from './structs.js';
import { readTag, type Tag, type Type } from './tags.js';
import { readText } from './text.js';

const maxDepth = 64;

const object: Read = (data) => data.object();
const softPath: Read = (data) => data.softPath();
const delegate: Read = (data) => ({ Object: data.object(), Function: data.name() });
const delegates: Read = (data) => data.list(() => delegate(data));

const plainValues = new Map<string, Read>(
  Object.entries({
    Bool: (data) => data.u8() !== 0,
    Int8: (data) => data.i8(),
    Int16: (data) => data.i16(),
    Int: (data) => data.i32(),
    Int64: (data) => data.i64(),
    UInt16: (data) => data.u16(),
    UInt32: (data) => data.u32(),
    UInt64: (data) => data.i64(false),
    Float: (data) => data.f32(),
    Double: (data) => data.f64(),
    Enum: (data) => data.name(),
    Name: (data) => data.name(),
    Str: (data) => data.string(),
    Text: (data) => readText(data),
    Object: object,
    Class: object,
    Interface: object,
    WeakObject: object,
    LazyObject: (data) => data.guid(),
    SoftObject: softPath,
    SoftClass: softPath,
    AssetObject: softPath,
    AssetClass: softPath,
    Delegate: delegate,
    MulticastDelegate: delegates,
    MulticastInlineDelegate: delegates,
    MulticastSparseDelegate: delegates,
    FieldPath: (data) => ({ Path: data.list(() => data.name()), Owner: data.object() }),
  } satisfies Record<string, Read>).map(([name, read]) => [`${name}Property`, read]),
);

/** Reads tagged properties up to their end mark. `into` keeps those from before a failure. */
export function readProperties(data: PackageCursor, depth = 0, into: Properties = {}): Properties {
  if (depth > maxDepth) throw new FormatError('properties are nested too deeply');
  for (let tag = readTag(data); tag; tag = readTag(data)) {
    const name = tag.index > 0 || tag.name === '__proto__' ? `${tag.name}[${tag.index}]` : tag.name;
    into[name] = tag.type.name === 'BoolProperty' ? tag.isTrue : readSized(data, tag, depth);
  }
  return into;
}

/** A value counts only if it ends where its tag says. Either way, reading goes on from there. */
function readSized(data: PackageCursor, { name, type, size }: Tag, depth: number): Value {
  const { at: start, end: outerEnd } = data;
  data.end = start + size;
  let value: Value | undefined;
  for (const reading of readingsOf(data, name, type, depth)) {
    data.at = start;
    try {
      value = readValue(data, reading, depth + 1);
      if (data.left === 0) break;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
    value = undefined;
  }
  data.at = start + size;
  data.end = outerEnd;
  return value === undefined ? new Undecoded(spell(type), size) : value;
}

const typeOf = (name: string, inner?: string): Type => ({ name, inner: inner ? [{ name: inner, inner: [] }] : [] });

/** The key and value structs of the engine's own maps. */
const engineMaps = new Map<string, string[]>(
  Object.entries({
    BindingIdToReferences: ['Guid'],
    BoneRotationOffsets: ['', 'Quat'],
    BoundPinNames: ['Guid'],
    Locations: ['Guid', 'Vector2D'],
    InputDescriptions: ['NiagaraVariableBase'],
    OutputDescriptions: ['NiagaraVariableBase'],
    ParameterGuidMapping: ['NiagaraVariable', 'Guid'],
    UserParameterRedirects: ['NiagaraVariable', 'NiagaraVariable'],
    VariableToScriptVariable: ['NiagaraVariable'],
  }),
);

/** Before 5.4 a container records neither which struct it holds nor whether its bytes are enums. */
function readingsOf(data: PackageCursor, property: string, type: Type, depth: number): Type[] {
  // Some structs were tagged in older engines.
  if (type.name === 'StructProperty' && nativeStructs.has(spell(type))) return [type, typeOf(type.name)];
  const isMapOrSet = type.name === 'MapProperty' || type.name === 'SetProperty';
  if (data.versions.ue5 >= 1012 || !(isMapOrSet || type.name === 'ArrayProperty')) return [type];
  const known = engineMaps.get(property);
  const [first = [], second] = type.inner.map((item, index) => {
    if (item.name === 'ByteProperty') return [item, typeOf('EnumProperty')];
    const struct = known?.[index] ?? (/Guid|I[Dd]s?$/.test(property) ? 'Guid' : undefined);
    return struct && item.name === 'StructProperty' ? [item, typeOf(item.name, struct)] : [item];
  });
  const choices = first.flatMap((key) => second?.map((value) => [key, value]) ?? [[key]]);
  const readings = choices.map((inner) => ({ name: type.name, inner }));
  // Every retry reads the nested values again, so only the outer levels get any.
  return depth <= 3 ? readings : known ? readings.slice(-1) : [type];
}

function readValue(data: PackageCursor, type: Type, depth: number): Value {
  const plain = plainValues.get(type.name);
  if (plain) return plain(data);
  const [first, second] = type.inner;
  if (type.name === 'ByteProperty') return isEnum(type) ? data.name() : data.u8();
  if (type.name === 'StructProperty') return readStruct(data, first?.name ?? '', depth);
  if (first && type.name === 'ArrayProperty') return readArray(data, first, depth);
  if (first && type.name === 'OptionalProperty') return data.bool() ? readValue(data, first, depth) : null;
  if (!first || (type.name !== 'SetProperty' && type.name !== 'MapProperty'))
    throw new FormatError(`${type.name} is unknown`);

  // Sets and maps store their difference from the archetype's, unless the count of removals is -1.
  const key = (): Value => readValue(data, first, depth);
  const removed = data.list(key, Math.max(0, data.i32()));
  const items = data.list(second ? () => ({ Key: key(), Value: readValue(data, second, depth) }) : key);
  return removed.length > 0 ? { Removed: removed, Added: items } : items;
}

function readArray(data: PackageCursor, item: Type, depth: number): Value {
  const count = data.i32();
  if (item.name === 'ByteProperty' && !isEnum(item)) return data.bytes.subarray(data.skip(count), data.at);
  const hasItemTag = item.name === 'StructProperty' && data.versions.ue4 >= 500 && data.versions.ue5 < 1012;
  const type = (hasItemTag && readTag(data)?.type) || item;
  return data.list(() => readValue(data, type, depth), count);
}

function readStruct(data: PackageCursor, name: string, depth: number): Value {
  if (name === 'InstancedStruct') return readInstancedStruct(data, depth);
  if (/^NiagaraVariable(Base|WithOffset)?$/.test(name) && data.versions.ue4 >= 522) {
    const variable = { Name: data.name(), Type: readProperties(data, depth) };
    if (name === 'NiagaraVariable') return { ...variable, Data: readArray(data, typeOf('ByteProperty'), depth) };
    return name === 'NiagaraVariableBase' ? variable : { ...variable, Offset: data.i32() };
  }
  if (name === 'FontData' && data.versions.editor >= 9 && data.bool()) throw new FormatError('the font is cooked');
  const native = nativeStructs.get(name);
  const isStillTagged = name.endsWith('Input') && data.versions.core < 1;
  return native && !isStillTagged ? native(data) : readProperties(data, depth);
}

function readInstancedStruct(data: PackageCursor, depth: number): Value {
  if (depth > maxDepth) throw new FormatError('structs are nested too deeply');
  const struct = data.object();
  const size = data.i32();
  if (size < 0 || size > data.left) throw new FormatError('an instanced struct does not fit');
  if (!struct) {
    data.skip(size);
    return null;
  }
  const type = typeOf('StructProperty', struct.name);
  return { Struct: struct, Value: readSized(data, { name: '', type, size, index: 0, isTrue: false }, depth) };
}

function isEnum({ inner: [enumeration] }: Type): boolean {
  return enumeration !== undefined && enumeration.name !== 'None';
}

function spell({ name, inner }: Type): string {
  if (name === 'StructProperty') return inner[0]?.name ?? 'Struct';
  const word = name.replace(/Property$/, '');
  return inner.length > 0 ? `${word}<${inner.map(spell).join(', ')}>` : word;
}
