import { asList, asNumber, asProperties, asText } from '../package/model.js';
import { dataPorts, Expressions, isPure } from './expressions.js';
import type { Graph, Node, Port } from './graphs.js';
import { nameOf, typeName, variableType } from './names.js';
import { isEvent, isExec, memberOf, pinName } from './titles.js';
import type { ValueView } from './values.js';

/** Deeper branches go on under a label, so that a line's indentation stays bounded. */
const maxDepth = 12;

const execPorts = ({ ports }: Node, isOutput: boolean): Port[] =>
  ports.filter((port) => isExec(port) && port.isOutput === isOutput);
const arrivals = (node: Node): number => execPorts(node, false).reduce((sum, { wires }) => sum + wires.length, 0);
const isWired = ({ wires }: Port): boolean => wires.length > 0;
const isBranch = (node: Node): boolean => node.kind === 'IfThenElse' && execPorts(node, true).some(isWired);
const isComment = ({ kind }: Node): boolean => kind === 'Comment';
const isTransition = ({ type }: Port): boolean => type.category === 'Transition';

/** Writes a graph as pseudocode that follows its execution wires. Every node appears once. */
export class GraphText {
  private readonly lines: string[] = [];
  private readonly done = new Set<Node>();
  private readonly labels = new Map<Node, string>();
  private readonly waiting: Node[] = [];
  private readonly remarks: string[] = [];
  private readonly boxes: Set<Node>;
  private readonly expressions: Expressions;
  /** Some way through the block that is being written ends without a `goto`, and must not seem to reach the next label. */
  private canRunOut = false;

  constructor(
    private readonly graph: Graph,
    view: ValueView,
    private readonly graphNames: Map<unknown, string>,
  ) {
    this.boxes = new Set(graph.nodes.filter(isComment));
    this.expressions = new Expressions(view, graphNames, (node) => this.noteComments(node));
  }

  write(): string {
    const nodes = this.graph.nodes.filter((node) => !isComment(node) && node.kind !== 'Knot');
    const statements = nodes.filter((node) => !isPure(node));
    const values = nodes.filter(isPure);
    for (const node of values) if (node.kind === 'Tunnel' && dataPorts(node, true).length > 0) this.writeValue(node);
    for (const node of statements) if (execPorts(node, false).length === 0) this.writeFrom(node);
    // What is left has no wire from an event: first the heads of such chains, then closed loops.
    for (const node of statements) if (arrivals(node) === 0) this.writeFrom(node, 'unreached:');
    for (const node of statements) if (!this.done.has(node)) this.writeFrom(node, `unreached ${this.label(node)}:`);

    const isUsed = (node: Node): boolean => dataPorts(node, true).some(isWired);
    for (const node of [...values.filter((each) => !isUsed(each)), ...values]) this.writeValue(node, isUsed(node));
    for (const box of this.boxes) this.remark(box);
    this.lines.push(...this.remarks);
    return this.lines.join('\n');
  }

  private writeFrom(start: Node, heading?: string): void {
    if (this.done.has(start)) return;
    if (heading) this.add(0, heading);
    this.canRunOut = false;
    this.writeChain(start, heading ? 1 : 0);
    for (let node = this.waiting.shift(); node; node = this.waiting.shift()) {
      if (this.done.has(node)) continue;
      if (this.canRunOut) this.add(1, 'end');
      this.canRunOut = false;
      this.add(0, `${this.label(node)}:`);
      this.writeChain(node, 1);
    }
  }

