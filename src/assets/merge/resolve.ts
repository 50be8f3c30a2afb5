import { attempt } from '../../common/files.js';
import { checkText } from '../check/file.js';
import { isError, type Problem } from '../check/problem.js';
import { AssetError, refuse } from '../error.js';
import type { Library } from '../objects/graph.js';
import { pageOf, type Paging } from '../page.js';
import { decode, isUnityYaml } from '../project/text.js';
import { parseAsset, whyUnreadable } from '../yaml/asset.js';
import { idIn, textAt } from '../yaml/nodes.js';
import { conflictMarker } from '../yaml/parser.js';
import { wasInProject } from './git.js';
import { eachVersion, mergeAssets, type Conflict, type Side, type Versions } from './merge.js';

export interface Resolution {
  content: Buffer;
  /** Why the merge is not done: decisions are open, or the result is broken. */
  refusal?: AssetError;
}

/** `take` maps a conflict's id, an object's fileID, or `*`, to the side that wins. */
export function resolveVersions(
  path: string,
  contents: Versions<Buffer>,
  take: Record<string, Side>,
  paging: Paging,
  library?: Library,
): Resolution {
  const versions = eachVersion(contents, (bytes) => readable(path, bytes));
  const unused = new Set(Object.keys(take).filter((key) => key !== '*'));
  const { text, conflicts } = mergeAssets(versions, (id) => {
    const key = [id, id.split('/')[0] ?? '', '*'].find((each) => Object.hasOwn(take, each));
    unused.delete(key ?? '');
    return key === undefined ? undefined : take[key];
  });
  if (unused.size > 0) refuse(`No conflict has the id '${[...unused][0]}'. Resolve without take to list them.`);

  const content = Buffer.from(text);
  if (conflicts.length > 0) {
    const { items, next } = pageOf(conflicts, describer(versions), paging);
    const message = `${path} needs ${conflicts.length} decision(s). Resolve again, taking ours or theirs for each id.`;
    return { content, refusal: new AssetError('merge_conflict', message, { conflicts: items, ...(next && { next }) }) };
  }
  const broken = checkText(path, text, library).filter(isBroken(versions, library));
  if (broken.length === 0) return { content };
  const next = 'Decide otherwise, or resolve with keepBroken (--keep-broken), mend it with set, and check it.';
  const message = `The merge of ${path} has ${broken.length} broken reference(s). ${next}`;
  return { content, refusal: new AssetError('broken_references', message, { problems: broken.slice(0, 20) }) };
}

function readable(path: string, bytes: Buffer): string {
  const text = decode(bytes);
  const unreadable = whyUnreadable(text);
  if (unreadable) throw new AssetError(unreadable.code, `A version of ${path} is ${unreadable.what}`);
  if (conflictMarker.test(text) || !(text === '' || isUnityYaml(text) || /^\s*fileFormatVersion:/.test(text)))
    throw new AssetError(
      'invalid_asset',
      `A version of ${path} is not Unity's YAML, or has conflict markers. Merge it by hand.`,
    );
  if (!bytes.equals(Buffer.from(text)))
    throw new AssetError('invalid_asset', `A version of ${path} is not in UTF-8. Merge it by hand.`);
  return text;
}

/** Beyond errors: a reference that only one side has, to an asset that the other side took away. */
function isBroken({ ours, theirs }: Versions<string>, library?: Library): (problem: Problem) => boolean {
  const verdicts = new Map<string, boolean>();
  return (problem) => {
    const target = /\b[0-9a-f]{32}\b|(?<=refers to )-?\d+/.exec(problem.message)?.[0];
    if (isError(problem) || !target || !library) return isError(problem);
    if (!verdicts.has(target)) {
      const isNew = ours.includes(target) !== theirs.includes(target);
      verdicts.set(target, isNew && (problem.severity !== 'unknown' || wasInProject(library.project.root, target)));
    }
    return verdicts.get(target) === true;
  };
}

function describer(versions: Versions<string>): (conflict: Conflict) => object {
  const assets = [versions.ours, versions.theirs].map(parseAsset);
  const shorten = (text: string | null): string | null =>
    text && (text.length > 600 ? `${text.slice(0, 600)}…` : text).trim();
  return ({ id, ...texts }) => {
    const fileId = id.split('/')[0] ?? '';
    const asset = assets.find((each) => each.find(fileId));
    const document = asset?.find(fileId);
    const name = attempt(
      () => textAt((asset?.find(idIn(document?.get('m_GameObject')) ?? fileId) ?? document)?.get('m_Name')),
      AssetError,
    );
    return { id, type: document?.type, name: name || undefined, ...eachVersion(texts, shorten) };
  };
}
