import * as z from 'zod/mini';
import { optional } from '../queue/params.js';

export const parts = ['source', 'request', 'repairs', 'logs', 'result', 'error', 'changes', 'files'] as const;

export const historyParams = z.strictObject({
  id: optional(z.string(), 'Show this task. Without it, tasks are listed, newest first.'),
  part: optional(z.enum(parts), 'With id: read a part that was cut.'),
  offset: optional(z.int().check(z.nonnegative()), 'With part: the last nextOffset.'),
  since: optional(z.string(), 'An age (30m, 2h, 7d) or an ISO date.'),
  until: optional(z.string(), 'As since.'),
  status: optional(z.string(), 'ok, failed, unfinished, repaired, or an error code.'),
  command: z.optional(z.string()),
  origin: optional(z.string(), 'Who asked: cli, mcp, dsh, library or file.'),
  text: optional(z.string(), 'Found in the request, result or logs.'),
  touched: optional(z.string(), 'Part of the path of a changed object or file.'),
  limit: z.optional(z.int().check(z.minimum(1), z.maximum(100))),
  cursor: z.optional(z.string()),
});

export type HistoryParams = z.infer<typeof historyParams>;
export type Filter = Pick<HistoryParams, 'since' | 'until' | 'status' | 'command' | 'origin' | 'text' | 'touched'> & {
  changed?: boolean;
};

/** The origin of the tasks that stay out of a list unless it asks for them. */
export const selfTestOrigin = 'self-test';
