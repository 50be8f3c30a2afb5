import { Cursor, FormatError } from './cursor.js';
import type { Export, PackageObject } from './model.js';
import type { Versions } from './summary.js';

/** Also reads the values that are indices into a package's tables. */
export class PackageCursor extends Cursor {
  names: string[] = [];
  imports: PackageObject[] = [];
  exports: Export[] = [];
  softPaths: string[] = [];

  constructor(
    bytes: Buffer,
    readonly versions: Versions,
  ) {
    super(bytes);
  }

  name(): string {
    const text = this.names[this.i32()];
    const number = this.i32();
    if (text === undefined || number < 0) throw new FormatError(`no name at byte ${this.at - 8}`);
    return number === 0 ? text : `${text}_${number - 1}`;
  }

  /** Pins kept their names as strings until 4.19. */
  pinName(): string {
    return this.versions.framework >= 31 ? this.name() : this.string();
  }

  object(): PackageObject | null {
    return this.objectAt(this.i32());
  }

  objectAt(index: number): PackageObject | null {
    if (index === 0) return null;
    const object = index > 0 ? this.exports[index - 1] : this.imports[-index - 1];
    if (!object) throw new FormatError(`there is no object ${index}`);
    return object;
  }

  /** A float before Unreal 5, and a double since. */
  real(): number {
    return this.versions.ue5 >= 1004 ? this.f64() : this.f32();
  }

  softPath(): string {
    if (this.softPaths.length === 0) return this.spelledSoftPath();
    const path = this.softPaths[this.i32()];
    if (path === undefined) throw new FormatError(`no soft path at byte ${this.at - 4}`);
    return path;
  }

  spelledSoftPath(): string {
    if (this.versions.ue4 < 514) return this.string();
    const names = this.versions.ue5 >= 1007 ? [this.name(), this.name()] : [this.name()];
    const asset = names.filter((name) => name !== 'None').join('.');
    const inner = this.versions.fortnite >= 192 ? this.utf8() : this.string();
    return inner ? `${asset}:${inner}` : asset;
  }

  private utf8(): string {
    return this.bytes.toString('utf8', this.skip(this.i32()), this.at);
  }
}
