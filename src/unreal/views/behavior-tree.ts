import { asExports, asNumber, Export, type Properties } from '../package/model.js';
import type { Graph, Node } from './graphs.js';
import { compact, type ValueView } from './values.js';

const maxDepth = 50;
const wiring = ['TreeAsset', 'ParentNode', 'Children', 'Services'];

/** A behaviour tree as an outline. A node's children run from left to right, and are listed in that order. */
export function writeBehaviorTree({ nodes }: Graph, view: ValueView): string {
  const lines: string[] = [];
  const done = new Set<Node>();
  const describe = ({ NodeInstance }: Properties, fallback: string): string => {
    if (!(NodeInstance instanceof Export)) return fallback;
    return `${NodeInstance.className} ${compact(view.properties(NodeInstance, wiring))}`.trim();
  };
  const write = (node: Node, depth: number): void => {
    if (done.has(node) || depth > maxDepth) return;
    done.add(node);
    const indent = '  '.repeat(depth);
    const isLoose = depth === 0 && node.kind !== 'Root';
    lines.push(`${indent}${isLoose ? 'unreached: ' : ''}${describe(node.properties, node.kind)}`);
    for (const [list, word] of Object.entries({ Decorators: 'decorator', Services: 'service' }))
      for (const inner of asExports(node.properties[list])) {
        view.shown.add(inner);
        lines.push(`${indent}  ${word} ${describe(view.asset.read(inner).properties, inner.name)}`);
      }
    const children = node.ports.flatMap(({ isOutput, wires }) => (isOutput ? wires.map((wire) => wire.node) : []));
    children.sort((a, b) => asNumber(a.properties.NodePosX) - asNumber(b.properties.NodePosX));
    for (const child of children) write(child, depth + 1);
  };
  const roots = nodes.filter(({ kind }) => kind === 'Root');
  for (const node of [...roots, ...nodes]) if (node.kind !== 'Comment') write(node, 0);
  return lines.join('\n');
}
