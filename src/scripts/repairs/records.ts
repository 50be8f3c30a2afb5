import * as z from 'zod/mini';
import { insert, replace, textAt, withFacts, span } from './repairer.js';

const marker = 'namespace System.Runtime.CompilerServices { class IsExternalInit { } }';

/** Records and `init` are C# 9, but need an empty type that Unity's class library lacks. */
export const initMarker = withFacts({ at: z.number() }, ({ at }) => ({
  description: "Declared the type that records and 'init' need",
  diff: `+ ${marker}`,
  edits: [insert(at, `${marker} `)],
}));

const facts = {
  keyword: span,
  name: z.string(),
  list: span,
  opening: span,
  readOnly: z.nullish(span),
  fields: z.array(z.object({ type: z.string(), name: z.string() })),
  methods: z.array(z.string()),
};

/** A positional `record struct` of C# 10 becomes a struct with the members that the compiler would have made. */
export const recordStruct = withFacts(facts, ({ keyword, name, list, opening, readOnly, fields, methods }, script) => {
  const each = (form: (field: string, type: string) => string, between: string): string =>
    fields.map((field) => form(field.name, field.type)).join(between);
  const [bareName] = name.split('<');
  const values = (owner: string): string => `(0, ${each((field) => `${owner}.${field}`, ', ')})`;
  const shown = each((field) => `${field} = {${field}}`, ', ');
  const members = [
    each((field, type) => `public ${type} ${field} { get; set; }`, ' '),
    `public ${bareName}${textAt(script, list).replace(/\s+/g, ' ')} {`,
    `${each((field) => `this.${field} = ${field};`, ' ')} }`,
    `public void Deconstruct(${each((field, type) => `out ${type} ${field}`, ', ')}) {`,
    `${each((field) => `${field} = this.${field};`, ' ')} }`,
    `public override bool Equals(object other) =>`,
    `other is ${name} same && ${values('this')}.Equals(${values('same')});`,
    `public override int GetHashCode() => ${values('this')}.GetHashCode();`,
    `public static bool operator ==(${name} a, ${name} b) => a.Equals(b);`,
    `public static bool operator !=(${name} a, ${name} b) => !a.Equals(b);`,
    methods.includes('ToString') ? '' : `public override string ToString() => $"${bareName} {{ ${shown} }}";`,
  ].join(' ');
  const body = `{ ${members}${textAt(script, opening) === ';' ? ' }' : ''}`;
  return {
    description: 'Rewrote a record struct for C# 9',
    // `readonly` only restricts other code, and `with` needs the setters.
    edits: [
      ...(readOnly ? [replace(readOnly, '')] : []),
      replace(keyword, ''),
      replace(list, ''),
      replace(opening, body),
    ],
  };
});
