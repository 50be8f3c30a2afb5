import { messageOf } from '../../common/files.js';
import { UsageError } from './subcommand.js';

type Params = Record<string, unknown>;

const pair = /^([A-Za-z_]\w*)=(.*)$/s;

/**
 * One JSON object, or `name=value` pairs, which need none of the inner quotes that shells on Windows drop.
 * Values stay text: the Editor knows each parameter's type, and reads JSON inside a string.
 */
export function paramsOf(words: string[]): Params {
  const [first = ''] = words;
  if (words.length === 1 && /^\W/.test(first))
    return parseParams(
      first,
      'If your shell drops the quotes, write name=value pairs, or give - and pipe the JSON in.',
    );
  const params = new Map<string, string>();
  for (const word of words) {
    const [, name, value = ''] = pair.exec(word) ?? [];
    const next = 'Give such pairs, in quotes where they have spaces; or one JSON object; or - and pipe the JSON in.';
    if (!name) throw new UsageError(`'${word}' is no name=value pair. ${next}`);
    if (params.has(name)) throw new UsageError(`'${name}' is given twice. Write a list as "${name}=[1,2]".`);
    params.set(name, value);
  }
  return Object.fromEntries(params);
}

export function parseParams(json: string, next: string): Params {
  let params: unknown;
  try {
    params = JSON.parse(json);
  } catch (error) {
    throw new UsageError(`The parameters are not valid JSON: ${messageOf(error)}. ${next}`);
  }
  if (typeof params === 'object' && params && !Array.isArray(params)) return params as Params;
  throw new UsageError('The parameters must be one JSON object, with each value under its name: {"steps": […]}.');
}