  private writeChain(start: Node, startDepth: number, firstEntry?: Port): void {
    let [node, depth, entry]: [Node | undefined, number, Port | undefined] = [start, startDepth, firstEntry];
    while (node) {
      this.done.add(node);
      this.noteComments(node);
      const exits: Port[] = execPorts(node, true);
      const wired = exits.filter(isWired);
      if (isBranch(node)) return this.writeBranch(node, depth);

      const isStart = execPorts(node, false).length === 0;
      const goesOn = wired.length === 1 && (exits.length === 1 || wired[0]!.name === 'then');
      // What follows a cast runs only if it succeeds.
      const isCondition = goesOn && exits.some(({ name }) => name === 'CastFailed');
      const state = /Disabled$/.test(asText(node.properties.EnabledState)) ? ' (disabled)' : '';
      const text = isStart ? this.heading(node) : this.statement(node, entry);
      this.add(
        depth,
        `${isCondition ? 'if ' : ''}${text}${state}${isCondition || (isStart && wired.length > 0) ? ':' : ''}`,
      );
      if (isStart) this.writeLocals(node, depth + 1);
      this.canRunOut ||= isCondition || wired.length < Math.max(exits.length, 1);
      if (!goesOn) return this.writeExits(node, exits, depth + 1);
      if (isStart || isCondition) depth++;
      entry = this.follow(wired[0]!, depth);
      node = entry?.node;
    }
  }

  private writeBranch(start: Node, depth: number): void {
    for (let node = start, keyword = 'if'; ; keyword = 'else if') {
      const [first, second] = execPorts(node, true).filter(isWired);
      const condition = this.expressions.input(dataPorts(node, false)[0]);
      this.add(depth, `${keyword} ${first!.name === 'else' ? 'not ' : ''}${condition}:`);
      this.writeExit(first!, depth + 1);
      this.canRunOut ||= !second;
      if (!second) return;
      const next = this.soleEntry(second)?.node;
      if (!next || !isBranch(next)) {
        this.add(depth, 'else:');
        return this.writeExit(second, depth + 1);
      }
      this.done.add((node = next));
      this.noteComments(node);
    }
  }

  private writeExits({ kind }: Node, exits: Port[], depth: number): void {
    // Left out, these cases would seem to fall to the default.
    const idle = exits.filter((exit) => !isWired(exit));
    if (kind.includes('Switch') && idle.length > 0 && exits.some((exit) => exit.name === 'Default' && isWired(exit)))
      this.add(depth, `${idle.map(pinName).join(', ')}: (nothing)`);
    for (const exit of exits.filter(isWired)) {
      this.add(depth, `${pinName(exit)}:`);
      this.writeExit(exit, depth + 1);
    }
  }

  private writeExit(exit: Port, depth: number): void {
    const entry = this.follow(exit, depth);
    if (entry) this.writeChain(entry.node, depth, entry);
  }

  /** The pin that runs next, unless that node is written elsewhere and a `goto` stands for it. */
  private follow(exit: Port, depth: number): Port | undefined {
    const entry = this.soleEntry(exit);
    if (entry && depth <= maxDepth) return entry;
    for (const wire of exit.wires) {
      this.add(depth, `goto ${this.label(wire.node)}${entryName(wire)}`);
      this.waiting.push(wire.node);
    }
    return undefined;
  }

  private soleEntry({ wires: [entry, other] }: Port): Port | undefined {
    return entry && !other && arrivals(entry.node) === 1 && !this.done.has(entry.node) ? entry : undefined;
  }

  private heading(node: Node): string {
    const { expressions, graph } = this;
    const parameters = dataPorts(node, true)
      .filter(({ name, isHidden }) => name !== 'OutputDelegate' && !isHidden)
      .map((port) => `${expressions.outputName(port)}: ${typeName(port.type)}`);
    const title = node.kind === 'FunctionEntry' ? `function ${graph.entry.name}` : expressions.title(node);
    const network = isEvent(node) ? networkRole(asNumber(node.properties.FunctionFlags)) : '';
    return `${title}(${parameters.join(', ')})${network}${expressions.settings(node)}`;
  }

  private statement(node: Node, entry?: Port): string {
    const { expressions } = this;
    const used = dataPorts(node, true).filter(isWired);
    const results = used.length > 0 ? ` -> ${used.map((port) => expressions.outputName(port)).join(', ')}` : '';
    const value = dataPorts(node, false).find(({ name }) => name === memberOf(node));
    if (node.kind === 'VariableSet' && value)
      return `${expressions.variable(node)} = ${expressions.input(value)}${results}`;
    return expressions.call(node, entry ? entryName(entry) : '') + results;
  }

