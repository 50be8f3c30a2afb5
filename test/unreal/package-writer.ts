/** Writes small editor packages in the layout of Unreal 4.27 or 5.4, whose property tags differ. */

export type Bytes = Buffer | Bytes[];
export type Engine = '4.27' | '5.4';

const join = (bytes: Bytes): Buffer => (Array.isArray(bytes) ? Buffer.concat(bytes.map(join)) : bytes);
export const zeros = (length: number) => Buffer.alloc(length);
export const u8 = (value: number) => Buffer.of(value);
export const i32 = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
export const i64 = (value: number | bigint) => Buffer.from(BigInt64Array.of(BigInt(value)).buffer);
export const f32 = (...values: number[]) => Buffer.from(Float32Array.from(values).buffer);
export const list = (items: Bytes[]): Bytes => [i32(items.length), items];

export function str(text: string): Bytes {
  if (text === '') return i32(0);
  const isWide = Buffer.byteLength(text) > text.length;
  return [i32((text.length + 1) * (isWide ? -1 : 1)), Buffer.from(`${text}\0`, isWide ? 'utf16le' : 'latin1')];
}

const tag = i32(0x9e2a83c1);
// Framework, Blueprints, Core, Editor and Release.
const customVersions = { 0xcffc743f: 37, 0xb0d832e4: 10, 0x375ec13c: 4, 0xe4b068ed: 40, 0x9c54d522: 43 };

export class PackageWriter {
  readonly soft: string[] = [];
  flags = 0;
  private readonly names = new Map<string, number>();
  private readonly imports: Bytes[] = [];
  private readonly imported = new Map<string, number>();
  private readonly exports: { name: string; type: number; outer: number; isDefault: boolean; body: Bytes }[] = [];
  private readonly isNew: boolean;

  constructor(engine: Engine = '5.4') {
    this.isNew = engine === '5.4';
  }

  name(text: string): Bytes {
    if (!this.names.has(text)) this.names.set(text, this.names.size);
    return i32(this.names.get(text)!, 0);
  }

  /** `path` is a package, or `package.Object`, and so on. */
  import(path: string, className = 'Class'): number {
    if (this.imported.has(path)) return this.imported.get(path)!;
    const [, owner = path, object] = /^(.*)\.(.*)$/.exec(path) ?? [];
    const outer = object ? this.import(owner) : 0;
    const type = [this.name('/Script/CoreUObject'), this.name(object ? className : 'Package')];
    this.imports.push([type, i32(outer), this.name(object ?? owner), this.name('None'), zeros(this.isNew ? 4 : 0)]);
    return this.imported.set(path, -this.imports.length).get(path)!;
  }

  /** `type` is an engine class, or the index of an exported one. */
  export(name: string, type: string | number, outer = 0): number {
    const index = typeof type === 'string' ? this.import(`/Script/Engine.${type}`) : type;
    this.exports.push({ name, type: index, outer, isDefault: name.startsWith('Default__'), body: [] });
    this.fill(this.exports.length, []);
    return this.exports.length;
  }

  fill(index: number, properties: Bytes[], classData: Bytes = []): void {
    this.exports[index - 1].body = [zeros(this.isNew ? 1 : 0), this.tagged(properties), i32(0), classData];
  }

  /** For a class that stores no properties. */
  fillRaw(index: number, body: Bytes): void {
    this.exports[index - 1].body = body;
  }

  tagged(properties: Bytes[]): Bytes {
    return [properties, this.name('None')];
  }

  /** `type` is such as `Int`, `Struct Vector` or `Map Name Int`. */
  property(name: string, type: string, value: Bytes): Bytes {
    const [kind, ...inner] = type.split(' ');
    const parts = inner.map((part) => this.name(kind === 'Struct' ? part : `${part}Property`));
    const head = [this.name(name), this.name(`${kind}Property`)];
    const size = join(value).length;
    if (this.isNew) return [head, list(parts.map((part) => [part, i32(0)])), i32(size), u8(0), value];
    return [head, i32(size, 0), parts, zeros(kind === 'Struct' ? 16 : 0), u8(0), value];
  }

  structs(name: string, struct: string, items: Bytes[]): Bytes {
    if (!this.isNew)
      return this.property(name, 'Array Struct', [i32(items.length), this.property(name, `Struct ${struct}`, items)]);
    const type = [this.name('ArrayProperty'), i32(1), this.name('StructProperty'), i32(1), this.name(struct), i32(0)];
    return [this.name(name), type, i32(join(list(items)).length), u8(0), list(items)];
  }

  bytes(): Buffer {
    const { isNew, exports } = this;
    const soft = this.soft.map((name) => this.name(name));
    const bodies = exports.map(({ body }) => join(body));
    const exportNames = exports.map(({ name }) => this.name(name));
    const names = [...this.names.keys()].map((name) => [str(name), i32(0)]);
    const header = (offsets: number[]): Buffer[] => {
      const [, namesAt, importsAt, exportsAt, softAt, registryAt, end] = offsets;
      let at = end;
      const rows = exports.map(({ type, outer, isDefault }, index) => [
        [i32(type, 0, 0, outer), exportNames[index], i32(isDefault ? 0x10 : 0)],
        [i64(bodies[index].length), i64((at += bodies[index].length) - bodies[index].length)],
        [zeros(isNew ? 24 : 36), i32(index === 0 ? 1 : 0), zeros(isNew ? 40 : 20)],
      ]);
      const summary = [
        [tag, isNew ? i32(-8, 864, 522, 1012, 0) : i32(-7, 864, 522, 0)],
        list(Object.entries(customVersions).map(([key, version]) => i32(Number(key), 0, 0, 0, version))),
        [i32(end), str('None'), i32(this.flags, names.length, namesAt), zeros(isNew ? 20 : 12)],
        i32(rows.length, exportsAt, this.imports.length, importsAt, 0, soft.length, softAt, 0, 0),
        [zeros(36), Buffer.from(Uint16Array.from(isNew ? [5, 4, 0] : [4, 27, 0]).buffer), zeros(8 + 14 + 16)],
        [i32(registryAt), i64(at), zeros(32)],
      ];
      return [summary, names, this.imports, rows, soft, zeros(12)].map(join);
    };
    const offsets = header([0, 0, 0, 0, 0, 0, 0]).reduce((all, part) => [...all, all.at(-1)! + part.length], [0]);
    return join([header(offsets), bodies, tag]);
  }
}
