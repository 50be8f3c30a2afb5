import { folderMark, type Entry, type Snapshot } from './oracle.js';

/** Holds an answer's `changes` to the true difference between two snapshots. */

export interface Change {
  kind: string;
  path: string;
  id?: string;
  from?: string;
  properties?: { name: string; before: unknown; after: unknown }[];
}

const isWithin = (name: string, outer: string, separator: string) =>
  name === outer || name.startsWith(outer + separator);
const fieldsOf = (entry: Entry) =>
  new Map(entry.paths.map((name, at) => [name, entry.values[at].replace(/^(@\S+).*/, '$1')]));
const titleOf = (entry: Entry) => `${entry.type} ${entry.name} (${entry.file}${entry.place})`;
const isInHierarchy = (entry: Entry) => !entry.isAsset && /^[/\d:]+$/.test(entry.place) && entry.file !== 'lighting';
const assetOf = (file: string) => file.replace(/\.meta$/, '');

function changedFields(old: Entry, now: Entry) {
  const [before, after] = [fieldsOf(old), fieldsOf(now)];
  return [...new Set([...before.keys(), ...after.keys()])].filter((name) => before.get(name) !== after.get(name));
}

/** A listed value as the serialized leaves that it claims. */
function leavesOf(name: string, value: any): [string, unknown][] {
  if (Array.isArray(value))
    return [
      [`${name}.Array.size`, value.length],
      ...value.flatMap((item, at) => leavesOf(`${name}.Array.data[${at}]`, item)),
    ];
  if (value === null || typeof value !== 'object' || 'id' in value || '$missing' in value) return [[name, value]];
  return Object.entries(value).flatMap(([key, item]) => leavesOf(`${name}.${key}`, item));
}

function isSame(claimed: any, value: string | undefined) {
  if (value === undefined) return claimed === null || claimed === undefined;
  const text = value.slice(1);
  if (value[0] === "'") return claimed === text;
  if (value[0] === '@') return claimed?.$missing ? text !== '0' : String(claimed?.id ?? 0) === text;
  const [number, ...words] = text.split(' ');
  return claimed === words.join(' ') || Math.fround(Number(claimed)) === Math.fround(Number(number));
}

/** The serialized path of a listed name. A material's properties go by the shader's names. */
function pathOf(name: string, entry: Entry) {
  const named = entry.type === 'Material' && entry.paths[entry.values.indexOf(`'${name}`)];
  return named ? named.replace(/first$/, 'second') : name.replace(/(?<!\.Array\.data)\[(\d+)]/g, '.Array.data[$1]');
}

function* propertyFaults(old: Entry, now: Entry, properties: NonNullable<Change['properties']>) {
  const changed = changedFields(old, now);
  const listed = properties.map((property) => ({ ...property, path: pathOf(property.name, now) }));
  for (const name of changed.filter((name) => !listed.some(({ path }) => isWithin(name, path, '.'))))
    yield `${name} of ${titleOf(now)} is not listed`;
  for (const { path, before, after } of listed) {
    if (!changed.some((name) => isWithin(name, path, '.')))
      yield `${path} of ${titleOf(now)} is listed, but is the same`;
    for (const [side, claimed, fields] of [
      ['before', before, fieldsOf(old)],
      ['after', after, fieldsOf(now)],
    ] as const)
      for (const [leaf, value] of leavesOf(path, claimed).filter(([leaf, value]) => !isSame(value, fields.get(leaf))))
        yield `${leaf} of ${titleOf(now)} was ${fields.get(leaf)} ${side}, not ${JSON.stringify(value)}`;
  }
}

function* fileFaults(before: Snapshot, after: Snapshot, listed: Change[]) {
  const names = [...new Set([...Object.keys(before.disk), ...Object.keys(after.disk)])];
  const changed = names.filter((name) => before.disk[name] !== after.disk[name]);
  const covers = ({ kind, path, from }: Change, name: string) =>
    [path, from].some((outer) => outer && (kind === 'modified' ? name === outer : isWithin(name, outer, '/')));
  // A folder that was made for a listed file goes without saying, and Prefab Mode saves by itself.
  const isImplied = (name: string) =>
    (after.disk[name] === folderMark && listed.some(({ path }) => isWithin(path, name, '/'))) ||
    (name.endsWith('.prefab') && after.scenes.includes(name));
  for (const name of new Set(changed.map(assetOf)))
    if (!listed.some((change) => covers(change, name)) && !isImplied(name)) yield `the file ${name} is not listed`;
  for (const { kind, path, from, id } of listed) {
    const [was, is] = [(from ?? path) in before.disk, path in after.disk];
    const isTrue = { created: !was && is, deleted: was && !is, moved: was && is, modified: was && is }[kind];
    if (!id && (!isTrue || !changed.some((name) => isWithin(assetOf(name), path, '/'))))
      yield `the file ${path} is listed as ${kind}, which it is not`;
  }
}

