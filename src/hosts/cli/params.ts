import { messageOf } from '../../common/files.js';
import { Refusal } from '../../queue/refusal.js';
import { UsageError } from './subcommand.js';

type Params = Record<string, unknown>;

const pair = /^([A-Za-z_]\w*)=(.*)$/s;
const namesFile = (word: string): boolean => /\.json$/i.test(word) && !pair.test(word);

/** A file's text, or for - that of standard input. */
export async function textOf(file: string): Promise<string> {
  const { readTaskText } = await import('../../scripts/script-file.js');
  const text = readTaskText(file === '-' ? 0 : file);
  if (typeof text !== 'string') throw new Refusal(text.code, text.message);
  return text;
}

/**
 * One JSON object, in the word itself, in a .json file or on standard input. No message advises a pipe, in which
 * Windows PowerShell turns all that is not ASCII into question marks.
 */
export async function objectOf(word: string, otherWay = ''): Promise<Params> {
  if (word === '-') return parseParams(await textOf(word), 'Check what you piped in.');
  if (namesFile(word)) return parseParams(await textOf(word), `Check ${word}.`);
  return parseParams(
    word,
    `If your shell drops the quotes, ${otherWay}save the JSON as a .json file and give its name.`,
  );
}

/**
 * One JSON object, or `name=value` pairs, which need none of the inner quotes that shells on Windows drop.
 * Values stay text: the Editor knows each parameter's type, and reads JSON inside a string.
 */
export async function paramsOf(words: string[]): Promise<Params> {
  const [first = ''] = words;
  if (words.length === 1 && (/^\W/.test(first) || namesFile(first)))
    return objectOf(first, 'write name=value pairs, or ');
  const params = new Map<string, string>();
  for (const word of words) {
    const [, name, value = ''] = pair.exec(word) ?? [];
    const next = 'Give such pairs, in quotes where they have spaces; or one JSON object; or the name of a .json file.';
    if (!name) throw new UsageError(`'${word}' is no name=value pair. ${next}`);
    if (params.has(name)) throw new UsageError(`'${name}' is given twice. Write a list as "${name}=[1,2]".`);
    params.set(name, value);
  }
  return Object.fromEntries(params);
}

function parseParams(json: string, next: string): Params {
  let params: unknown;
  try {
    params = JSON.parse(json);
  } catch (error) {
    throw new UsageError(`The parameters are not valid JSON: ${messageOf(error)}. ${next}`);
  }
  if (typeof params === 'object' && params && !Array.isArray(params)) return params as Params;
  throw new UsageError('The parameters must be one JSON object, with each value under its name: {"steps": […]}.');
}
