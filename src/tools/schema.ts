import * as z from 'zod/mini';
import type { ObjectSchema, Schema } from '../common/json-schema.js';

/** What a tool's listing spends tokens on. A parameter that it leaves out is still accepted. */
export interface Listing {
  hide?: string[];
  /** The parameters whose names do not explain them. */
  explain?: string[] | 'all';
}

export function fromZod(schema: z.ZodMiniObject): ObjectSchema {
  return z.toJSONSchema(schema, { io: 'input' }) as ObjectSchema;
}

/** Only keywords that every host takes: with `minimum` or `anyOf`, DSH's code mode shows no parameters at all. */
export function listed(schema: ObjectSchema, { hide = [], explain }: Listing): ObjectSchema {
  const shown = Object.entries(schema.properties)
    .filter(([name]) => !hide.includes(name))
    .map(([name, each]) => [name, plain(each, explain, name)] as const);
  const { required } = schema;
  return { type: 'object', properties: Object.fromEntries(shown), ...(required?.length && { required }) };
}

function plain(schema: Schema, explain: Listing['explain'], name = ''): Schema {
  const { type, items, description, properties } = schema;
  const isExplained = explain === 'all' || explain?.includes(name);
  return {
    ...(type && { type }),
    ...(schema.enum && { enum: schema.enum }),
    ...(items && { items: plain(items, explain) }),
    ...(properties && listed({ ...schema, properties }, { explain })),
    ...(isExplained && description && { description }),
  };
}
