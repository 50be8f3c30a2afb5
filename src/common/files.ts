import fs from 'fs-extra';
import type * as z from 'zod/mini';

/** For files that the Editor may remove, hold or half write at any moment. Callers look again later. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Whether an `attempt` that gives no value went through. */
export function succeeds(action: () => void): boolean {
  const run = (): true => {
    action();
    return true;
  };
  return attempt(run) ?? false;
}

export function readJson<T>(file: string, schema: z.ZodMiniType<T>): T | undefined {
  return attempt(() => schema.parse(JSON.parse(new TextDecoder().decode(fs.readFileSync(file)))));
}

export function listFolder(folder: string): string[] {
  return attempt(() => fs.readdirSync(folder)) ?? [];
}

export function isFile(file: string): boolean {
  return attempt(() => fs.statSync(file, { throwIfNoEntry: false })?.isFile()) ?? false;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
