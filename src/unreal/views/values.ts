import { Export, isProperties, PackageObject, Undecoded, type Properties, type Value } from '../package/model.js';
import type { Uasset } from '../package/uasset.js';
import { memberName, uniqueNames } from './names.js';

export type Shown = Record<string, unknown>;

/** What only the editor's windows and caches use. The part `exports` shows it. */
const bookkeeping =
  /Guid$|^(MaterialExpressionEditor[XY]|NodePos[XY]|ThumbnailInfo|bExpandedInDesigner|LastEditedDocuments)$/;
const maxInlined = 6;
const maxBytesShown = 256;

/** Turns a package's values into JSON. An object appears once, inside its owner, and elsewhere by name or path. */
export class ValueView {
  readonly shown = new Set<Export>();

  constructor(
    readonly asset: Uasset,
    private readonly options: { isRaw?: boolean; enumLabels?: Map<string, string> } = {},
  ) {}

  /** A user enum's entry under its label, where that is known. */
  labelled(text: string): string {
    return this.options.enumLabels?.get(text) ?? text;
  }

  properties(entry: Export, omitted: string[] = [], depth = 0): Shown {
    this.shown.add(entry);
    const { properties, undecoded } = this.asset.read(entry);
    const kept = Object.fromEntries(Object.entries(properties).filter(([name]) => !omitted.includes(name)));
    return { ...this.members(kept, entry, depth), ...(undecoded && { '(undecoded)': undecoded }) };
  }

  object(entry: Export, omitted: string[] = [], depth = 0): Shown {
    return { class: entry.className, ...this.properties(entry, omitted, depth) };
  }

  value(value: Value | undefined, owner?: Export, depth = 0): unknown {
    if (typeof value === 'string') return this.labelled(value);
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.value(item, owner, depth));
    if (isProperties(value)) return this.members(value, owner, depth);
    if (value instanceof Undecoded) return value.toJSON();
    if (!(value instanceof PackageObject)) return value.length > maxBytesShown ? `(${value.length} bytes)` : [...value];
    const isOwned = value instanceof Export && owner !== undefined && value.outer === owner;
    const isSibling = value.outer !== undefined && value.outer === owner?.outer;
    if (this.options.isRaw || !(isOwned || isSibling)) return value.path;
    if (!isOwned || this.shown.has(value) || depth >= maxInlined) return value.name;
    return { name: value.name, ...this.object(value, [], depth + 1) };
  }

  private members(properties: Properties, owner: Export | undefined, depth: number): Shown {
    const unique = uniqueNames();
    const isNoise = ([name, value]: [string, unknown]): boolean =>
      value === undefined || (!this.options.isRaw && owner !== undefined && isBookkeeping(name, owner));
    const entries = Object.entries(properties).filter((entry) => !isNoise(entry));
    return Object.fromEntries(
      entries.map(([name, value]) => [
        this.options.isRaw ? name : unique(memberName(name)),
        this.value(value, owner, depth),
      ]),
    );
  }
}

/** A class's defaults and a data asset hold the user's own variables, whatever they are called. */
function isBookkeeping(name: string, owner: Export): boolean {
  return bookkeeping.test(name) && (!name.endsWith('Guid') || /^(Material|AnimGraph|Texture)/.test(owner.className));
}

/** Leaves out the sections that are empty. */
export function sections(all: Shown): Shown {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(all).filter(([, value]) => !isEmpty(value)));
}

/** A shown value on one line, with bare keys. It is empty if the value holds nothing. */
export function compact(shown: unknown): string {
  return (JSON.stringify(shown, withoutEmpty) ?? '').replace(/(?<=[{,])"(\w+)":/g, '$1: ');
}

/** Drops what holds nothing, such as the links of an animation node, which its pins show. */
function withoutEmpty(_: string, value: unknown): unknown {
  const isEmpty = (each: unknown): boolean =>
    each === null ||
    each === 'None' ||
    (typeof each === 'object' && Object.entries(each).every(([name, inner]) => /LinkID$/.test(name) || isEmpty(inner)));
  return isEmpty(value) ? undefined : value;
}
