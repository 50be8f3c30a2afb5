import fs from 'fs-extra';
import * as z from 'zod/mini';
import { attempt, readJson } from '../common/files.js';
import type { Layout } from './layout.js';

const runningTaskSchema = z.object({
  id: z.string(),
  command: z.string(),
  ms: z.number(),
  progress: z.optional(
    z.object({
      message: z.optional(z.string()),
      fraction: z.optional(z.number()),
    }),
  ),
});

const editorRecordSchema = z.looseObject({
  protocol: z.number(),
  /** An older package refuses a task that has `connection`. */
  takesConnection: z.optional(z.boolean()),
  bridgeVersion: z.string(),
  unityVersion: z.string(),
  projectPath: z.string(),
  session: z.string(),
  pid: z.int().check(z.positive()),
  processSpace: z.string(),
  tick: z.number(),
  state: z.string(),
  waiting: z.number(),
  task: z.nullable(runningTaskSchema),
  /** What the project's own commands declare, in milliseconds. */
  timeLimits: z.optional(z.record(z.string(), z.number())),
});

/** The content of editor.json. */
export type EditorRecord = z.infer<typeof editorRecordSchema>;
export type RunningTask = z.infer<typeof runningTaskSchema>;

export function readEditorRecord(layout: Layout): EditorRecord | undefined {
  return readJson(layout.editorRecord, editorRecordSchema);
}

/** Whether the record's pid means the same here: a sandbox sees another path, or has process ids of its own. */
export function isLocal(layout: Layout, record: EditorRecord): boolean {
  const sameFolder = attempt(
    () => fs.realpathSync.native(record.projectPath) === fs.realpathSync.native(layout.project),
  );
  return sameFolder === true && record.processSpace === (linuxStat(1)?.[19] ?? '');
}

export function isProcessAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return linuxStat(pid)?.[0] !== 'Z';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The fields of /proc/PID/stat from the state on. */
function linuxStat(pid: number): string[] | undefined {
  const stat = attempt(() => fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  return stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
}
