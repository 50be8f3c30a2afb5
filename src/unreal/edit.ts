import path from 'node:path';
import fs from 'fs-extra';
import PQueue from 'p-queue';
import type { Envelope, TaskError } from '../queue/envelope.js';
import { messageOf, succeeds } from '../common/files.js';
import { errorOf, Refusal } from '../queue/refusal.js';
import { backUp, restore, type Backup } from './backup.js';
import { answer, stopIfCancelled, type ToolContext } from './call.js';
import { runCommandlet } from './engine/commandlet.js';
import { findEngine } from './engine/installs.js';
import { asPackageName, locate, type Located } from './project/locate.js';
import { readPackage } from './project/package-file.js';
import { editActions, editSchema, editTool, type EditParams } from './schemas.js';
import { surveyBlueprint } from './views/survey.js';

const unsupported = {
  supported: false,
  changed: false,
  reason: 'This tool cannot create nodes: before Unreal 5.8, Python can neither make nor link them.',
  available_actions: editActions,
  alternatives: [
    'Tell the user which nodes to add in the Blueprint editor.',
    'Write the logic in a C++ parent class.',
    'In Unreal 5.8, script unreal.BlueprintGraphEditor.',
  ],
};

/** One at a time, so that no edit restores its backup over another's work. */
const edits = new PQueue({ concurrency: 1 });

/** The tool `ue_blueprint_python_edit`. Failures are data. */
export function editBlueprint(params: EditParams, context: ToolContext = {}): Promise<Envelope> {
  return answer(editTool.name, editSchema, params, async (checked) => {
    if (checked.action === 'create_logic_nodes') return unsupported;
    checkRequest(checked);
    const located = await locate(checked, context);
    return inTurn(() => edit(checked, located, context), context.signal);
  });
}

/** A waiting edit is cancelled at once; a running one answers only after it has restored the asset. */
async function inTurn<T>(run: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  stopIfCancelled(signal);
  const waiting = new AbortController();
  const withdraw = (): void => waiting.abort(new Refusal('cancelled', 'Cancelled. The asset is unchanged.'));
  signal?.addEventListener('abort', withdraw);
  const start = (): Promise<T> => {
    signal?.removeEventListener('abort', withdraw);
    return run();
  };
  return edits.add(start, { signal: waiting.signal });
}

function checkRequest({ action, confirm_write, old_variable_name: from, new_variable_name: to }: EditParams): void {
  if (confirm_write !== true)
    throw new Refusal(
      'missing_param',
      'This rewrites the asset. If the user asked for that, pass confirm_write: true.',
    );
  if (action !== 'replace_variable_references') return;
  if (!from?.trim() || !to?.trim())
    throw new Refusal('missing_param', `${action} needs old_variable_name and new_variable_name.`);
  if (from.toLowerCase() === to.toLowerCase())
    throw new Refusal('invalid_param', 'The variable names must differ, and Unreal ignores their letter case.');
}

async function edit(params: EditParams, located: Located, context: ToolContext): Promise<Record<string, unknown>> {
  const { file, project, mountedAs } = located;
  if (!project) throw new Refusal('not_found', `${file} is in no Unreal project. Pass project.`);
  const packageName = packageToEdit(params, located);
  const variables = [params.old_variable_name, params.new_variable_name].filter((name) => name !== undefined);
  const survey = (): ReturnType<typeof surveyBlueprint> =>
    surveyBlueprint(readPackage(file), path.parse(file).name, variables);
  const before = survey();
  if (!succeeds(() => fs.accessSync(file, fs.constants.W_OK)))
    throw new Refusal('read_only', `${file} is read-only. Check it out of source control first.`);
  const editor = await findEngine({ engine: params.engine, project, cwd: context.cwd });

  const backup = await backUp(file, project);
  try {
    const isMounted = mountedAs !== undefined && !path.relative(path.dirname(project), file).startsWith('..');
    const report = await runCommandlet(
      { editor, project, timeoutSeconds: params.timeout_seconds, signal: context.signal },
      { action: params.action, package: packageName, file, isMounted, variables },
    );
    const after = survey();
    const changed = before.logic !== after.logic;
    return { package: packageName, changed, ...report, before: before.counts, after: after.counts, backup };
  } catch (error) {
    throw await rolledBack(errorOf(error), file, backup);
  }
}

/** Unreal opens assets by name. Another name than the file's would edit an asset that has no backup. */
function packageToEdit({ asset_path }: EditParams, { file, mountedAs }: Located): string {
  const given = asset_path && asPackageName(asset_path);
  if (given && mountedAs && given.toLowerCase() !== mountedAs.toLowerCase())
    throw new Refusal('invalid_param', `${file} is ${mountedAs}, not ${given}. Correct uasset, or omit asset_path.`);
  const name = mountedAs ?? given;
  if (!name) throw new Refusal('missing_param', `${file} is in no Content folder of the project. Pass asset_path.`);
  return name;
}

async function rolledBack({ code, message, ...details }: TaskError, file: string, backup: Backup): Promise<Refusal> {
  try {
    const restored = await restore(file, backup);
    const fate = restored ? 'The asset was restored from its backup.' : 'The asset is unchanged.';
    return new Refusal(code, `${message} ${fate}`, { ...details, restored, backup });
  } catch (error) {
    const next = `Restoring failed too (${messageOf(error)}): copy the files of ${backup.directory} back by hand.`;
    return new Refusal('restore_failed', `${message} ${next}`, { ...details, backup });
  }
}
