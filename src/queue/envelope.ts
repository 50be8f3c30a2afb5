import * as z from 'zod/mini';

const diagnosticSchema = z.looseObject({
  code: z.string(),
  message: z.string(),
  file: z.string(),
  line: z.number(),
  column: z.number(),
  source: z.optional(z.string()),
  caret: z.optional(z.string()),
  candidates: z.optional(z.array(z.string())),
  namespaces: z.optional(z.array(z.string())),
});

const errorSchema = z.looseObject({
  code: z.string(),
  message: z.string(),
  ran: z.optional(z.enum(['no', 'maybe', 'running'])),
  rolledBack: z.optional(z.enum(['all', 'partial'])),
  left: z.optional(z.array(z.string())),
  stack: z.optional(z.string()),
  diagnostics: z.optional(z.array(diagnosticSchema)),
  projectErrors: z.optional(z.array(z.looseObject({ file: z.string(), line: z.number(), message: z.string() }))),
});

const repairSchema = z.looseObject({ code: z.string(), description: z.string(), diff: z.optional(z.string()) });

const logSchema = z.looseObject({
  type: z.enum(['log', 'warning', 'error']),
  message: z.string(),
  count: z.optional(z.number()),
  stack: z.optional(z.string()),
});

/** An object if it has an id, otherwise a file or a folder. */
const changeSchema = z.looseObject({
  kind: z.enum(['created', 'modified', 'deleted', 'moved']),
  path: z.string(),
  id: z.optional(z.string()),
  type: z.optional(z.string()),
  from: z.optional(z.string()),
  properties: z.optional(z.array(z.looseObject({ name: z.string(), before: z.unknown(), after: z.unknown() }))),
  propertiesOmitted: z.optional(z.number()),
});

const common = {
  id: z.string(),
  command: z.string(),
  ms: z.number(),
  instance: z.optional(
    z.looseObject({
      projectName: z.string(),
      unityVersion: z.string(),
      pid: z.number(),
    }),
  ),
  retryOf: z.optional(z.string()),
  changes: z.optional(z.array(changeSchema)),
  changesOmitted: z.optional(z.number()),
  changesPartial: z.optional(z.boolean()),
  scenes: z.optional(z.array(z.string())),
  untracked: z.optional(z.array(z.string())),
  staleScripts: z.optional(z.array(z.string())),
  staleScriptsOmitted: z.optional(z.number()),
  notes: z.optional(z.array(z.string())),
  logs: z.optional(z.array(logSchema)),
  repairs: z.optional(z.array(repairSchema)),
};

const envelopeSchema = z.discriminatedUnion('ok', [
  z.looseObject({
    ...common,
    ok: z.literal(true),
    result: z.record(z.string(), z.unknown()),
  }),
  z.looseObject({ ...common, ok: z.literal(false), error: errorSchema }),
]);

export const requestSchema = z.looseObject({
  command: z.string(),
  params: z.optional(z.record(z.string(), z.unknown())),
  dryRun: z.optional(z.boolean()),
  readOnly: z.optional(z.boolean()),
  timeoutMs: z.optional(z.number()),
  connection: z.optional(z.string()),
  refusals: z.optional(z.number()),
  origin: z.optional(z.string()),
  retryOf: z.optional(z.string()),
});

/** The answer to a task. Failures are data. */
export type Envelope = z.infer<typeof envelopeSchema>;
export type TaskRequest = z.infer<typeof requestSchema>;
export type TaskError = z.infer<typeof errorSchema>;
export type Diagnostic = z.infer<typeof diagnosticSchema>;
export type Repair = NonNullable<Envelope['repairs']>[number];

export interface TaskName {
  id: string;
  command: string;
}

export function success({ id, command }: TaskName, result: Record<string, unknown>): Envelope {
  return { id, ok: true, command, ms: 0, result };
}

export function failure({ id, command }: TaskName, error: TaskError): Envelope {
  return { id, ok: false, command, ms: 0, error };
}

export function isPending(answer: Envelope): boolean {
  return !answer.ok && answer.error.code === 'pending';
}

/** For people, from an answer or from the result of `status`. */
export function nameStaleScripts({ staleScripts, staleScriptsOmitted }: Record<string, unknown>): string {
  const more = typeof staleScriptsOmitted === 'number' ? ` and ${staleScriptsOmitted} more` : '';
  return Array.isArray(staleScripts) ? staleScripts.join(', ') + more : '';
}

/** Adds to the result or the error, whichever it has. */
export function withFacts(answer: Envelope, facts: Partial<TaskError>): Envelope {
  const given = Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));
  return answer.ok
    ? { ...answer, result: { ...answer.result, ...given } }
    : { ...answer, error: { ...answer.error, ...given } };
}

/** Checks a value and keeps it as it is, members in their written order. */
export function asEnvelope(value: unknown): Envelope | undefined {
  return envelopeSchema.safeParse(value).success ? (value as Envelope) : undefined;
}
