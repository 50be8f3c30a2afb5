import path from 'node:path';
import fs from 'fs-extra';
import { fold } from '../../common/fold.js';
import { addTo } from '../../common/groups.js';
import { nearNames } from '../../common/near-names.js';
import { canonical } from '../../editor/project.js';
import { attempt, listFolder } from '../../common/files.js';
import { whenFree } from '../../common/held-files.js';
import { ambiguous, AssetError, AssetSyntaxError, notFound, refuse } from '../error.js';
import { parseAsset, whyUnreadable, type Asset } from '../yaml/asset.js';
import { conflictMarker } from '../yaml/parser.js';
import { listEntries, outsidePackages, type Entry } from './listing.js';
import { bytesOf, decode, guidIn, isGuid, isMeta, isSerializedName, isUnityYaml } from './text.js';

export const ownFolders = ['Assets', 'Packages', 'ProjectSettings'];

/** A project's files as they are during one request. Each table is built when it is first needed. */
export class Project {
  private readonly folders = new Map<string, Map<string, string[]>>();
  private listed?: Entry[];
  private own?: Map<string, Entry[]>;
  private packaged?: Map<string, Entry[]>;
  private packages?: ReturnType<typeof outsidePackages>;

  constructor(readonly root: string) {}

  get entries(): Entry[] {
    return (this.listed ??= ownFolders.flatMap((name) => listEntries(this.fileOf(name), name)));
  }

  /** Whether a GUID that is found nowhere is missing, and not in a package that Unity has yet to fetch. */
  get knowsEveryGuid(): boolean {
    return (this.packages ??= outsidePackages(this.root)).areAllHere;
  }

  /** Those of its own assets. */
  get guids(): Iterable<string> {
    return this.ownGuids().keys();
  }

  fileOf(assetPath: string): string {
    return path.join(this.root, assetPath);
  }

  /** A caller's path, relative to the project, with forward slashes, and spelled as on the disk as far as it exists. */
  relative(given: string): string {
    return this.relativeAsGiven(given)
      .split('/')
      .reduce((folder, name) => {
        const names = this.namesIn(folder);
        // An asset that is gone is still known by its .meta file.
        const alike = names.get(fold(name)) ?? names.get(fold(`${name}.meta`))?.map((meta) => meta.slice(0, -5)) ?? [];
        const paths = (alike.includes(name) ? [name] : alike).map((each) => path.posix.join(folder, each));
        if (paths.length > 1) ambiguous(`${paths.length} assets match '${given}'. Pass a path.`, paths);
        return paths[0] ?? (name && path.posix.join(folder, name));
      }, '');
  }

  /** For the history's paths, in which a change of letter case is a change. */
  relativeAsGiven(given: string): string {
    const file = path.resolve(this.root, given.replaceAll('\\', '/'));
    const real = canonical(this.root);
    const inside = [path.relative(this.root, file), path.relative(real, file), path.relative(real, canonical(file))]
      .map((relative) => relative.split(path.sep).join('/'))
      .find((relative) => relative.split('/')[0] !== '..' && !path.isAbsolute(relative));
    if (inside !== undefined) return inside;
    throw new AssetError('outside_project', `${given} is not in the project ${this.root}.`);
  }

  /** An existing file or folder, by path, by GUID, or by a file name that only one asset has. */
  locate(given: string): Entry {
    const found = this.tryLocate(given);
    if (found) return found;
    const names = this.entries.filter((entry) => !isMeta(entry.path)).map((entry) => path.basename(entry.path));
    const hint = nearNames(path.basename(given), names);
    notFound(`The project has no '${given}'. Give a path such as Assets/A.prefab.${hint}`);
  }

  tryLocate(given: string): Entry | undefined {
    if (isGuid(given)) return this.byGuid(given);
    const relative = this.relative(given);
    const file = this.fileOf(relative);
    const stats = attempt(() => fs.statSync(file));
    if (stats?.isFile() || stats?.isDirectory()) return { path: relative, file, isFolder: stats.isDirectory() };
    if (fs.existsSync(`${file}.meta`)) return { path: relative, file, isFolder: false };

    const isSought = (path: string): boolean => `/${fold(path)}`.endsWith(`/${fold(relative)}`);
    const isMatch = ({ path }: Entry): boolean =>
      isSought(path) || (!isMeta(path) && isSought(path.replace(/\.[^./]+$/, '')));
    const inPackages = relative.startsWith('Packages/') ? [...this.packageGuids().values()].flat() : [];
    const known = [...this.entries, ...[...this.ownGuids().values()].flat(), ...inPackages];
    const matches = [...new Map(known.filter(isMatch).map((entry) => [entry.path, entry])).values()];
    if (matches.length <= 1) return matches[0];
    const candidates = matches.map((match) => match.path);
    ambiguous(`${matches.length} assets match '${given}'. Pass a path.`, candidates);
  }

