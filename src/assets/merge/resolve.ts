import { isUtf8 } from 'node:buffer';
import { checkText } from '../check/file.js';
import { isError, type Problem } from '../check/problem.js';
import type { FileSide } from '../diff/file.js';
import { AssetError, refuse } from '../error.js';
import { pageOf, type Paging } from '../../queue/page.js';
import { decode, isUnityYaml } from '../project/text.js';
import { whyUnreadable } from '../yaml/asset.js';
import { conflictMarker } from '../yaml/parser.js';
import { describeConflict } from './describe.js';
import { wasInProject } from './git.js';
import { Merge } from './merge.js';
import { eachVersion, sides, type Side, type Versions } from './versions.js';

const mostConflicts = 100;

export interface Resolution {
  text: string;
  /** Why the merge is not done: decisions are open, or the result is broken. */
  refusal?: AssetError;
  problems?: Problem[];
}

interface Options extends Paging {
  /** The side that wins, by a conflict's id, the start of one, or `*`. */
  take?: Record<string, Side>;
  /** False while git has yet to merge the other files, so that what they lack proves nothing. */
  areOthersMerged: boolean;
}

export function resolveVersions(file: FileSide, versions: Versions<string>, options: Options): Resolution {
  const { take = {}, limit = mostConflicts } = options;
  const { path } = file.entry;
  const unused = new Set(Object.keys(take).filter((key) => key !== '*'));
  const merge = new Merge(versions, file);
  const { text, conflicts } = merge.run((id) => {
    const starts = id.split('/').map((_, index, steps) => steps.slice(0, steps.length - index).join('/'));
    const key = [...starts, '*'].find((each) => Object.hasOwn(take, each));
    unused.delete(key ?? '');
    return key === undefined ? undefined : take[key];
  });
  if (unused.size > 0) refuse(`No conflict has the id '${[...unused][0]}'. Resolve without take to list them.`);

  if (conflicts.length > 0) {
    const { items, next } = pageOf(conflicts, (id) => describeConflict(merge, id), { ...options, limit });
    const message = `${path} needs ${conflicts.length} decision(s). Resolve again, taking ours or theirs for each id.`;
    return { text, refusal: new AssetError('merge_conflict', message, { conflicts: items, ...(next && { next }) }) };
  }
  const problems = newProblems(file, text, versions, options.areOthersMerged);
  if (problems.length === 0) return { text };
  const next = 'Decide otherwise, or resolve with keepBroken (--keep-broken), mend it with set, and check it.';
  const message = `The merge of ${path} has ${problems.length} broken reference(s). ${next}`;
  return { text, problems, refusal: new AssetError('broken_references', message, { problems: problems.slice(0, 20) }) };
}

export function readableVersions(path: string, contents: Versions<Buffer>): Versions<string> {
  return eachVersion(contents, (bytes) => {
    const text = decode(bytes);
    const unreadable = whyUnreadable(text);
    if (unreadable) throw new AssetError(unreadable.code, `A version of ${path} is ${unreadable.what}`);
    const hasMarkers = text.includes('<<<<<<<') && conflictMarker.test(text);
    if (hasMarkers || !(text === '' || isUnityYaml(text) || /^\s*fileFormatVersion:/.test(text)))
      throw new AssetError(
        'invalid_asset',
        `A version of ${path} is not Unity's YAML, or has conflict markers. Merge it by hand.`,
      );
    if (!isUtf8(bytes))
      throw new AssetError('invalid_asset', `A version of ${path} is not in UTF-8. Merge it by hand.`);
    return text;
  });
}

/** What the merge itself broke. A fault that a side already had is no reason to stop. */
function newProblems(
  { entry, library }: FileSide,
  text: string,
  versions: Versions<string>,
  areOthersMerged: boolean,
): Problem[] {
  const isOwn = (problem: Problem): boolean =>
    /^(dangling_reference|removed_part|broken_link|duplicate_\w+|syntax|invalid_\w+)$/.test(problem.code);
  const problems = checkText(entry.path, text, library);
  const own = problems.filter((problem) => isOwn(problem) && isError(problem));
  const known = own.length > 0 ? sides.flatMap((side) => checkText(entry.path, versions[side], library)) : [];
  const messages = new Set(known.map(({ message }) => message));
  const lost = areOthersMerged
    ? problems.filter((problem) => !isOwn(problem)).filter(isTakenAway(versions, library.project.root))
    : [];
  return [...own.filter(({ message }) => !messages.has(message)), ...lost];
}

/** A reference that only one side has, to an asset that the other side took away. */
function isTakenAway({ ours, theirs }: Versions<string>, root: string): (problem: Problem) => boolean {
  const verdicts = new Map<string, boolean>();
  return (problem) => {
    const target = /\b[0-9a-f]{32}\b|(?<=refers to )-?\d+/.exec(problem.message)?.[0];
    if (!target) return false;
    if (!verdicts.has(target)) {
      const isNew = ours.includes(target) !== theirs.includes(target);
      verdicts.set(target, isNew && (problem.severity !== 'unknown' || wasInProject(root, target)));
    }
    return verdicts.get(target) === true;
  };
}