  private writeLocals({ properties }: Node, depth: number): void {
    for (const local of asList(properties.LocalVariables)) {
      const { VarName, DefaultValue } = asProperties(local);
      const value = asText(DefaultValue) && ` = ${asText(DefaultValue)}`;
      this.add(depth, `local ${asText(VarName)}: ${variableType(local)}${value}`);
    }
  }

  /** A node with no execution pins: a result, a state, or a value that nothing uses. */
  private writeValue(node: Node, isUsed = false): void {
    const { expressions } = this;
    if (this.done.has(node) || expressions.written.has(node)) return;
    this.done.add(node);
    if (node.ports.some(isTransition)) return this.writeState(node);
    const hasOutputs = dataPorts(node, true).length > 0;
    if (node.kind === 'Tunnel') return this.add(0, hasOutputs ? this.heading(node) : this.statement(node));
    const prefix = isUsed ? `let ${node.entry.name} = ` : hasOutputs ? 'unused: ' : '';
    this.add(0, prefix + expressions.pure(node));
  }

  private writeState(node: Node): void {
    const ends = (isOutput: boolean): string =>
      dataPorts(node, isOutput)
        .flatMap(({ wires }) => wires.map((wire) => stateName(wire.node)))
        .join(', ');
    const graph = this.graphNames.get(node.properties.BoundGraph);
    const settings = this.expressions.settings(node);
    this.noteComments(node);
    if (node.kind.includes('Transition')) this.add(0, `${ends(false)} -> ${ends(true)} when <${graph}>${settings}`);
    else if (node.kind.includes('Entry')) this.add(0, `start -> ${ends(true)}`);
    else this.add(0, `state ${stateName(node)}${graph ? ` <${graph}>` : ''}${settings}`);
  }

  private label(node: Node): string {
    if (!this.labels.has(node)) this.labels.set(node, `L${this.labels.size + 1}`);
    return this.labels.get(node)!;
  }

  /** A comment box goes before the first line that shows a node inside it. */
  private noteComments(node: Node): void {
    for (const box of this.boxes) if (encloses(box, node) && this.boxes.delete(box)) this.remark(box);
    if (!asText(node.properties.NodeComment).startsWith('This node is disabled')) this.remark(node);
  }

  private remark({ properties }: Node): void {
    const text = asText(properties.NodeComment).trim();
    if (text) this.remarks.push(`// ${text.split(/[\r\n]+/).join(' ')}`);
  }

  private add(depth: number, line: string): void {
    for (const each of [...this.remarks.splice(0), ...this.expressions.definitions.splice(0), line])
      this.lines.push('  '.repeat(depth) + each);
  }
}

function entryName(entry: Port): string {
  return entry.name !== 'execute' && execPorts(entry.node, false).length > 1 ? `.${pinName(entry)}` : '';
}

function stateName({ properties, entry }: Node): string {
  return nameOf(properties.BoundGraph ?? properties.StateAliasName) || entry.name;
}

function networkRole(flags: number): string {
  const roles = { 'on server': 0x200000, 'on owning client': 0x1000000, multicast: 0x4000, reliable: 0x80 };
  const set = Object.entries(roles).filter(([, bit]) => flags & bit);
  return set.length > 0 ? ` [${set.map(([role]) => role).join(', ')}]` : '';
}

function encloses({ properties: box }: Node, { properties: node }: Node): boolean {
  const within = (position: string, size: string, usual: number): boolean => {
    const offset = asNumber(node[position]) - asNumber(box[position]);
    return offset >= 0 && offset < asNumber(box[size] ?? usual);
  };
  return within('NodePosX', 'NodeWidth', 400) && within('NodePosY', 'NodeHeight', 100);
}
