import { resolve } from 'node:path';
import PQueue from 'p-queue';
import { findProject } from '../editor/project.js';
import { notAProject } from '../editor/routing.js';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { isFile } from '../common/files.js';
import { newTaskId } from '../queue/ids.js';
import { checkParams } from '../queue/params.js';
import { errorOf } from '../queue/refusal.js';
import { edits, queries } from './actions.js';
import { commit } from './edit/gate.js';
import { AssetError } from './error.js';
import { Library } from './objects/graph.js';
import {
  assetParamsSchema,
  defaultMaxBytes,
  isQuery,
  paramsByAction,
  paramsOfEveryAction,
  type AssetParams,
} from './params.js';
import { Project } from './project/project.js';

export interface AssetOptions {
  /** The Unity project, or any folder in it. By default the working directory. */
  projectPath?: string;
  /** Who asks, as the history will show it. */
  origin?: string;
}

/** Agents send calls side by side, and each edit must start from the one before it. */
const editing = new PQueue({ concurrency: 1 });

/** Runs one action on a project's files. It resolves to an envelope: failures are data. */
export async function runAsset(given: AssetParams, options?: AssetOptions): Promise<Envelope> {
  try {
    return await runCheckedAsset(checkParams(assetParamsSchema, given), options);
  } catch (error) {
    return failure({ id: '', command: 'asset' }, errorOf(error));
  }
}

/** For parameters that have passed the schema. */
export async function runCheckedAsset(
  { dryRun, ...params }: AssetParams,
  { projectPath = '.', origin = 'library' }: AssetOptions = {},
): Promise<Envelope> {
  const started = performance.now();
  const name = { id: newTaskId(), command: 'asset' };
  let envelope: Envelope;
  try {
    refuseStrayParams(params);
    const root = findProject(projectPath) ?? folderOfLoneFile(projectPath, params);
    if (!root) return failure(name, notAProject(projectPath));
    const library = new Library(new Project(root));
    const { action, maxBytes = defaultMaxBytes } = params;
    if (isQuery(action)) envelope = success(name, queries[action](library, { ...params, maxBytes }));
    else {
      const request = { command: name.command, params, dryRun, origin };
      envelope = await editing.add(() =>
        commit(library.project, edits[action](library, { ...params, maxBytes }), {
          id: name.id,
          request,
          maxBytes,
        }),
      );
    }
  } catch (error) {
    envelope = failure(name, errorOf(error));
  }
  // Through JSON, so that a caller sees what every host sends: no member is undefined.
  return JSON.parse(JSON.stringify({ ...envelope, ms: Math.round(performance.now() - started) })) as Envelope;
}

/** A file may be read outside any project, though nothing that it refers to then has a name. */
function folderOfLoneFile(folder: string, { action, path = '' }: AssetParams): string | undefined {
  return (action === 'inspect' || action === 'check') && isFile(resolve(folder, path)) ? resolve(folder) : undefined;
}

function refuseStrayParams(data: AssetParams): void {
  const known: string[] = [...paramsByAction[data.action], ...paramsOfEveryAction];
  const [stray] = Object.entries(data).find(([key, value]) => value !== undefined && !known.includes(key)) ?? [];
  if (stray)
    throw new AssetError(
      'invalid_param',
      `${data.action} takes ${paramsByAction[data.action].join(', ')}, and no '${stray}'.`,
    );
}
