import { fold } from '../../common/fold.js';
import { attempt, listFolder } from '../../common/files.js';
import { Library } from '../objects/graph.js';
import type { Entry } from '../project/listing.js';
import type { Project } from '../project/project.js';
import { decode, guidIn, isMeta, isSerializedName, isUnityYaml, readBytes, readHead } from '../project/text.js';
import { whyUnreadable } from '../yaml/asset.js';
import { Lines } from '../yaml/parser.js';
import { checkText } from './file.js';
import { judgeUnknown } from './lost.js';
import type { Problem } from './problem.js';

/** Unity imports these folders as one plug-in, and older versions also gave their contents .meta files. */
const insidePlugin = /\.(bundle|framework|xcframework|androidlib|androidpack|plugin|app|dSYM)\//i;
const severities = ['error', 'warning', 'unknown'];

export interface Report {
  files: number;
  /** Binary assets and Git LFS pointers. */
  skipped: number;
  problems: Problem[];
}

/** Checks a project, or what lies at or under one path of it. */
export function checkProject(project: Project, scope?: Entry, listsAll = false): Report {
  const isInScope = ({ path }: Entry): boolean =>
    !scope?.path || path === scope.path || path === `${scope.path}.meta` || path.startsWith(`${scope.path}/`);
  let library = new Library(project);
  const report: Report = { files: 0, skipped: 0, problems: checkPairs(project, isInScope) };
  const unknown = new Map<string, Problem>();
  const entries = project.entries.filter(isInScope);
  if (scope && entries.length === 0) entries.push(scope);

  for (const entry of entries.filter(({ isFolder }) => !isFolder)) {
    const head = readHead(entry.file);
    if (!isSerializedName(entry.path) && !isUnityYaml(head)) continue;
    const unreadable = whyUnreadable(head);
    if (unreadable || isForeignSetting(entry, head)) {
      report.skipped++;
      if (unreadable && (/lfs_pointer|line_endings/.test(unreadable.code) || entry.path === scope?.path))
        report.problems.push({
          severity: 'warning',
          code: unreadable.code,
          file: entry.path,
          line: 1,
          message: `Not checked: it is ${unreadable.what}`,
        });
      continue;
    }
    report.files++;
    if (library.isLarge) library = new Library(project);
    const text = decode(readBytes(entry.file));
    for (const problem of [...checkText(entry.path, text, library), ...checkUnique(project, entry, text)]) {
      const first = unknown.get(problem.message);
      if (first) first.count = (first.count ?? 1) + 1;
      else if (problem.severity === 'unknown') unknown.set(problem.message, problem);
      else report.problems.push(problem);
    }
  }
  report.problems = [...report.problems, ...judgeUnknown(project.root, [...unknown.values()], listsAll)];
  if (scope?.path && report.files === 0) {
    const message =
      "Nothing was checked: it has no file in Unity's text format. Name a scene, an asset or their folder.";
    report.problems.push({ severity: 'error', code: 'nothing_checked', file: scope.path, line: 1, message });
  }
  report.problems.sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity));
  return report;
}

/** Packages keep settings in formats of their own. */
function isForeignSetting({ path }: Entry, head: string): boolean {
  return path.startsWith('ProjectSettings/') && !/%YAML|--- !u!|<{7}/.test(head) && head !== '';
}

function checkUnique(project: Project, entry: Entry, text: string): Problem[] {
  const guid = isMeta(entry.path) ? guidIn(text) : undefined;
  const twins = guid ? project.metasWith(guid).filter((other) => other !== entry.path) : [];
  if (twins.length === 0) return [];
  const message = `${twins[0]} has the same GUID, ${guid}. Give the copy a new one with "asset change-guid".`;
  const line = new Lines(text).at(text.indexOf('guid:'));
  return [{ severity: 'error', code: 'duplicate_guid', file: entry.path, line, message }];
}

function checkPairs(project: Project, isInScope: (entry: Entry) => boolean): Problem[] {
  const paths = new Set(project.entries.map(({ path }) => fold(path)));
  const isPaired = ({ path }: Entry): boolean => {
    const inPackage = /^Packages\/[^/]+\//.exec(path)?.[0];
    return inPackage ? paths.has(fold(`${inPackage}package.json`)) : path.startsWith('Assets/');
  };
  return project.entries.flatMap((entry): Problem | [] => {
    const { path, file, isFolder } = entry;
    if (!isInScope(entry) || !isPaired(entry) || insidePlugin.test(path)) return [];
    if (isMeta(path) && !isFolder) {
      if (paths.has(fold(path.slice(0, -5)))) return [];
      const wasFolder = attempt(() => readHead(file).includes('folderAsset: yes')) || !/\.[^/]+\.meta$/.test(path);
      const message = wasFolder
        ? 'Its folder is gone; git keeps no empty folder. Delete it, or put a .gitkeep file in the folder.'
        : 'Its asset is gone. Restore the asset, or delete this file.';
      return { severity: wasFolder ? 'warning' : 'error', code: 'orphan_meta', file: path, line: 1, message };
    }
    if (paths.has(fold(`${path}.meta`))) return [];
    const severity = isFolder && listFolder(file).length === 0 ? 'warning' : 'error';
    const message = 'It has no .meta file, so each copy of the project gives it another GUID. Restore or commit one.';
    return { severity, code: 'missing_meta', file: path, line: 1, message };
  });
}
