import type * as z from 'zod/mini';
import { Refusal } from './refusal.js';

/** The parameters of a command that runs without the Editor. Throws a refusal that names the first bad one. */
export function checkParams<Schema extends z.ZodMiniObject>(schema: Schema, given: unknown): z.infer<Schema> {
  const { data, error } = schema.safeParse(given, { reportInput: true });
  const issue = error?.issues[0];
  if (!issue) return data as z.infer<Schema>;
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys(schema.shape).join(', ');
    throw new Refusal('invalid_param', `There is no parameter '${issue.keys[0]}'. They are ${known}.`);
  }
  if (issue.path.length === 0) throw new Refusal('invalid_param', 'The parameters must be an object.');
  const name = `'${issue.path.join('.')}'`;
  if (issue.input === undefined) throw new Refusal('missing_param', `${name} is required.`);
  throw new Refusal('invalid_param', `${name} ${requirement(issue)}.`);
}

function requirement(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_type':
      return `must be of type ${issue.expected}`;
    case 'too_small':
      return issue.origin === 'string' ? 'must not be empty' : `must be at least ${issue.minimum}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${issue.origin === 'string' ? ' characters long' : ''}`;
    default:
      return 'is not valid';
  }
}
