import { nearNames } from '../common/near-names.js';
import { attempt } from '../common/files.js';
import { Refusal } from '../queue/refusal.js';
import type { ObjectSchema, Schema } from '../common/json-schema.js';
import type { Args } from './tool.js';

export const isObject = (value: unknown): value is Args =>
  typeof value === 'object' && !!value && !Array.isArray(value);

const types: Record<string, { expected: string; fits: (value: unknown) => boolean }> = {
  string: { expected: 'a string', fits: (value) => typeof value === 'string' },
  number: { expected: 'a number', fits: Number.isFinite },
  integer: { expected: 'a whole number', fits: Number.isInteger },
  boolean: { expected: 'true or false', fits: (value) => typeof value === 'boolean' },
  array: { expected: 'an array', fits: Array.isArray },
  object: { expected: 'an object', fits: isObject },
};

/** A copy of a model's arguments, in the schema's types. Ranges are left to whatever runs the call. */
export function checkArguments(schema: ObjectSchema, given: unknown): Args {
  const args = understood({ type: 'object' }, given ?? {}, 'arguments') as Args;
  const names = Object.keys(schema.properties);
  const checked: Args = {};
  for (const [name, value] of Object.entries(args)) {
    const property = names.includes(name) ? schema.properties[name] : undefined;
    if (!property) {
      const inside = names.includes('params') ? " A command's own parameters go inside 'params'." : '';
      const hint = inside + (nearNames(name, names) || ` The known ones are ${names.join(', ')}.`);
      throw new Refusal('invalid_param', `Unknown parameter '${name.slice(0, 80)}'.${hint}`);
    }
    // Models fill in null for what they mean to leave out. Where any value will do, null is one.
    if (value !== undefined && (value !== null || !property.type)) checked[name] = understood(property, value, name);
  }
  const missing = schema.required?.find((name) => !(name in checked));
  if (missing) throw new Refusal('missing_param', `'${missing}' is required.`);
  return checked;
}

function understood(schema: Schema, given: unknown, name: string): unknown {
  const type = types[schema.type ?? ''];
  if (!type) return given;
  const value = converted(schema, given);
  // The Editor reads a vector in more forms than the schema's, such as {x, y, z}.
  if (schema.maxItems && isObject(value)) return value;
  if (!type.fits(value)) throw new Refusal('invalid_param', `'${name}' must be ${type.expected}.`);
  const { items } = schema;
  if (items) return (value as unknown[]).map((item, index) => understood(items, item, `${name}[${index}]`));
  if (!schema.enum) return value;
  const choice = schema.enum.find((each) => String(each).toLowerCase() === String(value).toLowerCase());
  if (choice !== undefined) return choice;
  throw new Refusal('invalid_param', `'${name}' must be one of ${schema.enum.join(', ')}.`);
}

function converted({ type, items }: Schema, given: unknown): unknown {
  // Ids and layers look like numbers. A longer one has lost digits by now.
  if (type === 'string') return Number.isSafeInteger(given) ? String(given) : given;
  if (typeof given !== 'string') return given;
  const isOneOfList = items?.type === 'string' && !given.trimStart().startsWith('[');
  return isOneOfList ? [given] : attempt(() => JSON.parse(given) as unknown);
}
