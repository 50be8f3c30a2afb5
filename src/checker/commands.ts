import * as z from 'zod/mini';

/** The commands that the checker's process answers, and so need no Editor. */
export const checkerCommands: Record<string, z.ZodMiniObject> = {
  check_code: z.strictObject({
    paths: z.optional(z.array(z.string())),
    target: z.optional(z.enum(['editor', 'player'])),
    exact: z.optional(z.boolean()),
    maxErrors: z.optional(z.int().check(z.gte(1), z.lte(1000))),
  }),
  find_usages: z.strictObject({
    name: z.string(),
    limit: z.optional(z.int().check(z.gte(1), z.lte(1000))),
    cursor: z.optional(z.int().check(z.gte(0))),
  }),
};

export const needsNoEditor = (command: string): boolean => Object.hasOwn(checkerCommands, command);