export function* faultsIn(listed: Change[], before: Snapshot, after: Snapshot) {
  const [old, now] = [before, after].map(({ objects }) => new Map(objects.map((one) => [one.id, one])));
  const entriesOf = (id: number) => listed.filter((change) => change.id === String(id));
  const isListed = (id: number, kind: string) => entriesOf(id).some((change) => change.kind === kind);
  const hasNewFile = (file: string) => file !== '' && before.disk[file] !== after.disk[file];
  const isSaved = (entry: Entry) => entry.isAsset && (hasNewFile(entry.file) || !(entry.file in before.disk));
  yield* fileFaults(
    before,
    after,
    listed.filter(({ path }) => /^(Assets|Packages|ProjectSettings)\//.test(path)),
  );

  // A hierarchy is listed by its root. An instance follows its prefab, and the prefab's file stands for that.
  const replacesTransform = (entry: Entry) => entry.place.endsWith(':0');
  for (const [kind, from, to] of [
    ['created', now, old],
    ['deleted', old, now],
  ] as const)
    for (const entry of [...from.values()].filter((one) => !to.has(one.id) && (!one.owner || to.has(one.owner)))) {
      const isDue = isInHierarchy(entry)
        ? !hasNewFile(entry.prefab) && !replacesTransform(entry)
        : entry.isAsset &&
          entry.file in before.disk &&
          entry.file in after.disk &&
          ![entry.file, entry.prefab].some(hasNewFile);
      const isNamed = isListed(entry.id, kind) || (entry.isAsset && listed.some(({ path }) => path === entry.file));
      if (isDue && !isNamed) yield `${titleOf(entry)} is not listed as ${kind}`;
    }

  const survivors = [...now.values()].filter((one) => old.has(one.id));
  for (const entry of survivors) {
    const was = old.get(entry.id)!;
    const properties = entriesOf(entry.id).flatMap((change) => change.properties ?? []);
    const followsFile = isSaved(entry) || hasNewFile(entry.prefab) || (entry.file !== was.file && entry.isAsset);
    for (const fault of propertyFaults(was, entry, properties))
      if (!followsFile || !fault.endsWith('not listed')) yield fault;
    const hasMoved =
      isInHierarchy(entry) &&
      entry.type === 'GameObject' &&
      (was.owner !== entry.owner || (!entry.owner && was.file !== entry.file));
    if (hasMoved && !isListed(entry.id, 'moved')) yield `${titleOf(entry)} is not listed as moved`;
  }

  // Once those that are listed are taken out, the rest must be in their old order.
  const orderOf = (entries: Iterable<Entry>) =>
    [...entries].filter(
      (one) =>
        isInHierarchy(one) &&
        old.has(one.id) &&
        now.has(one.id) &&
        old.get(one.id)!.owner === now.get(one.id)!.owner &&
        !(one.type === 'GameObject' ? isListed(one.id, 'moved') : isListed(one.owner, 'modified')),
    );
  const partsOf = (all: Map<number, Entry>, id: number) =>
    [...all.values()]
      .filter((one) => one.owner === id)
      .map((one) => one.id)
      .join();
  const familyOf = (one: Entry) => `${one.owner || one.file} ${one.type === 'GameObject'}`;
  const [oldOrder, newOrder] = [orderOf(old.values()), orderOf(now.values())];
  for (const family of new Set(newOrder.map(familyOf))) {
    const [was, is] = [oldOrder, newOrder].map((order) => order.filter((one) => familyOf(one) === family));
    if (is.some((one, at) => one.id !== was[at]?.id))
      yield `the new order of ${is.map(titleOf).join(', ')} is not listed`;
  }

  for (const { kind, id, path, properties } of listed.filter((change) => change.id)) {
    const [was, is] = [old.get(Number(id)), now.get(Number(id))];
    const isTrue = {
      created: !was && is,
      deleted: was && !is,
      moved: was && is && (was.place !== is.place || was.owner !== is.owner || was.file !== is.file),
      modified:
        was &&
        is &&
        (properties?.length ||
          was.prefab !== is.prefab ||
          was.overrides.join() !== is.overrides.join() ||
          isSaved(is) ||
          partsOf(old, is.id) !== partsOf(now, is.id)),
    }[kind];
    if (!isTrue) yield `${path} (${id}) is listed as ${kind}, which it is not`;
  }
}
