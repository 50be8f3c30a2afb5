import path from 'node:path';
import { Content } from '../../common/content.js';
import { findProject } from '../../editor/project.js';
import { failure, success, type Envelope } from '../../queue/envelope.js';
import { newTaskId } from '../../queue/ids.js';
import { errorOf } from '../../queue/refusal.js';
import { isOwnFile } from '../edit/disk.js';
import { commit, handToGit } from '../edit/gate.js';
import { AssetError } from '../error.js';
import { defaultMaxBytes, type AssetParams } from '../params.js';
import { inFile, Project } from '../project/project.js';
import { decode, readBytes } from '../project/text.js';
import { mergeLines } from './git.js';
import { eachVersion, type Versions } from './merge.js';
import { resolveVersions, type Resolution } from './resolve.js';

/**
 * Merges three files into `ours`, as git asks of a merge driver: open decisions are left between markers.
 * Other files are not looked at, since git has not yet merged them.
 */
export async function mergeFiles(
  files: Versions<string>,
  shownAs: string,
  params: Omit<AssetParams, 'action'>,
): Promise<Envelope> {
  const name = { id: newTaskId(), command: 'asset' };
  const { take = {}, dryRun, maxBytes = defaultMaxBytes } = params;
  try {
    const versions = eachVersion(files, readBytes);
    const { content, refusal } = orByLine(files, versions.ours, () =>
      inFile(shownAs, () => resolveVersions(shownAs, versions, take, { ...params, maxBytes })),
    );
    const ours = path.resolve(files.ours);
    const root = findProject(ours);
    const project = root === undefined ? undefined : new Project(root);
    if (project && isOwnFile(project, ours)) {
      const plan = {
        files: [{ path: project.relative(ours), before: new Content(versions.ours), after: new Content(content) }],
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

/** Were ours left alone, it would look merged. Some .asset files are JSON, for which lines are the right way. */
function orByLine(files: Versions<string>, ours: Buffer, byObject: () => Resolution): Resolution {
  try {
    return byObject();
  } catch (error) {
    if (!(error instanceof AssetError) || error.code !== 'invalid_asset') throw error;
    const merged = mergeLines(files);
    if (!merged) throw error;
    return { content: merged.content, refusal: merged.isClean && /^\s*[{[]/.test(decode(ours)) ? undefined : error };
  }
}
