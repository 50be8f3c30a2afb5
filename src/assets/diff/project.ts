import type { Change } from '../../changes/change.js';
import type { Comparison } from '../../changes/reply.js';
import { differingPaths, type Version } from '../../changes/versions.js';
import { attempt } from '../../common/files.js';
import { Refusal } from '../../queue/refusal.js';
import { Library } from '../objects/graph.js';
import type { Entry } from '../project/listing.js';
import type { Project } from '../project/project.js';
import { bytesOf, headOf, isMeta, isSerializedName, isUnityYaml } from '../project/text.js';
import { isMedia } from '../project/users.js';
import { ProjectVersion } from '../project/version.js';
import { compareFile } from './file.js';
import type { Pair } from './narrow.js';

interface Options {
  isWanted?: (path: string) => boolean;
  showsNoise?: boolean;
}

/** What happened to a project's assets between two of its versions. An asset and its .meta file count as one. */
export function compareVersions(project: Project, versions: Pair<Version>, options: Options = {}): Comparison {
  return new ProjectDiff(project, versions, options).compare();
}

class ProjectDiff {
  private readonly projects: Pair<ProjectVersion>;
  private readonly differing: Set<string>;
  private libraries: Pair<Library>;

  constructor(
    project: Project,
    [before, after]: Pair<Version>,
    private readonly options: Options,
  ) {
    this.projects = [new ProjectVersion(project, before), new ProjectVersion(project, after)];
    this.differing = new Set(differingPaths(before, after));
    this.libraries = this.newLibraries();
  }

  compare(): Comparison {
    const { isWanted = () => true } = this.options;
    const paths = new Set([...this.differing].map((path) => (isMeta(path) ? path.slice(0, -'.meta'.length) : path)));
    const origins = this.originsOf([...paths]);
    const left = new Set(origins.values());
    const comparison: Comparison = { changes: [], resaved: [] };
    for (const path of paths) {
      const from = origins.get(path) ?? (left.has(path) ? undefined : path);
      if (!isWanted(path) && !(from && isWanted(from))) continue;
      const isReplaced = origins.has(path) && !left.has(path) && this.projects[0].entryAt(path);
      if (isReplaced) comparison.changes.push({ kind: 'deleted', path });
      const changes = this.ofAsset(from, path);
      for (const change of changes) comparison.changes.push(change);
      if (changes.length === 0 && from && this.projects[0].entryAt(from) && this.projects[1].entryAt(path))
        comparison.resaved.push(path);
    }
    return comparison;
  }

  /** The earlier paths of the assets that moved, which kept their GUIDs. */
  private originsOf(paths: string[]): Map<string, string> {
    const guids = paths
      .filter((path) => this.differing.has(`${path}.meta`))
      .map((path) => ({ path, old: this.projects[0].guidAt(path), current: this.projects[1].guidAt(path) }))
      .filter(({ old, current }) => old !== current);
    const homes = new Map(guids.flatMap(({ path, old }) => (old ? [[old, path]] : [])));
    return new Map(
      guids.flatMap(({ path, current = '' }) => (homes.has(current) ? [[path, homes.get(current) ?? '']] : [])),
    );
  }

  private ofAsset(from: string | undefined, path: string): Change[] {
    const entries = (suffix: string): Pair<Entry | undefined> => [
      from === undefined ? undefined : this.projects[0].entryAt(from + suffix),
      this.projects[1].entryAt(path + suffix),
    ];
    const [[before, after], [oldMeta, meta]] = [entries(''), entries('.meta')];
    if (!before !== !after) return [{ kind: after ? 'created' : 'deleted', path }];
    const isMoved = from !== path;
    const changes: Change[] = isMoved && before ? [{ kind: 'moved', path, from }] : [];
    // A folder is only its .meta file, and the files in it tell what became of it.
    if (before && !oldMeta !== !meta) changes.push({ kind: meta ? 'created' : 'deleted', path: `${path}.meta` });
    const contents =
      before && after && (isMoved || this.differing.has(path)) ? this.ofContents([before, after], path) : [];
    const settings =
      oldMeta && meta && (isMoved || this.differing.has(meta.path)) ? this.ofContents([oldMeta, meta], path) : [];
    // A move renames the main object too.
    return [...changes, ...contents.filter((change) => !(isMoved && isNamedAfterFile(change, path))), ...settings];
  }

  private ofContents([before, after]: Pair<Entry>, file: string): Change[] {
    const { path } = after;
    if (!isSerialized(before, after))
      return before.path === path || !isSameContent(before, after) ? [{ kind: 'modified', path }] : [];
    if (this.libraries.some((library) => library.isLarge)) this.libraries = this.newLibraries();
    const [old, current] = this.libraries;
    try {
      const changes = compareFile(
        [
          { library: old, entry: before },
          { library: current, entry: after },
        ],
        this.options.showsNoise,
      );
      return changes.map(({ kind, ...change }) => ({ kind, file, ...change }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (before.path !== path && attempt(() => isSameContent(before, after), Refusal)) return [];
      return [{ kind: 'modified', path, note: `not compared: ${error.message}` }];
    }
  }

  private newLibraries(): Pair<Library> {
    return [new Library(this.projects[0]), new Library(this.projects[1])];
  }
}

function isSerialized(before: Entry, after: Entry): boolean {
  if (isSerializedName(after.path)) return true;
  if (isMedia(after.path) || /\.cs$/i.test(after.path)) return false;
  return isUnityYaml(attempt(() => headOf(after.read ? before : after), Refusal) ?? '');
}

function isSameContent(before: Entry, after: Entry): boolean {
  const [old, current] = [before, after].map((entry) => bytesOf(entry).toString('latin1').replaceAll('\r\n', '\n'));
  return old === current;
}

function isNamedAfterFile({ kind, path }: Change, file: string): boolean {
  return kind === 'renamed' && file.replace(/\.[^./]+$/, '').endsWith(`/${path}`);
}
