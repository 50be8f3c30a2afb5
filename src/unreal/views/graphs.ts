import { addTo } from '../../common/groups.js';
import { asExports, asNumber, Export, type PackageObject, type Pin, type Properties } from '../package/model.js';
import type { Uasset } from '../package/uasset.js';
import { uniqueNames } from './names.js';

export interface Port extends Pin {
  node: Node;
  /** The pins at the other end of its wires, past any reroute nodes. */
  wires: Port[];
}

export interface Node {
  entry: Export;
  /** The class without its prefix, such as `CallFunction`. */
  kind: string;
  properties: Properties;
  ports: Port[];
  undecoded?: string;
}

export interface Graph {
  entry: Export;
  /** A nested graph's name starts with that of the graph around it. */
  name: string;
  nodes: Node[];
}

/** A package's graphs with their wires resolved: event graphs first, and each graph's nodes from top to bottom. */
export function readGraphs(asset: Uasset): Graph[] {
  const members = new Map<PackageObject, Node[]>();
  for (const entry of asset.exports) {
    if (!entry.outer?.className.includes('Graph')) continue;
    const { properties, pins, undecoded } = asset.read(entry);
    if (!pins && !('NodeGuid' in properties) && !entry.className.startsWith('K2Node')) continue;
    const node: Node = { entry, kind: entry.className.replace(/^\w*?Node_/, ''), properties, ports: [], undecoded };
    node.ports = (pins ?? []).map((pin) => ({ ...pin, node, wires: [] }));
    addTo(members, entry.outer, node);
  }

  const nameOf = (entry?: PackageObject): string[] =>
    entry ? [...nameOf(entry.outer), ...(members.has(entry) ? [entry.name] : [])] : [];
  const unique = uniqueNames();
  const graphs = [...members].flatMap(([entry, all]) => {
    if (!(entry instanceof Export)) return [];
    // A deleted node stays in the file for as long as something points at it.
    const { Nodes } = asset.read(entry).properties;
    const listed = new Set(asExports(Nodes));
    const nodes = all.filter((node) => !Array.isArray(Nodes) || listed.has(node.entry)).sort(byPosition);
    connect(nodes);
    return [{ entry, name: unique(nameOf(entry).join('.')), nodes }];
  });
  const rank = ({ name }: Graph): number => (name.startsWith('EventGraph') ? 0 : 1);
  return graphs.sort((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}

function byPosition({ properties: a }: Node, { properties: b }: Node): number {
  return asNumber(a.NodePosY) - asNumber(b.NodePosY) || asNumber(a.NodePosX) - asNumber(b.NodePosX);
}

function connect(nodes: Node[]): void {
  const byId = new Map<unknown, Map<string, Port>>(
    nodes.map(({ entry, ports }) => [entry, new Map(ports.map((port) => [port.id, port]))]),
  );
  const linked = ({ links }: Port): Port[] => links.flatMap(({ node, pin }) => byId.get(node)?.get(pin) ?? []);
  const isReroute = ({ node }: Port): boolean => node.kind === 'Knot';
  for (const port of nodes.flatMap(({ ports }) => ports)) {
    if (isReroute(port)) continue;
    const reached = new Set(linked(port));
    for (const end of reached) {
      const onward = isReroute(end) ? end.node.ports.find(({ isOutput }) => isOutput === port.isOutput) : undefined;
      if (onward) for (const next of linked(onward)) reached.add(next);
    }
    port.wires = [...reached].filter((end) => !isReroute(end));
  }
}
