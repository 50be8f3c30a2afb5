import { isDeepStrictEqual } from 'node:util';
import { attempt } from '../../common/files.js';
import { AssetError, refuse } from '../error.js';
import { findCallee, partsOf, type Callee } from '../events/callees.js';
import { hasArgument, isListener, locate, methodsOf, modeOf, modes, shortForm } from '../events/listeners.js';
import { spoken, states, whyDead, type Located, type Mode, type Passed } from '../events/listeners.js';
import type { ObjectValues } from '../inspect/values.js';
import { nameReference, typeOf } from '../objects/names.js';
import { engineLineage } from '../scripts/engine.js';
import { asReference, at, isFields, textAt, type Fields, type Reference, type Value } from '../yaml/nodes.js';
import type { FileEdit } from './file-edit.js';
import { bindReference } from './references.js';

type Request = Record<string, unknown>;

const mostListeners = 1000;
const requestKeys = ['target', 'component', 'method', 'argument', 'dynamic', 'state', 'dead'];
const noArguments: Fields = {
  m_ObjectArgument: { fileID: '0' },
  m_ObjectArgumentAssemblyTypeName: 'UnityEngine.Object, UnityEngine',
  m_IntArgument: '0',
  m_FloatArgument: '0',
  m_StringArgument: '',
  m_BoolArgument: '0',
};

/** Writes the listeners of one UnityEvent, and refuses one that Unity would never call. */
export class ListenerWriter {
  constructor(
    private readonly edit: FileEdit,
    private readonly values: ObjectValues,
    private readonly passed: Passed,
    private readonly notes: Set<string>,
  ) {}

  /** A listener that is given as it reads stays as it is, so a dead one does not stand in the way of the rest. */
  all(json: unknown, current: Value[], path: string): Value[] {
    const items: unknown[] = Array.isArray(json) ? json : json === null ? [] : [json];
    if (items.length > mostListeners) refuse(`'${path}' takes at most ${mostListeners} listeners.`);
    const present = current.filter(isListener).map((saved) => ({ saved, shown: this.read(saved) }));
    return items.map(
      (item, index) =>
        (isFields(item) && '$cut' in item ? current[index] : undefined) ??
        present.find(({ shown }) => isDeepStrictEqual(shown, item))?.saved ??
        this.one(item, undefined, `${path}[${index}]`),
    );
  }

  /** What it leaves out stays as in `kept`, which is undefined for a new listener. */
  one(json: unknown, kept: Fields | undefined, path: string): Fields {
    if (!isFields(json)) refuse(`'${path}' takes a listener: {"target", "method", "argument"}.`);
    if (kept && isDeepStrictEqual(this.read(kept), json)) return kept;
    const given: Request = Object.keys(json).some((key) => key.startsWith('m_')) ? fromSerialized(json) : json;
    const unknown = Object.keys(given).find((key) => !requestKeys.includes(key));
    if (unknown)
      refuse(
        `'${path}' has no '${unknown}'. A listener has target, method and argument, and where needed component, dynamic and state.`,
      );
    const state = given.state === undefined ? textAt(kept?.m_CallState) || '2' : String(indexIn(states, given.state));
    // Even a dead listener can be switched off.
    const isOnlyOff = kept && state === '0' && Object.keys(given).length === 1;
    return { ...(isOnlyOff ? kept : this.connect(given, kept, path)), m_CallState: state };
  }

  /** After its serialized fields were set one by one. A GameObject gives way to its component that has the method. */
  settle(listener: Fields, path: string): Fields {
    const { graph } = this.edit;
    const dead = whyDead(graph, listener, this.passed);
    if (!dead || listener.m_CallState === '0') return listener;
    const reference = asReference(listener.m_Target);
    const isGameObject = reference && nameReference(graph, reference)?.type === 'GameObject';
    const mended = isGameObject ? attempt(() => this.one({}, listener, path), AssetError) : undefined;
    if (!mended) this.notes.add(`Unity will not call '${path}'. ${dead}`);
    return mended ?? listener;
  }

  private read(listener: Fields): Request {
    return JSON.parse(JSON.stringify(shortForm(this.edit.graph, listener, this.passed))) as Request;
  }

  private connect(given: Request, kept: Fields | undefined, path: string): Fields {
    const spelled = given.method ?? textAt(kept?.m_MethodName);
    if (typeof spelled !== 'string' || !/^([\p{L}\d_]+\.)*[\p{L}\d_]+(\(\))?$/u.test(spelled))
      throw new AssetError('missing_param', `'${path}' needs 'method', the name of what to call.`);
    const steps = spelled.replace('()', '').split('.');
    const name = steps.pop() ?? '';
    const component = typeof given.component === 'string' ? given.component : steps.at(-1);
    const isSameCall =
      spoken(name) === spoken(textAt(kept?.m_MethodName)) && !('argument' in given || 'dynamic' in given);
    const call = kept && isSameCall ? this.read(kept) : given;

    const reference = this.targetOf(given, kept, path);
    const target = locate(this.edit.graph, reference) ?? this.edit.standingFor(reference);
    if (!target) refuse(`The target of '${path}' is an object that only Unity can read. Add this listener in Unity.`);
    const lacksIt = !methodsOf(target).methods.some((each) => spoken(each.name) === spoken(name));
    const parts = partsOf(target, component, !('target' in given) && lacksIt && methodsOf(target).isWhole);
    const callee = findCallee(
      parts,
      name,
      kept && isSameCall ? [modeOf(kept)] : this.modesFor(call, path),
      this.passed,
      path,
    );
    const { part, mode, overloads } = callee;
    const [method] = overloads;
    if (!method) this.notes.add(unchecked(part, name, mode));
    else if (mode === 'EventDefined' && !this.passed)
      this.notes.add(`The type of the event is unknown, so it was not checked that it passes what ${name} takes.`);
    return {
      m_Target: reference.guid ? { ...reference, fileID: part.object.id } : this.edit.referTo(part.object),
      m_TargetAssemblyTypeName: method ? this.values.declarations.scripts.qualifiedName(method.owner) : '',
      m_MethodName: method?.name ?? name,
      m_Mode: String(modes.indexOf(mode)),
      m_Arguments: { ...noArguments, ...(hasArgument(mode) && this.argumentOf(callee, call.argument)) },
    };
  }