  byGuid(guid: string): Entry | undefined {
    return (this.ownGuids().get(guid.toLowerCase()) ?? this.packageGuids().get(guid.toLowerCase()))?.[0];
  }

  /** The project's own .meta files that have this GUID: one, if all is well. */
  metasWith(guid: string): string[] {
    return (
      this.ownGuids()
        .get(guid)
        ?.map((entry) => `${entry.path}.meta`) ?? []
    );
  }

  guidOf(entry: Entry): string {
    const guid = guidOfMeta(isMeta(entry.file) ? entry.file : `${entry.file}.meta`);
    if (guid) return guid;
    const next = 'Restore it from version control, or let Unity import the asset.';
    notFound(`${entry.path} has no .meta file with a GUID. ${next}`);
  }

  /** By their folded forms: Unity ignores letter case, even where the disk does not. */
  private namesIn(folder: string): Map<string, string[]> {
    const known = this.folders.get(folder);
    if (known) return known;
    const names = new Map<string, string[]>();
    this.folders.set(folder, names);
    for (const name of listFolder(this.fileOf(folder))) addTo(names, fold(name), name);
    return names;
  }

  private ownGuids(): Map<string, Entry[]> {
    return (this.own ??= indexGuids(this.entries));
  }

  private packageGuids(): Map<string, Entry[]> {
    const { folders } = (this.packages ??= outsidePackages(this.root));
    this.packaged ??= indexGuids([...folders].flatMap(([name, folder]) => listEntries(folder, `Packages/${name}`)));
    return this.packaged;
  }
}

function guidOfMeta(file: string): string | undefined {
  return attempt(() => guidIn(decode(whenFree(file, () => fs.readFileSync(file)))));
}

function indexGuids(entries: Entry[]): Map<string, Entry[]> {
  const folders = new Set(entries.filter((entry) => entry.isFolder).map((entry) => entry.path));
  const index = new Map<string, Entry[]>();
  for (const meta of entries) {
    const guid = isMeta(meta.path) ? guidOfMeta(meta.file) : undefined;
    const [assetPath, file] = [meta.path.slice(0, -5), meta.file.slice(0, -5)];
    if (guid) addTo(index, guid, { path: assetPath, file, isFolder: folders.has(assetPath) });
  }
  return index;
}

/** Opens a serialized file, or says what it is instead. */
export function openAsset(entry: Entry, text?: string): Asset {
  if (entry.isFolder) refuse(`${entry.path} is a folder. Give a file in it.`);
  text ??= decode(bytesOf(entry));
  const unreadable = whyUnreadable(text);
  const toMeta = `Its import settings are in ${entry.path}.meta.`;
  if (!isSerializedName(entry.path) && !isUnityYaml(text) && unreadable?.code !== 'lfs_pointer') {
    const [code, kind] = unreadable?.code === 'binary_asset' ? [unreadable.code, 'binary'] : ['invalid_asset', 'text'];
    throw new AssetError(code, `${entry.path} is a ${kind} file that Unity imports, not its YAML. ${toMeta}`);
  }
  if (unreadable) throw new AssetError(unreadable.code, `${entry.path} is ${unreadable.what}`);
  if (text.includes('<<<<<<<') && conflictMarker.test(text))
    throw new AssetError('merge_conflict', `${entry.path} has conflict markers. Run "asset resolve" on it first.`);
  if (!isMeta(entry.path) && !isUnityYaml(text))
    throw new AssetError('invalid_asset', `${entry.path} does not begin with Unity's %YAML and %TAG lines.`);
  if (text.trim() === '')
    throw new AssetError('invalid_asset', `${entry.path} is empty. Restore it from version control.`);
  return inFile(entry.path, () => parseAsset(text));
}

/** Names the file in a syntax error. */
export function inFile<T>(assetPath: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof AssetSyntaxError ? new AssetError(error.code, `${assetPath}: ${error.message}`) : error;
  }
}
