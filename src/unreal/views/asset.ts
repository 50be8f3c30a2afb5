import type { Export } from '../package/model.js';
import type { Uasset } from '../package/uasset.js';
import { describeBlueprint, isBlueprint } from './blueprint.js';
import { describeGraphs } from './describe-graphs.js';
import { readGraphs } from './graphs.js';
import { uniqueNames } from './names.js';
import { enumValues, structFields } from './user-types.js';
import { sections, ValueView, type Shown } from './values.js';

const helperClasses = /^(MetaData|.*ThumbnailInfo.*|.*ImportData)$/;

/** What `load` says of a package. The section `exports`, every object as stored, is given only when asked for. */
export function describeAsset(asset: Uasset, main?: Export, section?: string, enumLabels?: Map<string, string>): Shown {
  if (section?.toLowerCase() === 'exports' || !main) {
    const raw = new ValueView(asset, { isRaw: true });
    return { exports: Object.fromEntries(asset.exports.map((entry) => [entry.path, raw.object(entry)])) };
  }
  const view = new ValueView(asset, { enumLabels });
  const { properties, rows, enumerators, target, undecoded } = asset.read(main);
  if (isBlueprint(asset, main)) return describeBlueprint(view, main);
  if (main.className === 'World') return describeLevel(view, main);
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

function describeLevel(view: ValueView, world: Export): Shown {
  const { asset } = view;
  const inLevel = asset.exports.filter(({ outer }) => outer?.name === 'PersistentLevel' && outer.outer === world);
  const script = inLevel.find((entry) => isBlueprint(asset, entry));
  const actors = inLevel.filter((entry) => entry !== script && !/^(Model|Polys)|DataChunk$/.test(entry.className));
  const level = inLevel[0]?.outer as Export | undefined;
  const isPartitioned = level && asset.read(level).properties.bUseExternalActors === true;
  return sections({
    ...(script && describeBlueprint(view, script)),
    note: isPartitioned ? 'More actors are in files of their own, under Content/__ExternalActors__.' : undefined,
    actors: Object.fromEntries(actors.map((actor) => [actor.name, view.object(actor, ['ActorGuid'])])),
  });
}