  private targetOf(given: Request, kept: Fields | undefined, path: string): Reference {
    const { object } = this.values;
    const reference =
      'target' in given
        ? bindReference(this.edit, given.target, undefined, 'Object', false)
        : (asReference(kept?.m_Target) ?? { fileID: this.edit.graph.tree.branchOf(object)?.object.id ?? object.id });
    if (reference.fileID === '0') throw new AssetError('missing_param', `'${path}' needs a 'target' to call.`);
    return reference;
  }

  /** The modes that can carry what was given, best first. */
  private modesFor({ argument, dynamic }: Request, path: string): Mode[] {
    if (dynamic === true && (argument ?? null) !== null)
      refuse(`'${path}' is dynamic, so the event gives its argument. Leave out 'argument' or 'dynamic'.`);
    if (dynamic === true) return ['EventDefined'];
    const isPassing = dynamic !== false && this.passed?.length;
    const bare: Mode[] = isPassing ? ['EventDefined', 'Void'] : ['Void'];
    if (argument === undefined) return bare;
    if (argument === null) return ['Object', ...bare];
    if (typeof argument === 'boolean') return ['Bool'];
    if (typeof argument === 'number')
      return argument === (argument | 0) ? ['Int', 'Float', 'String', 'Object'] : ['Float'];
    if (typeof argument !== 'string') return ['Object'];
    const inner = attempt<unknown>(() => JSON.parse(argument));
    const isPlain = typeof inner === 'number' || typeof inner === 'boolean';
    return ['String', ...(isPlain ? this.modesFor({ argument: inner }, path) : []), 'Object'];
  }

  private argumentOf({ mode, overloads }: Callee, json: unknown): Fields {
    const text = String(json);
    if (mode === 'Bool') return { m_BoolArgument: text === 'true' ? '1' : '0' };
    if (mode !== 'Object') return { [`m_${mode}Argument`]: mode === 'String' ? text : String(Number(text)) };
    const { scripts } = this.values.declarations;
    const bind = (type: string, owner?: Callee['overloads'][number]['owner']): Fields => ({
      m_ObjectArgument: bindReference(this.edit, json, undefined, type),
      m_ObjectArgumentAssemblyTypeName: scripts.qualifiedName(
        scripts.find(type, typeof owner === 'string' ? undefined : owner) ?? type,
      ),
    });
    const tries = overloads.map((each) => (): Fields => bind(each.parameters[0] ?? '', each.owner));
    for (const each of tries.slice(0, -1)) {
      const bound = attempt(each, AssetError);
      if (bound) return bound;
    }
    const last = tries.at(-1);
    if (last) return last();
    const type = nameReference(this.edit.graph, bindReference(this.edit, json, undefined, 'Object'))?.type ?? 'Object';
    return bind(scripts.find(type) || engineLineage(type).length > 0 ? type : 'Object');
  }
}

function unchecked({ graph, object }: Located, name: string, mode: Mode): string {
  const takes = mode === 'EventDefined' ? "the event's values" : mode === 'Void' ? '' : mode.toLowerCase();
  const type = typeOf(graph, object);
  return `It was not checked that ${type} has void ${name}(${takes}), since its source is not here. Spell a property as set_name.`;
}

function indexIn(names: readonly string[], json: unknown): number {
  const index = names.findIndex((name, at) => [name.toLowerCase(), String(at)].includes(String(json).toLowerCase()));
  return index >= 0 ? index : refuse(`'${String(json)}' is not one of ${names.join(', ')}.`);
}

/** The short form of a listener that was given by its serialized fields. */
function fromSerialized(json: Fields): Request {
  const { m_Target, m_MethodName, m_CallState, m_Mode, m_Arguments, ...rest } = json;
  const mode = m_Mode === undefined ? undefined : modes[indexIn(modes, m_Mode)];
  const saved: unknown = at(m_Arguments, `m_${mode}Argument`);
  const empty = mode === 'Object' ? null : mode === 'String' ? '' : 0;
  const argument = mode === 'Bool' ? /^(1|true)$/.test(JSON.stringify(saved)) : (saved ?? empty);
  if (m_Arguments && !mode) refuse("'m_Arguments' needs 'm_Mode'. Or give target, method and argument.");
  const request = {
    ...rest,
    m_TargetAssemblyTypeName: undefined,
    target: m_Target,
    method: m_MethodName,
    state: m_CallState,
    ...(mode && (hasArgument(mode) ? { argument } : { dynamic: mode === 'EventDefined' })),
  };
  return Object.fromEntries(Object.entries(request).filter(([, value]) => value !== undefined));
}
