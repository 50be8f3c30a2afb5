import type { Declarations, Slot } from '../objects/declarations.js';
import type { Graph } from '../objects/graph.js';
import { lineageOf } from '../objects/kinds.js';
import { nameReference, typeOf } from '../objects/names.js';
import type { AssetObject } from '../objects/object.js';
import { engineMethods } from '../scripts/engine.js';
import type { Declared } from '../scripts/scripts.js';
import type { Method } from '../scripts/source.js';
import { asReference, at, isFields, textAt, type Fields, type Reference, type Value } from '../yaml/nodes.js';

/** What leads from an event to its listeners. */
export const callKeys = ['m_PersistentCalls', 'm_Calls'];

// Each in the order of Unity's enum.
export const modes = ['EventDefined', 'Void', 'Object', 'Int', 'Float', 'String', 'Bool'] as const;
export const states = ['Off', 'EditorAndRuntime', 'RuntimeOnly'];
export type Mode = (typeof modes)[number];

/** The types of the values that an event passes on. Undefined where they are unknown. */
export type Passed = string[] | undefined;

export interface Callable extends Method {
  /** The class that declares it. */
  owner: Declared | string;
}

const passedByUi: Record<string, string> = {
  Toggle: 'bool',
  Slider: 'float',
  Scrollbar: 'float',
  Dropdown: 'int',
  TMP_Dropdown: 'int',
  InputField: 'string',
  TMP_InputField: 'string',
  ScrollRect: 'Vector2',
};

export const isEvent = (value: Value | undefined): boolean => at(value, ...callKeys) !== undefined;
export const isListener = (value: Value | undefined): value is Fields => isFields(value) && 'm_MethodName' in value;
export const modeOf = (listener: Fields): Mode => modes[Number(listener.m_Mode)] ?? 'EventDefined';
export const hasArgument = (mode: Mode): boolean => modes.indexOf(mode) > 1;

/** A setter goes by the name of its property. */
export const spoken = (method: string): string => method.replace(/^set_/, '');

export function passedBy(declarations: Declarations, event: Slot): Passed {
  const type = event.type === 'UnityEvent' ? event : declarations.classOf(event)?.foreign;
  if (type?.type === 'UnityEvent') return type.typeArguments;
  if (event.name === 'm_OnClick') return [];
  const isOfValue = /^m_On(ValueChanged|EndEdit|DidEndEdit|Submit|Select|Deselect)$/.test(event.name);
  const passed = isOfValue ? declarations.root.held?.engine.flatMap((name) => passedByUi[name] ?? []) : [];
  return passed?.length ? passed : undefined;
}

/** An object with the graph that holds it. */
export interface Located {
  graph: Graph;
  object: AssetObject;
}

export function locate(graph: Graph, { fileID, guid }: Reference): Located | undefined {
  const holder = guid ? graph.library.byGuid(guid) : graph;
  const object = holder?.get(fileID);
  return holder && object && { graph: holder, object };
}

/** `isWhole` if it has no other method. */
export function methodsOf({ graph, object }: Located): { methods: Callable[]; isWhole: boolean } {
  const { declared, engine, foreign } = lineageOf(graph, object);
  const inherited = (foreign && object.get('m_Enabled') !== undefined ? ['Behaviour'] : engine).map((owner) => ({
    owner,
    ...engineMethods(owner),
  }));
  return {
    methods: [...declared.map((owner) => ({ owner, methods: owner.methods })), ...inherited].flatMap(
      ({ owner, methods }) => methods.map((method) => ({ ...method, owner })),
    ),
    isWhole: !foreign && inherited.every(({ isWhole }) => isWhole),
  };
}

/** Whether Unity finds a method for a mode, and can call it. */
export function fits({ isVoid, parameters }: Method, mode: Mode, passed: Passed): boolean {
  const [first = '', second] = parameters;
  if (!isVoid) return false;
  if (mode === 'EventDefined') return !passed || parameters.join() === passed.join();
  if (mode === 'Void' || !first || second) return mode === 'Void' && !first;
  if (mode !== 'Object') return first === mode.toLowerCase();
  return /^[A-Z]\w*$/.test(first) && !/^(Vector\d(Int)?|Quaternion|Color(32)?|Rect|Bounds|LayerMask)$/.test(first);
}

/** Why Unity would never call a listener, as far as the files tell. */
export function whyDead(graph: Graph, listener: Fields, passed: Passed): string | undefined {
  const [name, mode] = [textAt(listener.m_MethodName), modeOf(listener)];
  const reference = asReference(listener.m_Target);
  if (!name) return 'It has no method.';
  if (!reference || reference.fileID === '0') return 'It has no target.';
  const target = locate(graph, reference);
  const { methods = [], isWhole = false } = target ? methodsOf(target) : {};
  if (target && isWhole && !methods.some((each) => each.name === name && fits(each, mode, passed)))
    return `${typeOf(target.graph, target.object)} has no ${spoken(name)} that fits its mode, ${mode}.`;
  return listener.m_CallState === '0' ? 'Its state is Off.' : undefined;
}

/** A listener in the form that the live commands print and take. */
export function shortForm(graph: Graph, listener: Fields, passed: Passed): Record<string, unknown> {
  const named = (value: Value | undefined): unknown => nameReference(graph, asReference(value) ?? { fileID: '0' });
  const mode = modeOf(listener);
  const saved = at(listener, 'm_Arguments', `m_${mode}Argument`);
  const plain = mode === 'String' ? textAt(saved) : mode === 'Bool' ? saved === '1' : Number(textAt(saved));
  const state = states[Number(listener.m_CallState)];
  const dead = whyDead(graph, listener, passed);
  return {
    target: named(listener.m_Target),
    method: spoken(textAt(listener.m_MethodName)),
    ...(hasArgument(mode)
      ? { argument: mode === 'Object' ? named(saved) : plain }
      : (passed ? passed.length > 0 : mode === 'EventDefined') && { dynamic: mode === 'EventDefined' }),
    ...(state !== 'RuntimeOnly' && { state }),
    ...(dead && { dead }),
  };
}
