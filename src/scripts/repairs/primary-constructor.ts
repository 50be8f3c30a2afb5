import type { ScriptText } from '../script-text.js';
import { closerOf, nesting, spanOf, splitAtCommas, type Token } from '../tokens.js';
import { replace, type Fix, type TextRepairer } from './repairer.js';

/** A primary constructor of C# 12 becomes fields, and a constructor that also does what the initializers did. */
export const primaryConstructor: TextRepairer = (script) =>
  script.tokens.flatMap(({ text }, index, tokens) => {
    if ((text !== 'class' && text !== 'struct') || tokens[index - 1]?.text === 'record') return [];
    const isGeneric = tokens[index + 2]?.text === '<';
    const open = isGeneric ? tokens.findIndex((each, at) => at > index && each.text === '>') + 1 : index + 2;
    const fix = tokens[index + 1]?.kind === 'word' && tokens[open]?.text === '(' && rewrite(script, index + 1, open);
    return fix ? [fix] : [];
  });

function rewrite(script: ScriptText, name: number, open: number): Fix | undefined {
  const { tokens } = script;
  const close = closerOf(tokens, open);
  const body = tokens.findIndex(({ text }, at) => at > close && (text === '{' || text === ';'));
  const brace = tokens[body];
  if (close < 0 || !brace || closerOf(tokens, body) < 0) return undefined;
  const baseOpen = tokens.findIndex(({ text }, at) => at > close && at < body && text === '(');
  const baseArguments = baseOpen < 0 ? [] : tokens.slice(baseOpen, closerOf(tokens, baseOpen) + 1);
  const inside = tokens.slice(body + 1, closerOf(tokens, body));
  const initializers = initializersIn(inside);
  const list = tokens.slice(open, close + 1);
  const moved = [list, baseArguments, ...initializers.map(({ value }) => value)].map((part) => script.textOf(part));
  // Initializers run before the base constructor, and moved lines would change the numbers of all others.
  if ((baseOpen >= 0 && initializers.length > 0) || moved.slice(1).some((text) => text.includes('\n')))
    return undefined;

  const angled = (text: string): number => (text === '<' ? 1 : text === '>' ? -1 : nesting(text));
  // A parameter that only initializers read is no field, and so has no say in a struct's equality.
  const initial = new Set(initializers.flatMap(({ value }) => value));
  const captured = new Set(inside.filter((token) => !initial.has(token)).map(({ text }) => text));
  const fields = splitAtCommas(list.slice(1, -1), angled)
    .map((parameter) => withoutDefault(parameter))
    .map((parameter) => ({ type: script.textOf(parameter.slice(0, -1)), name: script.textOf(parameter.slice(-1)) }))
    .filter((field) => captured.has(field.name) && !initializers.some(({ member }) => member === field.name));
  const base = tokens[close + 1]?.text === ':' ? tokens[close + 2]?.text : undefined;
  const inLambdas = initializers.flatMap(({ value }) => (value.some(({ text }) => text === '=>') ? value : []));
  // A moved lambda would go on reading the parameter, while the methods change the field.
  if (fields.some((field) => mayInherit(script, base, field.name) || inLambdas.some(({ text }) => text === field.name)))
    return undefined;
  const assignments = [
    ...initializers.map(({ member, value }) => `this.${member} = ${script.textOf(value)}; `),
    ...fields.map((field) => `this.${field.name} = ${field.name}; `),
  ];
  const chain = baseOpen >= 0 ? ` : base${moved[1]}` : tokens[name - 1]?.text === 'struct' ? ' : this()' : '';
  const parameters = list.map(({ text, end }, at) => text + ((list[at + 1]?.start ?? 0) > end ? ' ' : '')).join('');
  const members =
    fields.map((field) => `${field.type} ${field.name}; `).join('') +
    `public ${tokens[name]?.text}${parameters}${chain} { ${assignments.join('')}}`;
  const removals = [list, baseArguments, ...initializers.map(({ whole }) => whole)]
    .filter((part) => part.length > 0)
    .map((part) => replace(spanOf(part), ''));
  const opening = replace(brace, `{ ${members}${brace.text === ';' ? ' }' : ''}`);
  return { description: 'Rewrote a primary constructor for C# 9', edits: [...removals, opening] };
}

/** In the methods of a class, a member of its base comes before a parameter of the same name. */
function mayInherit({ source, tokens }: ScriptText, base: string | undefined, name: string): boolean {
  if (base === undefined || /^I\p{Lu}/u.test(base)) return false;
  const isOwn = tokens.some(({ text }, at) => text === base && tokens[at - 1]?.text === 'class');
  return !isOwn || new RegExp(`(?:public|protected|internal) [^;(){}=]*\\b${name}\\s*[;={,]`).test(source);
}

function withoutDefault(parameter: Token[]): Token[] {
  const equals = parameter.findIndex(({ text }) => text === '=');
  return equals < 0 ? parameter : parameter.slice(0, equals);
}

function initializersIn(body: Token[]): { member: string; value: Token[]; whole: Token[] }[] {
  const found = [];
  for (let at = 0, start = 0, member = ''; at < body.length; at++) {
    const { text = '', kind } = body[at] ?? {};
    if (text === '=' || text === '=>') {
      let end = at;
      while (end < body.length && body[end]?.text !== ';') end = Math.max(end, closerOf(body, end)) + 1;
      const isShared = body.slice(start, at).some((each) => each.text === 'static' || each.text === 'const');
      const whole = body.slice(at, body[at - 1]?.text === '}' ? end + 1 : end);
      if (text === '=' && !isShared) found.push({ member, value: body.slice(at + 1, end), whole });
      at = end;
    } else if (nesting(text) > 0) at = Math.max(at, closerOf(body, at));
    else if (kind === 'word') member = text;
    if (/^[;}]$/.test(body[at]?.text ?? '') && body[at + 1]?.text !== '=') start = at + 1;
  }
  return found;
}
