import { isDeepStrictEqual } from 'node:util';
import type { Change, PropertyChange } from '../../changes/change.js';
import { align } from '../../changes/lists.js';
import { differingParts } from '../../changes/values.js';
import type { Shown } from './values.js';

const mostCharacters = 600;
/** What Unreal works out again whenever it compiles or saves. */
const caches = /\b(StateId|ChangeId|LastGeneratedVMId|CachedScriptVM\w*|\w*CompileHash\w*)$/;
/** The sections whose members are things of their own, each with what such a thing is called. */
const things: Record<string, string> = {
  rows: 'row',
  graphs: 'graph',
  actors: 'actor',
  components: 'component',
  widgets: 'widget',
  timelines: 'timeline',
  variables: 'variable',
};

const isShown = (value: unknown): value is Shown =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const keysOf = (before: Shown, after: Shown): string[] => [...new Set([...Object.keys(after), ...Object.keys(before)])];
const memberOf = (owner: Shown, key: string): unknown => (Object.hasOwn(owner, key) ? owner[key] : undefined);

/** What differs between two descriptions of an asset. */
export function changesBetween(before: Shown, after: Shown): Change[] {
  return keysOf(before, after).flatMap((section) => {
    const noun = things[section];
    if (!noun) return modified(section, valueChanges('', before[section], after[section]));
    const [olds, currents] = [flattened(before[section]), flattened(after[section])];
    return keysOf(olds, currents).flatMap((name): Change[] => {
      const [old, current, path] = [memberOf(olds, name), memberOf(currents, name), `${noun} ${name}`];
      if (old === undefined || current === undefined)
        return [
          {
            kind: old === undefined ? 'created' : 'deleted',
            path,
            id: path,
            note: noun === 'variable' ? ((old ?? current) as string) : undefined,
          },
        ];
      return modified(
        path,
        noun === 'graph' ? lineChanges(old as string, current as string) : valueChanges('', old, current),
      );
    });
  });
}

function modified(path: string, properties: PropertyChange[]): Change[] {
  return properties.length > 0 ? [{ kind: 'modified', path, id: path, properties }] : [];
}

/** Components and widgets have names that are unique in their tree, so one that moved is still the same one. */
function flattened(section: unknown, parent?: string): Shown {
  const entries = Object.entries(isShown(section) ? section : {}).flatMap(([name, member]): [string, unknown][] => {
    if (!isShown(member) || !('class' in member)) return [[name, member]];
    const { children, ...own } = member;
    return [[name, { ...own, parent }], ...Object.entries(flattened(children, name))];
  });
  return Object.fromEntries(entries);
}

function valueChanges(name: string, before: unknown, after: unknown): PropertyChange[] {
  if (caches.test(name) || isDeepStrictEqual(before, after)) return [];
  const isVector = (value: Shown): boolean =>
    /^(X Y( Z( W)?)?|R G B A|B G R A|Pitch Yaw Roll)$/.test(Object.keys(value).join(' '));
  if (isShown(before) && isShown(after) && !isVector(after))
    return keysOf(before, after).flatMap((key) =>
      valueChanges(name ? `${name}.${key}` : key, memberOf(before, key), memberOf(after, key)),
    );
  if (name === '' && [before, after].some(isShown)) return valueChanges('', before ?? {}, after ?? {});
  if (Array.isArray(before) && Array.isArray(after)) {
    const matches = align(
      before.map((item) => JSON.stringify(item)),
      after.map((item) => JSON.stringify(item)),
    );
    return matches.flatMap(([from = -1, to = -1]) =>
      valueChanges(`${name}[${to < 0 ? from : to}]`, before[from], after[to]),
    );
  }
  // Unreal does not store a value that equals its default.
  const absent = name.endsWith(']') ? undefined : { $cut: 'default' };
  const shown = (value: unknown): unknown =>
    value === undefined ? absent : JSON.stringify(value).length > mostCharacters ? { $cut: 'a large value' } : value;
  const [old, current] = differingParts(before, after) ?? [shown(before), shown(after)];
  return [{ name, before: old, after: current }];
}

/** A graph's lines that differ, each under the event or function that it is part of. */
function lineChanges(before: string, after: string): PropertyChange[] {
  const [olds, currents] = [before.split('\n'), after.split('\n')];
  const [oldHeadings, headings] = [headingsOf(olds), headingsOf(currents)];
  return align(olds, currents).flatMap(([from = -1, to = -1]) => {
    const [old, current] = [olds[from], currents[to]];
    const isIndentedOnly = old?.trim() === current?.trim();
    const shown = (line?: string): string | undefined => (isIndentedOnly ? line : line?.trim());
    return old === current
      ? []
      : { name: headings[to] ?? oldHeadings[from] ?? '', before: shown(old), after: shown(current) };
  });
}

function headingsOf(lines: string[]): string[] {
  let heading = '';
  return lines.map((line) => (heading = /^(?!\/\/)\S[^(:]*/.exec(line)?.[0] ?? heading));
}
