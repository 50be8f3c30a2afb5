import { asList, asProperties, asText, Export, PackageObject, type Value } from '../package/model.js';
import type { Node, Port } from './graphs.js';
import { memberName, uniqueNames } from './names.js';
import { isEvent, isExec, memberOf, notSettings, operatorOf, pinName, titleOf, verbOf } from './titles.js';
import { compact, type ValueView } from './values.js';

/** An expression gets a name of its own when it is longer than this. */
const longest = { usedOnce: 200, usedTwice: 60, usedOften: 30 };
const maxDepth = 100;
const zero = /^(|None|false|[0., ]+|\(\))$/i;

export const isPure = ({ ports }: Node): boolean => !ports.some(isExec);
export const dataPorts = ({ ports }: Node, isOutput: boolean): Port[] =>
  ports.filter((port) => port.isOutput === isOutput && !isExec(port) && !port.isSplit);

/** Writes the data wires of one graph as nested calls. */
export class Expressions {
  /** `let` lines that must come before the next statement. */
  readonly definitions: string[] = [];
  readonly written = new Map<Node, string>();
  private readonly outputNames = new Map<Port, string>();
  private readonly unique = uniqueNames();
  private depth = 0;

  constructor(
    private readonly view: ValueView,
    private readonly graphNames: Map<unknown, string>,
    private readonly onWrite: (node: Node) => void,
  ) {}

  title(node: Node): string {
    return titleOf(node, this.graphNames);
  }

  /** The name under which later nodes use an output of a statement. */
  outputName(port: Port): string {
    const isUnnamed = port.name === 'ReturnValue' || port.name === 'Output_Get';
    const base = isUnnamed ? memberOf(port.node).replace(/^K2_/, '') || port.node.kind : pinName(port);
    if (!this.outputNames.has(port)) this.outputNames.set(port, `$${this.unique(base.replaceAll(' ', ''))}`);
    return this.outputNames.get(port)!;
  }

  input(port: Port | undefined): string {
    if (!port) return '?';
    const sources = port.wires.map((wire) => this.output(wire));
    return sources.length > 1 ? `[${sources.join(', ')}]` : (sources[0] ?? this.view.labelled(literal(port)));
  }

  /** `Target.Title(Pin: value)`, where a long list of inputs leaves out those that are zero or empty. */
  call(node: Node, suffix = ''): string {
    const showsAll = /^(FunctionResult|Tunnel|Select|Make(Array|Set|Map))$/.test(node.kind);
    const bound = this.bindings(node);
    const inputs = dataPorts(node, false).filter(
      ({ name }) => !/^(self|__WorldContext)$/.test(name) && !bound.has(name),
    );
    const visible = inputs.filter(({ isHidden, isAdvanced }) => !isHidden && !isAdvanced);
    const isTelling = (port: Port): boolean => visible.length <= 3 && visible.includes(port) && isSimple(port);
    const given = inputs.filter((port) => showsAll || isGiven(port) || isTelling(port));
    const isVague = /^(MacroInstance|Timeline)$/.test(node.kind) && !given[0]?.wires.length;
    const isObvious = !showsAll && !isVague && visible.length === 1 && given.length === 1 && given[0] === visible[0];
    const named = (port: Port): string => `${pinName(port)}${port.isOrphaned ? ' (orphaned)' : ''}: `;
    const target = this.target(node);
    const args = given.map((port) => (isObvious && !port.isOrphaned ? '' : named(port)) + this.input(port));
    for (const [name, source] of bound) args.push(`${name}: ${source}`);
    return `${verbOf(node)}${target}${this.title(node)}${suffix}(${args.join(', ')})${this.settings(node)}`;
  }

  variable(node: Node): string {
    return this.target(node) + memberName(memberOf(node));
  }

  /** The settings of a node that are no pins, such as an animation node's or a plugin's. */
  settings({ properties, undecoded }: Node): string {
    const kept = Object.entries(properties).filter(([name]) => !notSettings.test(name));
    const text = compact(this.view.value(Object.fromEntries(kept))).replace(/^\{Node: (.*)\}$/, '$1');
    return `${text && ` ${text}`}${undecoded ? ` (undecoded: ${undecoded})` : ''}`;
  }

  pure(node: Node): string {
    const known = this.written.get(node);
    if (known !== undefined) return known;
    if (this.depth >= maxDepth) return `(see ${node.entry.name})`;
    this.written.set(node, `(cycle through ${this.title(node)})`);
    this.onWrite(node);
    this.depth++;
    let text = this.spell(node);
    this.depth--;
    const uses = dataPorts(node, true).reduce((sum, { wires }) => sum + wires.length, 0);
    if (uses > 0 && text.length > (uses > 2 ? longest.usedOften : uses > 1 ? longest.usedTwice : longest.usedOnce)) {
      const name = `$${this.unique(/\w+/.exec(this.title(node))?.[0] ?? 'value')}`;
      this.definitions.push(`let ${name} = ${text}`);
      text = name;
    }
    this.written.set(node, text);
    return text;
  }

