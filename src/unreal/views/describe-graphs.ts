import { writeBehaviorTree } from './behavior-tree.js';
import { GraphText } from './graph-text.js';
import type { Graph } from './graphs.js';
import type { ValueView } from './values.js';

export function describeGraphs(view: ValueView, graphs: Graph[]): Record<string, string> {
  const names = new Map<unknown, string>(graphs.map(({ entry, name }) => [entry, name]));
  const write = (graph: Graph): string =>
    graph.entry.className === 'BehaviorTreeGraph'
      ? writeBehaviorTree(graph, view)
      : new GraphText(graph, view, names).write();
  return Object.fromEntries(graphs.map((graph) => [graph.name, write(graph)]));
}
