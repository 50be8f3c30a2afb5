import { Refusal } from '../../queue/refusal.js';
import { asProperties, asText } from '../package/model.js';
import type { Uasset } from '../package/uasset.js';
import { isBlueprint } from './blueprint.js';
import { describeGraphs } from './describe-graphs.js';
import { readGraphs } from './graphs.js';
import { ValueView } from './values.js';

export interface Survey {
  counts: Record<string, unknown>;
  /** Differs when an edit has changed the graphs. */
  logic: string;
}

/** What an edit reports of a Blueprint, before and after. It counts the nodes that use each of `variables`. */
export function surveyBlueprint(asset: Uasset, fileName: string, variables: string[]): Survey {
  const main = asset.mainExport(fileName);
  if (!main || !isBlueprint(asset, main)) {
    const message = `${fileName} is a ${main?.className ?? 'package with no asset'}. Only a Blueprint can be edited.`;
    throw new Refusal('not_a_blueprint', message);
  }
  const graphs = readGraphs(asset);
  const nodes = graphs.flatMap((graph) => graph.nodes);
  const classes = new Map<string, number>();
  for (const { entry } of nodes) classes.set(entry.className, (classes.get(entry.className) ?? 0) + 1);
  const used = nodes.map(({ properties }) => asText(asProperties(properties.VariableReference).MemberName));
  const usesOf = (name: string): number => used.filter((each) => each.toLowerCase() === name.toLowerCase()).length;
  const counts = {
    graph_count: graphs.length,
    node_count: nodes.length,
    node_classes: Object.fromEntries([...classes].sort()),
    ...(variables.length > 0 && { references: Object.fromEntries(variables.map((name) => [name, usesOf(name)])) }),
  };
  const texts = Object.entries(describeGraphs(new ValueView(asset), graphs)).sort();
  return { counts, logic: JSON.stringify([counts, texts]) };
}
