import fs from 'fs-extra';
import type * as z from 'zod/mini';
import { $ZodError } from 'zod/v4/core';

type ErrorClass = new (...args: never[]) => Error;

const unreadable = ['ERR_FS_FILE_TOO_LARGE', 'ERR_STRING_TOO_LONG', 'ERR_ENCODING_INVALID_ENCODED_DATA'];

/** Whether an error comes from the system or from what a file holds, and so is no mistake in this program. */
export function isFault(error: unknown): boolean {
  if (error instanceof SyntaxError || error instanceof $ZodError) return true;
  const { syscall, code = '', message = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  // Node refuses a path with a NUL before it asks the system.
  const isBadPath = code === 'ERR_INVALID_ARG_VALUE' && message.includes('null bytes');
  return syscall !== undefined || isBadPath || unreadable.includes(code);
}

/** For a promise's `catch`. */
export function ignoreFault(error: unknown): undefined {
  if (!isFault(error)) throw error;
}

/** Undefined after a fault or an `expected` error: any file may be gone, held or half written at any moment. */
export function attempt<T>(action: () => T, ...expected: ErrorClass[]): T | undefined {
  try {
    return action();
  } catch (error) {
    return expected.some((kind) => error instanceof kind) ? undefined : ignoreFault(error);
  }
}

/** Whether an `attempt` that gives no value went through. */
export function succeeds(action: () => void, ...expected: ErrorClass[]): boolean {
  const run = (): true => {
    action();
    return true;
  };
  return attempt(run, ...expected) ?? false;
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

export function isFolder(file: string): boolean {
  return attempt(() => fs.statSync(file, { throwIfNoEntry: false })?.isDirectory()) ?? false;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
