import * as z from 'zod/mini';
import type { ObjectSchema } from '../common/json-schema.js';
import type { Envelope } from '../queue/envelope.js';
import { checkLooseParams, isObject, understood } from '../queue/params.js';
import type { CallOptions } from '../session/options.js';
import type { Caller, Session } from '../session/session.js';
import { withoutFiller } from './filler.js';
import { listingOf } from './schema.js';

export type Args = Record<string, unknown>;

/** What a tool gets for one call, beside its own arguments. */
export interface Call {
  session: Session;
  caller: Caller;
  options: CallOptions;
}

/** The parameters that say where and how a call runs. The instructions explain them once, for all tools. */
const callParams = z.object({
  projectPath: z.optional(z.string()),
  dryRun: z.optional(z.boolean()),
  timeoutMs: z.optional(z.int()),
  waitMs: z.optional(z.int()),
});

export const { projectPath, dryRun, timeoutMs, waitMs } = callParams.shape;

type Shape = z.core.$ZodLooseShape;
type ArgsOf<Params extends Shape> = Omit<z.infer<z.ZodMiniObject<Params>>, keyof typeof callParams.shape>;

export interface Definition<Params extends Shape> {
  name: string;
  description: string;
  params: Params;
  /** It changes nothing, whatever its arguments. */
  isReadOnly?: boolean;
  /** It only adds, or waits. Like a read-only tool, it stays local. */
  destroysNothing?: boolean;
  /** It works on the project alone, and runs none of the caller's code. */
  staysLocal?: boolean;
  /** It sends a task, so it takes `dryRun`, `timeoutMs` and `waitMs` as every task does. */
  sendsTask?: boolean;
  /** Its reply keeps the Editor's version and process id. */
  describesEditor?: boolean;
  /** Brings the arguments to the names of `params`, before they are checked. */
  tidy?(args: Args): Args;
  /** Whether this call changes something by another way than a task, which the Editor judges. */
  writes?(args: ArgsOf<Params>): boolean;
  run(args: ArgsOf<Params>, call: Call): Promise<Envelope>;
}

export interface Tool extends Definition<Shape> {
  /** `params` as JSON Schema. */
  parameters: ObjectSchema;
}

export function defineTool<Params extends Shape>(definition: Definition<Params>): Tool {
  return { ...definition, parameters: listingOf(definition.name, definition.params) };
}

/** Throws a refusal that names the first bad argument. */
export function checkArguments(tool: Tool, given: unknown): Args & z.infer<typeof callParams> {
  const shape = { ...tool.params, ...(tool.sendsTask && callParams.shape) } as typeof callParams.shape;
  const args = understood(z.record(z.string(), z.unknown()), given);
  const tidy = isObject(args) ? withoutFiller(tool.tidy?.(args) ?? args, tool.parameters) : args;
  return checkLooseParams(z.strictObject(shape), tidy);
}
