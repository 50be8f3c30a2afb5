import * as z from 'zod/mini';
import { isObject } from '../queue/params.js';

const milliseconds = z.number().check(z.positive());

export const configSchema = z.object({
  /** The Editor to launch. Empty for the Hub installation that matches the project. */
  unityPath: z._default(z.string(), ''),
  /** The project of calls that name none. */
  projectPath: z._default(z.string(), ''),
  requestTimeoutMs: z._default(milliseconds, 120_000),
  launchTimeoutMs: z._default(milliseconds, 600_000),
  /** Launch the Editor when a call finds none. */
  autoLaunch: z._default(z.boolean(), false),
  installPackageOnLaunch: z._default(z.boolean(), true),
  /** Launch Editors in batch mode, without windows. */
  headless: z._default(z.boolean(), false),
  /** A headless Editor quits after this long without a task. */
  headlessIdleMs: z._default(milliseconds, 900_000),
});

export type Config = z.infer<typeof configSchema>;

// projectPath has none: a variable left in a shell would send calls made inside one project to another.
export const variables = {
  unityPath: 'UNITY_PATH',
  requestTimeoutMs: 'UNITY_BRIDGE_REQUEST_TIMEOUT_MS',
  launchTimeoutMs: 'UNITY_BRIDGE_LAUNCH_TIMEOUT_MS',
  autoLaunch: 'UNITY_BRIDGE_AUTO_LAUNCH',
  installPackageOnLaunch: 'UNITY_BRIDGE_INSTALL_PACKAGE_ON_LAUNCH',
  headless: 'UNITY_BRIDGE_HEADLESS',
  headlessIdleMs: 'UNITY_BRIDGE_HEADLESS_IDLE_MS',
};

const switches: Record<string, boolean> = { true: true, 1: true, false: false, 0: false };

const kinds = {
  string: { expected: 'a path', read: (text: string) => text },
  number: { expected: 'a positive number of milliseconds', read: Number },
  boolean: { expected: 'true or false', read: (text: string) => switches[text.toLowerCase()] ?? text },
};

const kindOf = (key: string): (typeof kinds)[keyof typeof kinds] =>
  kinds[typeof configSchema.parse({})[key as keyof Config] as keyof typeof kinds];

/** Fills in the defaults. Throws an error that names the bad key, or what `names` calls it. */
export function parseConfig(given: unknown, names: Record<string, string> = {}): Config {
  // A key that is left empty in YAML is null.
  const filled = isObject(given) && Object.entries(given).filter(([, value]) => value !== null && value !== '');
  const { data, error } = configSchema.safeParse(filled ? Object.fromEntries(filled) : (given ?? {}));
  if (data) return data;
  const key = error.issues[0]?.path[0];
  if (typeof key !== 'string') throw new Error('The configuration must be an object.');
  throw new Error(`${names[key] ?? key} must be ${kindOf(key).expected}.`);
}

export function configFromEnvironment(): Config {
  const given = Object.entries(variables).flatMap(([key, name]) => {
    const text = process.env[name]?.trim();
    return text ? [[key, kindOf(key).read(text)]] : [];
  });
  return parseConfig(Object.fromEntries(given), variables);
}
