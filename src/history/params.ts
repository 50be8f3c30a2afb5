import * as z from 'zod/mini';

const text = (description: string): z.ZodMiniOptional<z.ZodMiniString> =>
  z.optional(z.string()).register(z.globalRegistry, { description });

export const parts = ['source', 'request', 'repairs', 'logs', 'result', 'error', 'changes', 'files'] as const;

export const historyParams = z.strictObject({
  id: text('Show this task. Without it, tasks are listed, newest first.'),
  part: z.optional(z.enum(parts)).register(z.globalRegistry, { description: 'With id: read a part that was cut.' }),
  offset: z.optional(z.int().check(z.nonnegative())).register(z.globalRegistry, { description: 'With part.' }),
  since: text('An age (30m, 2h, 7d) or an ISO date.'),
  until: text('As since.'),
  status: text('ok, failed, unfinished, repaired, or an error code.'),
  command: z.optional(z.string()),
  origin: z.optional(z.string()),
  text: text('Found in the request, result or logs.'),
  touched: text('Part of the path of a changed object or file.'),
  limit: z.optional(z.int().check(z.minimum(1), z.maximum(100))),
  cursor: text("The 'next' of the previous page."),
});

export type HistoryParams = z.infer<typeof historyParams>;
export type Filter = Pick<HistoryParams, 'since' | 'until' | 'status' | 'command' | 'origin' | 'text' | 'touched'>;