  /** An animation node's inputs that read a property, with no wire. */
  private bindings({ properties }: Node): Map<string, string> {
    const { Binding } = properties;
    const { PropertyBindings } = Binding instanceof Export ? this.view.asset.read(Binding).properties : properties;
    return new Map(
      asList(PropertyBindings)
        .map(asProperties)
        .map(({ Key, Value }) => [asText(Key), propertyPath(asProperties(Value).PropertyPath)]),
    );
  }

  private spell(node: Node): string {
    const inputs = dataPorts(node, false).filter(({ isHidden, name }) => !isHidden && name !== 'self');
    const operator = node.ports.some(({ isSplit }) => isSplit) ? undefined : operatorOf(node);
    const operands = inputs.filter(({ name }) => name.length === 1);
    if (operator && operands.length > 1 && !inputs.some((port) => port.name.length > 1 && isGiven(port)))
      return `(${operands.map((port) => this.input(port)).join(` ${operator} `)})`;
    if (memberOf(node) === 'Not_PreBool') return `not ${this.input(inputs[0])}`;
    if (node.kind === 'VariableGet') return this.variable(node);
    if (node.kind === 'PropertyAccess') return propertyPath(node.properties.Path);
    if (node.kind === 'Self') return 'self';
    if (node.kind === 'Literal') return node.ports[0]?.name ?? '?';
    if (node.kind === 'BreakStruct' && inputs.length === 1) return this.input(inputs[0]);
    if (node.kind === 'GetArrayItem') return `${this.input(inputs[0])}[${this.input(inputs[1])}]`;
    if (node.kind === 'MakeArray' && inputs.every(({ name }) => /^\[\d+\]$/.test(name)))
      return `[${inputs.map((port) => this.input(port)).join(', ')}]`;
    return this.call(node);
  }

  private output(port: Port): string {
    const { node } = port;
    if (isEvent(node) && port.name === 'OutputDelegate') return this.title(node);
    if (!isPure(node) || node.kind === 'Tunnel') return this.outputName(port);
    const outputs = node.ports.filter(({ isOutput, isHidden, isSplit }) => isOutput && (!isHidden || isSplit));
    const isWhole = node.kind !== 'BreakStruct' && (outputs.length === 1 || port.name === 'ReturnValue');
    const isMain = isWhole || (node.kind.endsWith('DynamicCast') && port === outputs[0]);
    const whole = outputs.find(({ isSplit, name }) => isSplit && port.name.startsWith(`${name}_`));
    const isOnly = whole && (node.kind === 'VariableGet' || whole.name === 'ReturnValue');
    return isMain
      ? this.pure(node)
      : `${this.pure(node)}.${pinName(port).slice(isOnly ? pinName(whole).length + 1 : 0)}`;
  }

  private target({ ports }: Node): string {
    const self = ports.find(({ name, isOutput }) => name === 'self' && !isOutput);
    if (self?.wires.length) return `${this.input(self)}.`;
    // The functions of a library are called on its default object. The engine's own need no introduction.
    const library = self?.value instanceof PackageObject ? self.value : undefined;
    const isKnown = !library || library.outer?.name === '/Script/Engine';
    return isKnown ? '' : `${library.name.replace(/^Default__|_C$/g, '')}.`;
  }
}

function propertyPath(path: Value | undefined): string {
  return asList(path).map(asText).map(memberName).join('.');
}

function isSimple({ type }: Port): boolean {
  return !type.container && /^(bool|int|int64|real|float|byte|string|text|name)$/.test(type.category);
}

function isGiven({ wires, isHidden, isAdvanced, value, initialValue }: Port): boolean {
  if (wires.length > 0) return true;
  if (isHidden) return false;
  if (typeof value !== 'string') return true;
  const isChanged = value !== initialValue && !(zero.test(value) && zero.test(initialValue));
  return isChanged || (!isAdvanced && !zero.test(value));
}

function literal({ value, type }: Port): string {
  if (typeof value !== 'string') return value.name;
  if (type.container) return value || '[]';
  if (/^(string|text|name)$/.test(type.category)) return JSON.stringify(value);
  if (type.object && /^NewEnumerator\d+$/.test(value)) return `${type.object.name}::${value}`;
  const empty = type.category === 'bool' ? 'false' : /^(int|int64|real|float|byte)$/.test(type.category) ? '0' : 'None';
  const short = memberName(value).replace(/(?<![\w.])(\d+)(?:\.0+|(\.\d*?[1-9])0+)(?![\w.])/g, '$1$2');
  return short.includes(',') && !short.startsWith('(') ? `(${short})` : short.replaceAll('\n', '\\n') || empty;
}
