import { insert, replace, span, withFacts } from './repairer.js';

/** `a?.b = c` of C# 14. Like `?.`, the pattern takes a destroyed Unity object for one that exists. */
export const conditionalAssignment = withFacts({ statement: span, question: span }, ({ statement, question }) => ({
  description: "Rewrote an assignment through '?.' for C# 9",
  edits: [
    insert(statement.start, '{ if (('),
    replace(question, ') is { } target__) target__'),
    insert(statement.end, ' }'),
  ],
}));
