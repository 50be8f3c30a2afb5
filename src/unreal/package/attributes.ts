import { Cursor, FormatError } from './cursor.js';
import { Undecoded, type Properties, type Value } from './model.js';

const text = (data: Cursor): string =>
  data.bytes.toString('utf16le', data.skip(data.left), data.end).replace(/\0$/, '');

/** By the engine's EAttributeTypes. */
const readers: Record<number, (data: Cursor) => Value> = {
  1: (data) => data.u8() !== 0,
  6: (data) => data.f64(),
  8: (data) => data.f32(),
  12: (data) => data.i32(),
  13: (data) => data.i64(),
  16: text,
  18: text,
  21: (data) => data.u8(),
  34: text,
};

/** A node of the Interchange importer has no properties, but an index of attributes and then their bytes. */
export function readAttributes(data: Cursor): Properties {
  data.skip(12);
  const index = data.list(() => {
    const entry = { name: data.string(), offset: Number(data.i64()), size: Number(data.i64()), type: data.i32() };
    data.skip(20);
    return entry;
  });
  const storage = data.bytes.subarray(data.skip(Number(data.i64())), data.at);
  const fits = index.every(({ offset, size }) => offset >= 0 && size >= 0 && offset + size <= storage.length);
  if (!fits || index.reduce((sum, { size }) => sum + size, 0) > storage.length)
    throw new FormatError('the attributes do not fit');
  return Object.fromEntries(
    index.map(({ name, offset, size, type }) => [
      name,
      readers[type]?.(new Cursor(storage, offset, offset + size)) ?? new Undecoded(`attribute of type ${type}`, size),
    ]),
  );
}
