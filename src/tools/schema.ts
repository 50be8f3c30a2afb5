import * as z from 'zod/mini';
import type { ObjectSchema, Schema as Declared } from '../common/json-schema.js';
import { catalogue, type CommandName } from '../queue/catalogue.js';

interface Schema extends Declared {
  default?: unknown;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
}

type Shape = Record<string, z.ZodMiniType>;

/** Names that say it all, or that the instructions explain. Tools leave out what the C# adds to them. */
export const selfExplaining = new Set(
  `projectPath dryRun timeoutMs waitMs cursor limit maxBytes action command mode cancel primitive tag
  localPosition siblingIndex worldPositionStays width height includeComponents
  includeInactive includeStack discardChanges development keystorePass keyaliasPass categories assemblies
  old_variable_name new_variable_name`.split(/\s+/),
);

const anyJson = {
  oneOf: [...['string', 'number', 'boolean', 'object', 'null'].map((type) => ({ type })), { type: 'array', items: {} }],
};

const simpleTypes: Record<string, () => z.ZodMiniType> = {
  string: z.string,
  number: z.number,
  integer: z.int,
  boolean: z.boolean,
  object: () => z.record(z.string(), z.unknown()),
};

/** The parameters of these commands, as their C# declares them. Where several share a tool, none is required. */
export function paramsOf(...commands: CommandName[]): Shape {
  const schemas = commands.map((command) => catalogue[command].params);
  const properties = Object.fromEntries(schemas.flatMap((schema) => Object.entries(schema.properties)));
  return shapeOf({ properties, required: schemas.length === 1 ? schemas[0]?.required : [] });
}

function shapeOf({ properties = {}, required = [] }: Schema): Shape {
  const members = Object.entries(properties).map(([name, schema]) => {
    const member = required.includes(name) ? typeOf(schema) : z.optional(typeOf(schema));
    const description = selfExplaining.has(name) ? undefined : schema.description;
    return [name, member.register(z.globalRegistry, { description, default: schema.default })];
  });
  return Object.fromEntries(members) as Shape;
}

/** Ranges are left to the Editor. */
function typeOf(schema: Schema): z.ZodMiniType {
  if (schema.enum) return z.enum(schema.enum.map(String));
  if (schema.properties) return z.looseObject(shapeOf(schema));
  if (!schema.items) return simpleTypes[schema.type ?? '']?.() ?? z.unknown();
  const list = z.array(typeOf(schema.items));
  // The Editor reads a vector in more forms than the schema's, such as {x, y, z}.
  return schema.maxItems ? z.union([list, typeOf({ type: 'object' })]) : list;
}

/** Only keywords that every host takes: with `minimum` or `anyOf`, DSH's code mode shows no parameters at all. */
export function listingOf(schema: z.ZodMiniObject): ObjectSchema {
  return { properties: {}, ...portable(z.toJSONSchema(schema, { io: 'input' }) as Schema) };
}

function portable(schema: Schema): Schema {
  const { type, items, properties, required, description, ...rest } = { ...schema.anyOf?.[0], ...schema };
  const members = properties && Object.entries(properties).map(([key, each]) => [key, portable(each)] as const);
  return {
    ...(type ? { type } : anyJson),
    ...(rest.enum && { enum: rest.enum }),
    ...(items && { items: portable(items) }),
    ...(members && { properties: Object.fromEntries(members) }),
    ...(required?.length && { required }),
    ...(description && { description }),
    ...(!!rest.default && { default: rest.default }),
  };
}
