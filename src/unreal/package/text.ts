import { FormatError } from './cursor.js';
import type { PackageCursor } from './package-cursor.js';

const maxDepth = 16;

/** Localizable text, as its source string. A format is followed by its arguments. */
export function readText(data: PackageCursor, depth = 0): string {
  if (depth > maxDepth) throw new FormatError('text is nested too deeply');
  const inner = (): string => readText(data, depth + 1);
  const argument = (): string | number => {
    const kind = data.i8();
    if (kind === 0 || kind === 1) return data.i64(kind === 0);
    if (kind === 2) return data.f32();
    if (kind === 3) return data.f64();
    if (kind === 4) return inner();
    throw new FormatError(`a text argument is of unknown kind ${kind}`);
  };
  data.skip(4);
  const history = data.i8();
  switch (history) {
    case -1:
      return data.versions.editor >= 32 && data.bool() ? data.string() : '';
    case 0: {
      data.skipString();
      data.skipString();
      const source = data.string();
      if (data.versions.fortnite >= 260) data.skipString();
      return source;
    }
    case 1:
    case 3:
      return fill(inner(), new Map(data.list(() => [data.string(), argument()])));
    case 2:
      return fill(inner(), new Map(data.list((index) => [String(index), argument()])));
    case 4:
    case 5:
    case 6: {
      const currency = history === 6 ? `${data.string()} ` : '';
      const number = argument();
      if (data.bool()) data.skip(data.versions.editor >= 21 ? 25 : 21);
      data.skipString();
      return history === 5 ? `${Number(number) * 100}%` : `${currency}${number}`;
    }
    case 10: {
      const text = inner();
      return data.u8() === 0 ? text.toLowerCase() : text.toUpperCase();
    }
    case 11:
      return `LOCTABLE(${data.name()}, ${data.string()})`;
    default:
      throw new FormatError(`text is of unknown kind ${history}`);
  }
}

/** Each argument is filled in once, so that nested formats cannot multiply. */
function fill(format: string, values: Map<string, string | number>): string {
  return format.replace(/\{([^{}]*)\}/g, (placeholder, name: string) => {
    const value = values.get(name);
    values.delete(name);
    return String(value ?? placeholder);
  });
}
