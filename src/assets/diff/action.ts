import path from 'node:path';
import { replyOf, type Compared } from '../../changes/reply.js';
import { differingPaths, isWithin, rangeOf, versionInGit, type Version } from '../../changes/versions.js';
import { isFile } from '../../common/files.js';
import { failure, success, type Envelope } from '../../queue/envelope.js';
import { errorOf } from '../../queue/refusal.js';
import { refuse } from '../error.js';
import { Library } from '../objects/graph.js';
import type { Paging } from '../../queue/page.js';
import { defaultMaxBytes, type AssetParams } from '../params.js';
import type { Entry } from '../project/listing.js';
import { ownFolders, Project } from '../project/project.js';
import { compareFile } from './file.js';
import type { Pair } from './narrow.js';
import { compareVersions } from './project.js';

export function diffAssets({ project }: Library, params: AssetParams & Paging): Record<string, unknown> {
  const [before, after] = [params.from, params.to].map((given) =>
    given && isFile(path.resolve(project.root, given)) ? project.locate(given) : undefined,
  );
  if (before && after) return replyOf(ofTwoFiles(project, [before, after], params.all), params);
  const lone = before ?? after;
  if (lone) refuse(`Give two files, or revisions. To see what changed in ${lone.path}, pass it as 'path'.`);
  return replyOf(ofRevisions(project, params), params);
}

/** For a person at a terminal, whose files may be anywhere. The project names what they refer to. */
export function diffFiles(
  root: string,
  files: Pair<string>,
  params: Omit<AssetParams, 'action'>,
  shownAs?: string,
): Envelope {
  const name = { id: '', command: 'asset' };
  const entries = files.map((file) => ({
    path: shownAs ?? file,
    file: path.resolve(file),
    isFolder: false,
  })) as Pair<Entry>;
  try {
    const compared = ofTwoFiles(new Project(root), entries, params.all);
    return success(name, replyOf(compared, { ...params, maxBytes: params.maxBytes ?? defaultMaxBytes }));
  } catch (error) {
    return failure(name, errorOf(error));
  }
}

function ofTwoFiles(project: Project, [before, after]: Pair<Entry>, showsNoise?: boolean): Compared {
  const library = new Library(project);
  const changes = compareFile(
    [
      { library, entry: before },
      { library, entry: after },
    ],
    showsNoise,
  );
  return {
    from: before.path,
    to: after.path,
    changes: changes.map(({ kind, ...change }) => ({ kind, file: after.path, ...change })),
    resaved: [],
  };
}

function ofRevisions(project: Project, params: AssetParams): Compared {
  const { from, to } = rangeOf(project.root, params.from, params.to);
  const versions: Pair<Version> = [
    versionInGit(project.root, from, ownFolders),
    versionInGit(project.root, to, ownFolders),
  ];
  const known = differingPaths(...versions);
  const scopes = [params.path ?? [], params.paths ?? []].flat().map((given) => scopeOf(project, given, known));
  const isWanted = (each: string): boolean => scopes.length === 0 || scopes.some((scope) => isWithin(each, scope));
  const comparison = compareVersions(project, versions, { isWanted, showsNoise: params.all });
  return { ...comparison, from, to: to ?? 'working tree' };
}

/** A path that is nowhere must not pass for one without changes. */
function scopeOf(project: Project, given: string, known: string[]): string {
  const relative = project.relative(given);
  const scope = known.some((each) => isWithin(each, relative)) ? relative : project.locate(given).path;
  return scope.replace(/\.meta$/i, '');
}
