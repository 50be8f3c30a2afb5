import { asProperties, asText, Export, PackageObject } from '../package/model.js';
import type { Node, Port } from './graphs.js';
import { memberName, nameOf } from './names.js';

/** A package does not store its nodes' titles. These are made from what each node refers to. */

const references = ['FunctionReference', 'EventReference', 'VariableReference', 'DelegateReference'];
const subjects = [
  ...['CustomFunctionName', 'ProxyFactoryFunctionName', 'TimelineName', 'InputActionName', 'InputAxisName'],
  ...['InputAction', 'TargetType', 'StructType', 'Enum', 'CustomClass', 'SelectedFunctionName'],
  ...['CacheName', 'NameOfCache'],
];
const verbs = new Map(
  Object.entries({
    VariableSet: 'set ',
    CallParentFunction: 'Super.',
    Message: 'message ',
    CallDelegate: 'broadcast ',
    AddDelegate: 'bind ',
    AssignDelegate: 'bind ',
    RemoveDelegate: 'unbind ',
    ClearDelegate: 'unbindAll ',
  }),
);
const renamed = new Map(Object.entries({ ExecutionSequence: 'Sequence', DynamicCast: 'Cast' }));
const operators = new Map(
  Object.entries({
    ...{ Add: '+', Subtract: '-', Multiply: '*', Divide: '/', Percent: '%', Concat: '+' },
    ...{ Less: '<', LessEqual: '<=', Greater: '>', GreaterEqual: '>=', EqualEqual: '==', NotEqual: '!=' },
    ...{ BooleanAND: 'and', BooleanOR: 'or', EnumEquality: '==', EnumInequality: '!=' },
  }),
);

/** The properties that a title stands for, or that hold no logic. Any others are printed after it. */
export const notSettings = new RegExp(
  `^(${[...references, ...subjects].join('|')}|Node[A-Z].*|.*Guid|.*Pins?|.*Pin(Names?|Entries|Display)|Pin.*|` +
    'Show.*|bComment.*|b(Is|Has|Can|Defaults|User|Made|Override|Internal|Wants).*|.*EnabledState|.*Graph.*|' +
    'Proxy.*|Delegate.*|Component.*|Function.*|Signature.*|Enum.*|Num.*|.*Flags|MetaData|LocalVariables|' +
    'SelfContextInfo|Operation.*|.*SourceNode|CustomGenerated.*|InputKey|.*PureState|ResolvedWild.*|Binding|Index.*|' +
    'Error.*|PropertyBindings|SaveCachedPoseNode|bExcludeObject.*)$',
);

export const isExec = ({ type }: Port): boolean => type.category === 'exec';
export const isEvent = ({ kind, ports }: Node): boolean =>
  /Event|^Input|InputAction$/.test(kind) && ports.some(isExec) && !ports.some((port) => isExec(port) && !port.isOutput);

/** What stands before a node's target and title. */
export const verbOf = ({ kind }: Node): string => verbs.get(kind) ?? '';

export function memberOf({ properties }: Node): string {
  const name = references.map((each) => asText(asProperties(properties[each]).MemberName)).find(Boolean);
  return name ?? '';
}

export function operatorOf(node: Node): string | undefined {
  const owner = nameOf(asProperties(node.properties.FunctionReference).MemberParent);
  if (node.kind.startsWith('Enum')) return operators.get(node.kind);
  // StriStri ignores letter case, which an operator would hide.
  const isPlain = owner.startsWith('Kismet') && !/Stri|IgnoreCase/.test(memberOf(node));
  return isPlain ? operators.get(memberOf(node).split('_')[0]!) : undefined;
}

export function titleOf(node: Node, graphNames: Map<unknown, string>): string {
  const { kind, properties } = node;
  const subject = subjects.map((name) => nameOf(properties[name])).find((name) => name && name !== 'None');
  const member = memberOf(node);
  if (kind === 'FunctionResult') return 'return';
  if (kind === 'Tunnel') return node.ports.some(({ isOutput }) => isOutput) ? 'inputs' : 'outputs';
  if (isEvent(node)) return `event ${eventName(node, subject)}`;
  if (member) return member.replace(/^K2_/, '');
  const macro = asProperties(properties.MacroGraphReference).MacroGraph;
  if (macro instanceof PackageObject) return macro.name;
  const graph = Object.values(properties).find((value) => value instanceof Export && graphNames.has(value));
  const name = renamed.get(kind) ?? kind;
  if (graph) return `${name}<${graphNames.get(graph)}>`;
  if (subject && ('ProxyFactoryFunctionName' in properties || kind === 'Timeline')) return subject;
  return subject ? `${name}<${subject}>` : name;
}

function eventName(node: Node, subject?: string): string {
  const { kind, properties } = node;
  const delegate = asText(properties.DelegatePropertyName);
  const owner = nameOf(properties.ComponentPropertyName ?? properties.EventOwner);
  if (delegate) return `${owner}.${delegate}`;
  if (kind === 'Event') return memberOf(node).replace(/^(Receive|K2_)(?=[A-Z])/, '') || (subject ?? kind);
  if (kind === 'CustomEvent') return subject ?? kind;
  const key = asText(asProperties(properties.InputKey ?? properties.AxisKey).KeyName);
  return `${kind} ${key || asText(properties.InputAxisName) || (subject ?? '')}`.trim();
}

/** The entries of a user enum are stored as NewEnumerator0 and so on. */
export function pinName({ name, label }: Port): string {
  return name.startsWith('NewEnumerator') && label ? label : memberName(name);
}
