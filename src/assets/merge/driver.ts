import path from 'node:path';
import { Content } from '../../common/content.js';
import { findProject } from '../../editor/project.js';
import { failure, success, type Envelope } from '../../queue/envelope.js';
import { newTaskId } from '../../queue/ids.js';
import { errorOf } from '../../queue/refusal.js';
import { checkText } from '../check/file.js';
import { isError } from '../check/problem.js';
import { isOwnFile } from '../edit/disk.js';
import { commit, handToGit } from '../edit/gate.js';
import { AssetError } from '../error.js';
import { Library } from '../objects/graph.js';
import { defaultMaxBytes, type AssetParams } from '../params.js';
import { inFile, Project } from '../project/project.js';
import { decode, isUnityYaml, readBytes } from '../project/text.js';
import { behindPointer, isPointer, mergeLines, toPointer } from './git.js';
import { withProblemsMarked } from './markers.js';
import { readableVersions, resolveVersions } from './resolve.js';
import { eachVersion, type Versions } from './versions.js';

type Params = Omit<AssetParams, 'action'>;

interface Outcome {
  content: Buffer;
  refusal?: AssetError;
}

/** Merges three files into `ours`, as git asks of a merge driver. Whatever is not settled is left between markers. */
export async function mergeFiles(files: Versions<string>, shownAs: string, params: Params): Promise<Envelope> {
  const name = { id: newTaskId(), command: 'asset' };
  const { take = {}, dryRun, maxBytes = defaultMaxBytes } = params;
  try {
    const { content, refusal } = orByLine(files, shownAs, () => byObject(files, shownAs, { ...params, maxBytes }));
    const ours = path.resolve(files.ours);
    const root = findProject(ours);
    const project = root === undefined ? undefined : new Project(root);
    if (project && isOwnFile(project, ours)) {
      const plan = {
        files: [{ path: project.relative(ours), before: new Content(readBytes(ours)), after: new Content(content) }],
        isExempt: true,
        unfinished: refusal,
      };
      const request = { command: name.command, params: { action: 'resolve', ...files, take }, dryRun, origin: 'cli' };
      return await commit(project, plan, { id: name.id, request, maxBytes });
    }
    if (!dryRun) handToGit(ours, content);
    return refusal ? failure(name, errorOf(refusal)) : success(name, { assetPath: shownAs, merged: true, dryRun });
  } catch (error) {
    return failure(name, errorOf(error));
  }
}

function byObject(files: Versions<string>, shownAs: string, params: Params & { maxBytes: number }): Outcome {
  const file = path.resolve(shownAs);
  const library = new Library(new Project(findProject(file) ?? findProject('.') ?? path.dirname(file)));
  const isInLfs = isPointer(files.ours);
  const versions = readableVersions(
    shownAs,
    eachVersion(files, (each) => behindPointer(readBytes(each), shownAs)),
  );
  const side = { library, entry: { path: shownAs, file, isFolder: false } };
  const { text, refusal, problems } = inFile(shownAs, () =>
    resolveVersions(side, versions, { ...params, areOthersMerged: false }),
  );
  const content = Buffer.from(problems && !params.keepBroken ? withProblemsMarked(text, problems) : text);
  return { content: isInLfs ? toPointer(content, shownAs) : content, refusal };
}

/** Were ours left alone, it would look merged. Lines are also the right way for JSON, and for a base with markers. */
function orByLine(files: Versions<string>, shownAs: string, merge: () => Outcome): Outcome {
  try {
    return merge();
  } catch (error) {
    if (!(error instanceof AssetError) || !/^(invalid_asset|lfs_pointer|line_endings)$/.test(error.code)) throw error;
    const merged = mergeLines(files);
    if (!merged) throw error;
    const { content, isClean } = merged;
    if (!isClean) return { content, refusal: error };
    const text = decode(content);
    const problems = isUnityYaml(text) ? checkText(shownAs, text).filter(isError) : [];
    if (problems.length === 0) return { content };
    return { content: Buffer.from(withProblemsMarked(text, problems)), refusal: error };
  }
}
