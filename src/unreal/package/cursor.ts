/** The bytes are not what the format says. It costs the property, export or file that was being read. */
export class FormatError extends Error {}

/** Reads little-endian values, and never past `end`. */
export class Cursor {
  private readonly view: DataView;

  constructor(
    readonly bytes: Buffer,
    public at = 0,
    public end = bytes.length,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get left(): number {
    return this.end - this.at;
  }

  /** Returns the position from before the skip. */
  skip(length: number): number {
    const { at } = this;
    if (length < 0 || at < 0 || at + length > this.end) throw new FormatError(`data ends early at byte ${at}`);
    this.at += length;
    return at;
  }

  i8(): number {
    return this.view.getInt8(this.skip(1));
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  i16(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  /** Decimal text where a number would lose digits. */
  i64(isSigned = true): number | string {
    const at = this.skip(8);
    const value = isSigned ? this.view.getBigInt64(at, true) : this.view.getBigUint64(at, true);
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }

  /** The short decimal that was typed: 0.1, not 0.10000000149. */
  f32(): number {
    const value = this.view.getFloat32(this.skip(4), true);
    if (Number.isInteger(value)) return value;
    const short = Number(value.toPrecision(7));
    return Math.fround(short) === value ? short : Number(value.toPrecision(9));
  }

  f64(): number {
    return this.view.getFloat64(this.skip(8), true);
  }

  bool(): boolean {
    const value = this.u32();
    if (value > 1) throw new FormatError(`no boolean at byte ${this.at - 4}`);
    return value === 1;
  }

  guid(): string {
    const at = this.skip(16);
    return Buffer.from(this.bytes.subarray(at, at + 16))
      .swap32()
      .toString('hex')
      .toUpperCase();
  }

  /** A cheap stand-in for a guid that is only compared. */
  guidKey(): string {
    return this.bytes.toString('latin1', this.skip(16), this.at);
  }

  string(): string {
    const length = this.i32();
    if (length === 0) return '';
    if (length > 0) return this.bytes.toString('latin1', this.skip(length), this.at - 1);
    return this.bytes.toString('utf16le', this.skip(-2 * length), this.at - 2);
  }

  skipString(): void {
    const length = this.i32();
    this.skip(length < 0 ? -2 * length : length);
  }

  list<T>(item: (index: number) => T, count = this.i32()): T[] {
    if (count < 0 || count > this.left) throw new FormatError(`a count of ${count} does not fit at byte ${this.at}`);
    const items: T[] = [];
    for (let index = 0; index < count; index++) items.push(item(index));
    return items;
  }
}
