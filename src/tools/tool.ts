import type { CallOptions } from '../client/options.js';
import type { Router } from '../client/router.js';
import type { Where } from '../editor/routing.js';
import type { Envelope } from '../queue/envelope.js';
import type { ObjectSchema, Schema } from '../common/json-schema.js';
import { listed, type Listing } from './schema.js';

export type Args = Record<string, unknown>;

/** What the gate gives a tool for one call. */
export interface Call {
  router: Router;
  where: Where;
  origin: string;
  options: CallOptions & { signal: AbortSignal };
  /** Runs a command in the Editor. */
  send: (command: string, params: Args) => Promise<Envelope>;
  /** Runs work that is no task of the queue, and answers `pending` for it as for one. */
  outlast: (work: (signal: AbortSignal) => Promise<Envelope>) => Promise<Envelope>;
  /** Waits for a call that answered `pending`, or for any task. */
  rejoin: (id: string, cancel: boolean) => Promise<Envelope>;
}

export interface Tool {
  name: string;
  description: string;
  /** What a model is shown. */
  parameters: ObjectSchema;
  /** What the gate lets through. */
  accepted: ObjectSchema;
  /** It changes nothing, whatever its arguments. */
  isReadOnly?: boolean;
  /** Whether this call changes something by another way than `send`, which judges each command itself. */
  writes?: (args: Args) => boolean;
  /** Gets validated arguments, without those of `callParams`. */
  run: (args: Args, call: Call) => Promise<Envelope>;
}

const callParams = {
  projectPath: { type: 'string' },
  dryRun: { type: 'boolean' },
  timeoutMs: { type: 'integer' },
  waitMs: { type: 'integer' },
} satisfies Record<string, Schema>;

type CallParam = keyof typeof callParams;

export interface Definition extends Omit<Tool, 'parameters' | 'accepted'>, Listing {
  schema: ObjectSchema;
  /** The `callParams` that it takes. */
  takes: CallParam[];
  /** Those that it lists, beside `projectPath`. */
  show?: CallParam[];
}

export function defineTool({ schema, takes, show = [], hide = [], explain, ...tool }: Definition): Tool {
  const taken = Object.fromEntries(takes.map((name) => [name, callParams[name]]));
  const accepted = { ...schema, properties: { ...schema.properties, ...taken } };
  const unlisted = takes.filter((name) => name !== 'projectPath' && !show.includes(name));
  return { ...tool, accepted, parameters: listed(accepted, { hide: [...hide, ...unlisted], explain }) };
}
