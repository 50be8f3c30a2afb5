import { spanOf } from '../tokens.js';
import { usingDirectives } from '../using-directives.js';
import { replace, type TextRepairer } from './repairer.js';

const needsCSharp12 = /^(?:\(.*|.*[\]?]|bool|byte|char|double|float|int|long|object|string)$/;

/** Before C# 12 an alias cannot name a tuple, an array or a keyword, so the type is written out. */
export const typeAlias: TextRepairer = (script) =>
  usingDirectives(script.tokens).flatMap(({ tokens }) => {
    const [, name, equals] = tokens;
    const type = script.textOf(tokens.slice(3, -1));
    if (!name || equals?.text !== '=' || !needsCSharp12.test(type)) return [];
    const uses = script.tokens.filter(
      (token, index, all) => token.text === name.text && token !== name && all[index - 1]?.text !== '.',
    );
    const edits = [replace(spanOf(tokens), ''), ...uses.map((use) => replace(use, type))];
    return [{ description: `Wrote out the alias '${name.text}' for C# 9`, edits }];
  });
