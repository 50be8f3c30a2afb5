import { FormatError } from './cursor.js';
import type { PackageCursor } from './package-cursor.js';

/** Such as ArrayProperty(StructProperty(Vector)). Before 5.4 the inner parts are often not recorded. */
export interface Type {
  name: string;
  inner: Type[];
}

/** What precedes a property's value. */
export interface Tag {
  name: string;
  type: Type;
  size: number;
  /** For an element of a fixed-size array. */
  index: number;
  isTrue: boolean;
}

const flags = { hasIndex: 1, hasGuid: 2, hasExtension: 4, isTrue: 0x10 };
const maxTypeDepth = 16;

/** Returns nothing at the end of a list of properties. */
export function readTag(data: PackageCursor): Tag | undefined {
  const name = data.name();
  if (name === 'None') return undefined;
  const tag = data.versions.ue5 >= 1012 ? readTypedTag(data, name) : readFlatTag(data, name);
  if (!tag.type.name.endsWith('Property') || tag.size < 0 || tag.size > data.left)
    throw new FormatError(`no property at byte ${data.at}`);
  return tag;
}

function readTypedTag(data: PackageCursor, name: string): Tag {
  const type = readType(data, 0);
  const size = data.i32();
  const bits = data.u8();
  const index = bits & flags.hasIndex ? data.i32() : 0;
  if (bits & flags.hasGuid) data.skip(16);
  if (bits & flags.hasExtension) skipExtension(data);
  return { name, type, size, index, isTrue: (bits & flags.isTrue) !== 0 };
}

function readType(data: PackageCursor, depth: number): Type {
  if (depth > maxTypeDepth) throw new FormatError('a type is nested too deeply');
  return { name: data.name(), inner: data.list(() => readType(data, depth + 1)) };
}

function readFlatTag(data: PackageCursor, name: string): Tag {
  const { ue4, ue5 } = data.versions;
  const leaf = (): Type => ({ name: data.name(), inner: [] });
  const tag = { name, type: leaf(), size: data.i32(), index: data.i32(), isTrue: false };
  switch (tag.type.name) {
    case 'StructProperty':
      tag.type.inner = [leaf()];
      if (ue4 >= 441) data.skip(16);
      break;
    case 'BoolProperty':
      tag.isTrue = data.u8() !== 0;
      break;
    case 'ByteProperty':
    case 'EnumProperty':
    case 'ArrayProperty':
    case 'OptionalProperty':
      tag.type.inner = [leaf()];
      break;
    case 'SetProperty':
      if (ue4 >= 509) tag.type.inner = [leaf()];
      break;
    case 'MapProperty':
      if (ue4 >= 509) tag.type.inner = [leaf(), leaf()];
  }
  if (ue4 >= 503 && data.u8() !== 0) data.skip(16);
  if (ue5 >= 1011) skipExtension(data);
  return tag;
}

function skipExtension(data: PackageCursor): void {
  if (data.u8() & 2) data.skip(5);
}
