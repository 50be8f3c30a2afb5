import fs from 'fs-extra';
import * as z from 'zod/mini';
import { fold } from '../../common/fold.js';
import { findEditorProcess, lockFile } from '../../editor/processes.js';
import { isLocal, readEditorRecord } from '../../queue/editor-record.js';
import type { Envelope } from '../../queue/envelope.js';
import { newTaskId } from '../../queue/ids.js';
import { layoutOf } from '../../queue/layout.js';
import { TaskQueue } from '../../queue/task-queue.js';
import { AssetError } from '../error.js';
import { isScenePath } from '../project/text.js';
import { pathsOf, type Plan } from './plan.js';

const timeoutMs = 20_000;
const openSchema = z.object({
  open: z.array(z.object({ path: z.nullish(z.string()), isDirty: z.boolean() })),
  openPrefab: z.optional(z.string()),
});
const assetsSchema = z.object({ assets: z.array(z.object({ path: z.string() })), next: z.optional(z.string()) });

/** Runs `write` unless a running Editor holds one of the plan's files, and then has that Editor import them. */
export async function besideEditor(project: string, plan: Plan, write: () => Promise<Envelope>): Promise<Envelope> {
  const queue = new TaskQueue(layoutOf(project));
  try {
    const answer = await ask(queue, 'list_scenes');
    if (!answer.ok && answer.error.code === 'no_editor') {
      await requireNoEditor(project);
      return await write();
    }
    await requireClosed(queue, plan, openSchema.parse(resultOf(answer)));
    const written = await write();
    // Until then the Editor could save its older copy over the edit.
    const refreshed = await ask(queue, 'refresh_assets');
    if (written.ok && !refreshed.ok)
      written.result.note = [written.result.note, `Unity's refresh after the edit said: ${refreshed.error.message}`]
        .filter(Boolean)
        .join(' ');
    return written;
  } finally {
    await queue.close();
  }
}

function ask(queue: TaskQueue, command: string, params = {}): Promise<Envelope> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort('timeout'), timeoutMs);
  const answer = queue.submit(
    newTaskId(),
    { command, params, timeoutMs, origin: 'asset' },
    { command, stop: limit.signal },
  );
  return answer.finally(() => clearTimeout(timer));
}

async function requireNoEditor(project: string): Promise<void> {
  if (!fs.existsSync(lockFile(project))) return;
  const layout = layoutOf(project);
  const record = readEditorRecord(layout);
  const editor = await findEditorProcess(project);
  if (editor)
    throw cannotAsk(`Unity (process ${editor.pid}) does not serve the bridge; "unity-bridge install" adds it.`);
  // A sandbox cannot see the host's processes, so only the bridge's own record proves that the lock is a crash's.
  if (!record || !isLocal(layout, record))
    throw cannotAsk('Temp/UnityLockfile exists. If Unity has crashed and is not running, delete that file.');
}

async function requireClosed(
  queue: TaskQueue,
  plan: Plan,
  { open: scenes, openPrefab }: z.infer<typeof openSchema>,
): Promise<void> {
  const paths = [...new Set(pathsOf(plan).map((path) => path.replace(/\.meta$/i, '')))];
  const open = new Set([...scenes.map(({ path }) => path), openPrefab].map((path) => fold(path ?? '')));
  const held = paths.filter((path) => open.has(fold(path)) || /^ProjectSettings\//i.test(path));
  if (held.length > 0) {
    const message = `Unity has ${held.slice(0, 5).join(', ')} open. Use the live commands, or close it.`;
    throw new AssetError('open_in_editor', message);
  }
  const others = paths.filter((path) => !isScenePath(path));
  const changing = new Set(others.map(fold));
  const roots = ['Assets', 'Packages'].filter((root) => others.some((path) => path.startsWith(`${root}/`)));
  const dirty = await Promise.all(roots.map((root) => unsavedAssets(queue, root)));
  const unsaved = dirty.flat().filter((path) => changing.has(fold(path)));
  if (plan.needsSavedScenes)
    unsaved.push(...scenes.filter(({ isDirty }) => isDirty).map(({ path }) => path || 'Untitled'));
  if (unsaved.length > 0)
    throw new AssetError(
      'unsaved_changes',
      `Unity has unsaved changes in ${unsaved.slice(0, 5).join(', ')}. Save them first.`,
    );
}

async function unsavedAssets(queue: TaskQueue, folder: string, cursor?: string): Promise<string[]> {
  const answer = await ask(queue, 'find_assets', { folder, unsaved: true, cursor });
  const { assets, next } = assetsSchema.parse(resultOf(answer));
  return [...assets.map(({ path }) => path), ...(next ? await unsavedAssets(queue, folder, next) : [])];
}

function resultOf(answer: Envelope): Record<string, unknown> {
  if (answer.ok) return answer.result;
  throw cannotAsk(answer.error.message);
}

function cannotAsk(cause: string): AssetError {
  const message = `An Editor has this project and cannot be asked which files it has open. ${cause} Or quit Unity.`;
  return new AssetError('open_in_editor', message);
}
