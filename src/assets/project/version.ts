import type { Version } from '../../changes/versions.js';
import { attempt, isFile } from '../../common/files.js';
import { AssetError } from '../error.js';
import type { Entry } from './listing.js';
import { Project } from './project.js';
import { bytesOf, decode, guidIn, isMeta } from './text.js';

/** A project with some files as they were or will be. The rest, and the tables about it, are the disk's. */
export class ProjectVersion extends Project {
  private pathsByGuid?: Map<string, string>;

  constructor(
    private readonly onDisk: Project,
    private readonly files: Version,
  ) {
    super(onDisk.root);
  }

  override get entries(): Entry[] {
    return this.onDisk.entries;
  }

  override get knowsEveryGuid(): boolean {
    return this.onDisk.knowsEveryGuid;
  }

  /** Undefined unless this version has such a file. */
  entryAt(path: string): Entry | undefined {
    const [file, version] = [this.fileOf(path), this.files.get(path)];
    if (version === null || (!version && !isFile(file))) return undefined;
    return { path, file, isFolder: false, read: version?.read };
  }

  guidAt(path: string): string | undefined {
    const meta = this.entryAt(`${path}.meta`);
    return meta && attempt(() => guidIn(decode(bytesOf(meta))), AssetError);
  }

  override byGuid(guid: string): Entry | undefined {
    const path = this.otherGuids().get(guid.toLowerCase());
    if (path) return this.entryAt(path) ?? { path, file: this.fileOf(path), isFolder: false };
    const entry = this.onDisk.byGuid(guid);
    if (!entry || this.files.has(`${entry.path}.meta`)) return undefined;
    return this.files.has(entry.path) ? this.entryAt(entry.path) : entry;
  }

  private otherGuids(): Map<string, string> {
    const paths = (): string[] => [...this.files.keys()].filter(isMeta).map((meta) => meta.slice(0, -'.meta'.length));
    return (this.pathsByGuid ??= new Map(paths().map((path) => [this.guidAt(path) ?? '', path])));
  }
}
