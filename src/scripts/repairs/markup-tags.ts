import { replace, type TextRepairer } from './repairer.js';

/** Tags around all of the code, as in `<pre><code>`. Without its closing tag it may be cut off. */
export const markupTags: TextRepairer = ({ source }) => {
  const [opening, name] = /^\s*<(\w+)[^<>\n]*>(?:<code[^<>\n]*>)?/.exec(source) ?? [];
  const closing = name ? new RegExp(`(?:</code>)?</${name}>\\s*$`).exec(source) : undefined;
  if (!opening || !closing) return [];
  const tags = [
    { start: 0, end: opening.length },
    { start: closing.index, end: source.length },
  ];
  return [{ description: 'Removed the tags around the code', edits: tags.map((tag) => replace(tag, '')) }];
};
