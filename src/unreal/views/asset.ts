import type { Export } from '../package/model.js';
import type { Uasset } from '../package/uasset.js';
import { externalActorOf, labelOf, summaryOf, type Actor } from './actors.js';
import { describeBlueprint, isBlueprint } from './blueprint.js';
import { describeGraphs } from './describe-graphs.js';
import { readGraphs } from './graphs.js';
import { uniqueNames } from './names.js';
import { enumValues, structFields } from './user-types.js';
import { sections, ValueView, type Shown } from './values.js';

const helperClasses = /^(MetaData|.*ThumbnailInfo.*|.*ImportData)$/;

interface Options {
  /** What the caller will select. */
  part?: string;
  /** With every actor's properties. */
  isWhole?: boolean;
  enumLabels?: Map<string, string>;
  readExternalActors?: () => { actors: Actor[]; unread: number };
}

/** What `load` says of a package. The section `exports`, every object as stored, is given only when asked for. */
export function describeAsset(asset: Uasset, main?: Export, options: Options = {}): Shown {
  const { part = '', enumLabels } = options;
  if (part.split('/')[0]?.toLowerCase() === 'exports' || !main) {
    const raw = new ValueView(asset, { isRaw: true });
    return { exports: Object.fromEntries(asset.exports.map((entry) => [entry.path, raw.object(entry)])) };
  }
  const view = new ValueView(asset, { enumLabels });
  const { properties, rows, enumerators, target, undecoded } = asset.read(main);
  if (isBlueprint(asset, main)) return describeBlueprint(view, main);
  if (main.className === 'World') return describeLevel(view, main, options);
  const external = externalActorOf(asset);
  if (external) return { actors: describeActors([external], { ...options, isWhole: true }) };
  if (main.className === 'UserDefinedStruct') return { fields: structFields(asset) };
  if (enumerators) return { values: enumValues(asset.read(main)) };
  if (target) return { target: target.path };
  if (rows) {
    const unique = uniqueNames();
    return {
      ...sections({ rowStruct: view.value(properties.RowStruct), undecoded: undecoded && `later rows: ${undecoded}` }),
      rowCount: rows.length,
      rows: Object.fromEntries(rows.map(([name, row]) => [unique(name), view.value(row)])),
    };
  }

  const graphs = readGraphs(asset);
  for (const { entry, nodes } of graphs)
    for (const each of [entry, ...nodes.map((node) => node.entry)]) view.shown.add(each);
  const texts = describeGraphs(view, graphs);
  const own = view.properties(main);
  const objects: [string, Shown][] = [];
  for (const entry of asset.exports)
    if (!view.shown.has(entry) && !helperClasses.test(entry.className)) objects.push([entry.path, view.object(entry)]);
  const rest = { graphs: texts, objects: Object.fromEntries(objects) };
  return { properties: own, ...sections(rest) };
}

function describeLevel(view: ValueView, world: Export, options: Options): Shown {
  const { asset } = view;
  const inLevel = asset.exports.filter(({ outer }) => outer?.name === 'PersistentLevel' && outer.outer === world);
  const script = inLevel.find((entry) => isBlueprint(asset, entry));
  const actors = inLevel.filter(
    (entry) => entry !== script && !/^(Model|Polys|ObjectRedirector)|DataChunk$/.test(entry.className),
  );
  const level = inLevel[0]?.outer as Export | undefined;
  const isPartitioned = level && asset.read(level).properties.bUseExternalActors === true;
  const external = isPartitioned ? options.readExternalActors?.() : undefined;
  const notes = [
    external?.actors.length === 0 && 'Its other actors have files under Content/__ExternalActors__, and none is there.',
    external?.unread && `Under Content/__ExternalActors__, ${external.unread} file(s) could not be read.`,
    !options.isWhole && "For an actor's properties, pass the part actors/<label>.",
  ];
  return sections({
    note: notes.filter(Boolean).join(' '),
    actors: describeActors([...actors.map((entry) => ({ asset, entry })), ...(external?.actors ?? [])], options),
    ...(script && describeBlueprint(view, script)),
  });
}

/** By label. Each is one line, unless it is asked for by its label or its object's name. */
function describeActors(actors: Actor[], { part = '', isWhole, enumLabels }: Options): Shown {
  const unique = uniqueNames();
  const isAsked = (name: string): boolean => `${part}/`.toLowerCase().startsWith(`actors/${name}/`.toLowerCase());
  const entries = actors.map((actor): [string, unknown] => {
    const label = unique(labelOf(actor));
    const name = !isAsked(label) && isAsked(actor.entry.name) ? actor.entry.name : label;
    return [
      name,
      isWhole || isAsked(name)
        ? new ValueView(actor.asset, { enumLabels }).object(actor.entry, ['ActorGuid'])
        : summaryOf(actor),
    ];
  });
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}
