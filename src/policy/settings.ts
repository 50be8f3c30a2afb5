import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { readTextFile } from '../common/text.js';
import { userFolder } from '../editor/machine.js';
import { canonical } from '../editor/project.js';
import { attempt, messageOf } from '../common/files.js';
import { whenFree } from '../common/held-files.js';

const formatVersion = 1;
const notJson = 'is damaged: it is no JSON object.';

export const modes = ['approval', 'auto', 'bypass'] as const;
export const profiles = ['full', 'guide', 'noSceneAuthoring', 'readOnly'] as const;

export function named<T extends string>(known: readonly T[], given: string): T | undefined {
  return known.find((each) => each.toLowerCase() === given.trim().toLowerCase());
}

const inAnyCase = <T extends string>(known: readonly T[]): z.ZodMiniType<T> =>
  z.pipe(
    z.pipe(
      z.string(),
      z.transform((given): unknown => named(known, given)),
    ),
    z.enum(known),
  );

const storedSchema = z.strictObject({
  v: z.literal(formatVersion),
  projectPath: z.optional(z.unknown()),
  mode: inAnyCase(modes),
  profile: inAnyCase(profiles),
  allow: z.array(z.string()),
});

/** What a person lets tasks do in one project. test/contract/settings.json holds the Editor to the same reading. */
export interface Settings {
  mode: (typeof modes)[number];
  profile: (typeof profiles)[number];
  /** The commands and menu items that may destroy work in auto mode. */
  allow: string[];
  /** Why the stored file cannot be used. The settings are then the strictest. */
  fault?: string;
}

export function settingsFile(project: string): string {
  const name = hash('sha256', canonical(project).replaceAll('\\', '/')).slice(0, 32);
  return path.join(userFolder(), 'modes', `${name}.json`);
}

export function readSettings(project: string): Settings {
  const file = settingsFile(project);
  const strictest = (why: string): Settings => ({
    mode: 'approval',
    profile: 'readOnly',
    allow: [],
    fault: `${file} ${why}`,
  });
  try {
    const json = JSON.parse(readTextFile(file)) as { v?: unknown } | null;
    if (typeof json?.v === 'number' && json.v > formatVersion)
      return strictest('is from a newer version of the bridge.');
    const { data, error } = storedSchema.safeParse(json);
    if (data) return { mode: data.mode, profile: data.profile, allow: data.allow };
    const [issue] = error.issues;
    const member = issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0];
    if (member === undefined) return strictest(notJson);
    return strictest(`is damaged: its '${String(member)}' is missing, wrong or unknown.`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { mode: 'auto', profile: 'full', allow: [] };
    return strictest(error instanceof SyntaxError ? notJson : `cannot be read: ${messageOf(error)}`);
  }
}

/** The file is never absent or half written meanwhile. One that could not be used is kept as a .bak. */
export function writeSettings(project: string, { mode, profile, allow }: Settings): void {
  const file = settingsFile(project);
  if (readSettings(project).fault) fs.copySync(file, `${file}.bak`);
  const draft = `${file}.${process.pid}.draft`;
  fs.outputJsonSync(draft, { v: formatVersion, projectPath: canonical(project), mode, profile, allow }, { spaces: 2 });
  try {
    // The Editor opens it four times a second.
    whenFree(file, () => fs.renameSync(draft, file));
  } finally {
    attempt(() => fs.unlinkSync(draft));
  }
}
