import { valueText } from '../../changes/values.js';
import type { Graph } from '../objects/graph.js';
import { nameReference, typeOf } from '../objects/names.js';
import type { AssetObject } from '../objects/object.js';
import { asReference, at, idIn, idsIn, listAt, textAt, type Value } from '../yaml/nodes.js';

/** By Unity's numbers for a parameter's type: its word, and the field of its default. */
const parameterTypes: Record<string, [string, string?]> = {
  1: ['float', 'm_DefaultFloat'],
  3: ['int', 'm_DefaultInt'],
  4: ['bool', 'm_DefaultBool'],
  9: ['trigger'],
};
const comparisons: Record<string, string> = { 3: '>', 4: '<', 6: '==', 7: '!=' };

export const isController = ({ classId }: AssetObject): boolean => classId === 91;

export const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export function assetText(graph: Graph, value: Value | undefined): string {
  return valueText(nameReference(graph, asReference(value) ?? { fileID: '0' }));
}

/** The parameters, and each layer's states with their motions, transitions and conditions. */
export function outlineController(graph: Graph, controller: AssetObject): string[] {
  const parameters = listAt(controller.get('m_AnimatorParameters')).map((item) => {
    const [type = 'unknown', key] = parameterTypes[textAt(item, 'm_Type')] ?? [];
    const initial = key && (type === 'bool' ? String(textAt(item, key) === '1') : textAt(item, key));
    return `parameter ${textAt(item, 'm_Name')}: ${type}${initial ? ` = ${initial}` : ''}`;
  });
  const states = new States(graph);
  const layers = listAt(controller.get('m_AnimatorLayers'));
  return [
    ...parameters,
    ...layers.flatMap((layer, index) => {
      const synced = layers[Number(textAt(layer, 'm_SyncedLayerIndex') || -1)];
      const remarks = [
        index > 0 && `weight ${textAt(layer, 'm_DefaultWeight')}`,
        textAt(layer, 'm_BlendingMode') === '1' && 'additive',
        idIn(at(layer, 'm_Mask')) && `mask ${assetText(graph, at(layer, 'm_Mask'))}`,
        synced && `synced with ${textAt(synced, 'm_Name')}`,
      ];
      return [
        `layer ${textAt(layer, 'm_Name')}${inBrackets(remarks)}`,
        ...indented(states.machine(idIn(at(layer, 'm_StateMachine')))),
      ];
    }),
  ];
}

export function inBrackets(remarks: unknown[]): string {
  const text = remarks.filter(Boolean).join(', ');
  return text && ` (${text})`;
}

class States {
  private readonly seen = new Set<string>();

  constructor(private readonly graph: Graph) {}

  machine(id: string | undefined): string[] {
    const machine = this.once(id);
    if (!machine) return [];
    const from = (name: string, transitions: Value | undefined): string[] =>
      this.transitions(transitions).map((line) => `${name} ${line}`);
    const exitsOf = (child?: string): Value | undefined =>
      at(
        listAt(machine.get('m_StateMachineTransitions')).find((item) => idIn(at(item, 'first')) === child),
        'second',
      );
    const initial = idIn(machine.get('m_DefaultState'));
    return [
      ...from('Entry', machine.get('m_EntryTransitions')),
      ...from('Any State', machine.get('m_AnyStateTransitions')),
      ...listAt(machine.get('m_ChildStates')).flatMap((item) => this.state(idIn(at(item, 'm_State')), initial)),
      ...listAt(machine.get('m_ChildStateMachines')).flatMap((item) => {
        const child = idIn(at(item, 'm_StateMachine'));
        return [
          `machine ${this.nameOf(child)}`,
          ...indented([...this.machine(child), ...from('on Exit', exitsOf(child))]),
        ];
      }),
    ];
  }

  private state(id: string | undefined, initial: string | undefined): string[] {
    const state = this.graph.get(id);
    if (!state) return [];
    const speed = textAt(state.get('m_Speed'));
    const scripts = idsIn(state.get('m_StateMachineBehaviours')).flatMap((each) => this.graph.get(each) ?? []);
    const remarks = [
      id === initial && 'default',
      speed !== '1' && `speed ${speed}`,
      ...scripts.map((script) => typeOf(this.graph, script)),
    ];
    const [motion, ...parts] = this.motion(state.get('m_Motion'));
    return [
      `state ${this.nameOf(id)}${inBrackets(remarks)}: ${motion}`,
      ...indented([...parts, ...this.transitions(state.get('m_Transitions'))]),
    ];
  }

  private motion(value: Value | undefined): string[] {
    const tree = asReference(value)?.guid ? undefined : this.once(idIn(value));
    const children = tree?.get('m_Childs');
    if (!tree || !children) return [assetText(this.graph, value)];
    const kind = textAt(tree.get('m_BlendType'));
    const keys = kind === '4' ? [] : kind === '0' ? ['m_BlendParameter'] : ['m_BlendParameter', 'm_BlendParameterY'];
    const lines = listAt(children).flatMap((child) => {
      const position = `(${textAt(child, 'm_Position', 'x')}, ${textAt(child, 'm_Position', 'y')})`;
      const place =
        kind === '4'
          ? `by ${textAt(child, 'm_DirectBlendParameter')}`
          : `at ${kind === '0' ? textAt(child, 'm_Threshold') : position}`;
      const [motion, ...parts] = this.motion(at(child, 'm_Motion'));
      return [`${place}: ${motion}`, ...indented(parts)];
    });
    return [`blend tree${inBrackets(keys.map((key) => textAt(tree.get(key))))}`, ...lines];
  }

  private transitions(list: Value | undefined): string[] {
    const objects = idsIn(list).flatMap((id) => this.graph.get(id) ?? []);
    return objects.map((transition) => {
      const text = (key: string): string => textAt(transition.get(key));
      const target = idIn(transition.get('m_DstState')) ?? idIn(transition.get('m_DstStateMachine'));
      const conditions = listAt(transition.get('m_Conditions')).map(conditionText).join(' and ');
      const remarks = [
        text('m_HasExitTime') === '1' && `exit time ${text('m_ExitTime')}`,
        Number(text('m_TransitionDuration')) > 0 &&
          `over ${text('m_TransitionDuration')}${text('m_HasFixedDuration') === '1' ? ' s' : ''}`,
        text('m_Mute') === '1' && 'muted',
        text('m_Solo') === '1' && 'solo',
      ];
      return `→ ${target ? this.nameOf(target) : text('m_IsExit') === '1' ? 'Exit' : 'nothing'}${conditions && ` if ${conditions}`}${inBrackets(remarks)}`;
    });
  }

  private nameOf(id: string | undefined): string {
    return textAt(this.graph.get(id)?.get('m_Name')) || '(missing)';
  }

  /** A broken file may hold a machine or a tree inside itself. */
  private once(id: string | undefined): AssetObject | undefined {
    if (id === undefined || this.seen.has(id)) return undefined;
    this.seen.add(id);
    return this.graph.get(id);
  }
}

function conditionText(condition: Value): string {
  const [mode, name] = [textAt(condition, 'm_ConditionMode'), textAt(condition, 'm_ConditionEvent')];
  const comparison = comparisons[mode];
  // Unity spells the field so.
  return comparison
    ? `${name} ${comparison} ${textAt(condition, 'm_EventTreshold')}`
    : mode === '2'
      ? `not ${name}`
      : name;
}
