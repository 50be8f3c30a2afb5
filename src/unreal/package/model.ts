/** An import or an export. A property that points at an object holds one. In JSON it is its path. */
export class PackageObject {
  name = '';
  className = '';
  outer?: PackageObject;

  /** Such as `/Script/Engine.Actor` for an import, and `BP_Door.EventGraph` for an export. */
  get path(): string {
    return this.outer ? `${this.outer.path}.${this.name}` : this.name;
  }

  toJSON(): unknown {
    return this.path;
  }
}

export class Export extends PackageObject {
  class?: PackageObject;
  isAsset = false;
  isClassDefault = false;
  offset = 0;
  size = 0;
  /** Where the tagged properties start, from `offset`. */
  propertiesStart = 0;
}

/** Stands for a value that could not be read. */
export class Undecoded {
  constructor(
    readonly type: string,
    readonly size: number,
  ) {}

  toJSON(): string {
    return `(undecoded ${this.type}, ${this.size} bytes)`;
  }
}

export type Value = null | boolean | number | string | Uint8Array | PackageObject | Undecoded | Value[] | Properties;

/** Unreal leaves out the values that equal their defaults. */
export interface Properties {
  [name: string]: Value | undefined;
}

export type PinType = {
  category: string;
  subCategory: string;
  object: PackageObject | null;
  container?: string;
  /** For a map. */
  valueType?: PinType;
};

export interface PinLink {
  node: PackageObject | null;
  pin: string;
}

export interface Pin {
  /** Unique within its node. */
  id: string;
  name: string;
  label: string;
  isOutput: boolean;
  type: PinType;
  value: string | PackageObject;
  /** The value that the node came with. */
  initialValue: string;
  links: PinLink[];
  isSplit: boolean;
  isHidden: boolean;
  isAdvanced: boolean;
  isOrphaned: boolean;
}

/** What an export holds. Beside `properties`, each member belongs to one kind of class. */
export interface Body {
  properties: Properties;
  pins?: Pin[];
  rows?: [name: string, row: Value][];
  enumerators?: [name: string, value: number | string][];
  target?: PackageObject | null;
  /** Why the rest of the export could not be read. */
  undecoded?: string;
}

export function isProperties(value: Value | undefined): value is Properties {
  const isObject = typeof value === 'object' && value !== null;
  return isObject && Object.getPrototypeOf(value) === Object.prototype;
}

export const asProperties = (value: Value | undefined): Properties => (isProperties(value) ? value : {});
export const asList = (value: Value | undefined): Value[] => (Array.isArray(value) ? value : []);
export const asText = (value: Value | undefined): string => (typeof value === 'string' ? value : '');
export const asNumber = (value: Value | undefined): number => (typeof value === 'number' ? value : 0);
export const asExports = (value: Value | undefined): Export[] => asList(value).filter((item) => item instanceof Export);
