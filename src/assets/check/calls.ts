import { callKeys, isEvent, isListener, locate, methodsOf, passedBy, whyDead } from '../events/listeners.js';
import { classIds } from '../objects/classes.js';
import { Declarations } from '../objects/declarations.js';
import type { Graph } from '../objects/graph.js';
import { nameObject } from '../objects/names.js';
import { fieldsOf, type AssetObject } from '../objects/object.js';
import type { Entry } from '../project/listing.js';
import { Scripts } from '../scripts/scripts.js';
import { asReference, at, idIn, isFields, listAt, textAt, type Fields, type Value } from '../yaml/nodes.js';
import type { Findings } from './problem.js';

const [clip, animator] = [74, 95];

/** Whether a file may call methods by their names, which no compiler checks. */
export const mayCallByName = (text: string): boolean =>
  /m_MethodName|m_PersistentCalls|functionName:|\nAnimator:/.test(text);

export function checkCalls(graph: Graph, findings: Findings): void {
  for (const object of graph.objects()) {
    const holder = object.document ?? object.instance?.document;
    const overrides = object.instance?.overrides.get(object.source?.id ?? '') ?? [];
    const hasListeners = object.document
      ? object.document.toString().includes('m_MethodName:')
      : overrides.some(({ path }) => path.includes('m_PersistentCalls'));
    if (holder && hasListeners) checkListeners(graph, object, findings, holder.start);
    if (object.document && object.classId === animator) checkReceivers(graph, object, findings);
    if (object.document && (object.classId === clip || object.type === '')) checkDeclared(graph, object, findings);
  }
}

function checkListeners(graph: Graph, object: AssetObject, findings: Findings, offset: number): void {
  const [fields, declarations] = [fieldsOf(object), new Declarations(graph, object)];
  const isScript = Boolean(declarations.root.held?.declared.length) && !declarations.root.held?.foreign;
  for (const keys of eventsIn(fields)) {
    const [field = ''] = keys;
    // Unity ignores a field that the script has lost.
    if (isScript && !/^(m_|references$)/.test(field) && !declarations.isDeclared(declarations.root, field)) continue;
    const passed = passedBy(declarations, declarations.slotAt(fields, keys));
    for (const listener of listAt(fields, ...keys, ...callKeys).filter(isListener)) {
      const method = textAt(listener.m_MethodName);
      const reason = method && listener.m_CallState !== '0' && whyDead(graph, listener, passed);
      const hasTarget = idIn(listener.m_Target) !== undefined;
      // A prefab's listener often gets its target in the scene.
      if (!reason || (!hasTarget && !graph.isScene)) continue;
      const { path, name, type } = nameObject(graph, object);
      const message = `${keys.join('.')} of ${path ?? name} (${type}) never calls ${method}. ${reason}`;
      const own = object.document?.toString().search(new RegExp(`m_MethodName: ${method.replace(/\W/g, '.')}\\s`)) ?? 0;
      findings.add('dead_listener', offset + Math.max(own, 0), message, hasTarget ? 'error' : 'warning');
    }
  }
}

function* eventsIn(value: Value, keys: string[] = []): Generator<string[]> {
  if (isEvent(value)) yield keys;
  else if (typeof value !== 'string')
    for (const [key, member] of Object.entries(value)) yield* eventsIn(member, [...keys, key]);
}

/** The methods that a clip's events call, or those of all the clips of a model's .meta file. */
function eventsOf(object: AssetObject): string[] {
  const ofModel = (): Value[] =>
    listAt(object.get('ModelImporter'), 'animations', 'clipAnimations').flatMap((each) => listAt(each, 'events'));
  const events = object.type === '' ? ofModel() : listAt(object.get('m_Events'));
  return [...new Set(events.map((event) => textAt(event, 'functionName')))];
}

/** Where a clip is played is not known here, and its receiver may be a package's. So this only warns. */
function checkDeclared(graph: Graph, object: AssetObject, findings: Findings): void {
  const scripts = Scripts.of(graph.library.project);
  for (const method of eventsOf(object).filter((name) => !scripts.hasMethod(name))) {
    const offset =
      (object.document?.start ?? 0) + Math.max(String(object.document).indexOf(`functionName: ${method}`), 0);
    const what = method ? `calls ${method}, which no script of the project has` : 'names no method';
    findings.add('dead_animation_event', offset, `An animation event ${what}.`, 'warning');
  }
}

/** An event goes to the scripts beside the Animator that plays its clip. */
function checkReceivers(graph: Graph, object: AssetObject, findings: Findings): void {
  const controller = asReference(object.get('m_Controller'));
  const source = controller?.guid ? graph.library.byGuid(controller.guid) : undefined;
  const branch = source && graph.tree.branchOf(object);
  if (!source || !branch || branch.object.instance) return;
  const receivers = graph.tree
    .components(branch)
    .filter(({ classId }) => classId === classIds.monoBehaviour)
    .map((script) => methodsOf({ graph, object: script }));
  if (receivers.some(({ isWhole }) => !isWhole)) return;
  const known = new Set(receivers.flatMap(({ methods }) => methods.map(({ name }) => name)));
  for (const [method, { path }] of callsOfController(source)) {
    if (known.has(method) || !method) continue;
    // An instance of a prefab may add the script that has it.
    const isCertain = graph.isScene || !Scripts.of(graph.library.project).hasMethod(method);
    const message = `${path} calls ${method}, which no script beside the Animator of ${nameObject(graph, object).path} has.`;
    findings.add('dead_animation_event', object.document?.start ?? 0, message, isCertain ? 'error' : 'warning');
  }
}

const callsByController = new WeakMap<Graph, Map<string, Entry>>();

/** By method: a clip that calls it. */
function callsOfController(controller: Graph): Map<string, Entry> {
  const known = callsByController.get(controller);
  if (known) return known;
  const motionsOf = (fields: Fields): (Value | undefined)[] => [
    fields.m_Motion,
    ...listAt(fields.m_Childs).map((child) => at(child, 'm_Motion')),
  ];
  const calls = new Map<string, Entry>();
  for (const motion of [...controller.objects()].flatMap((object) => motionsOf(fieldsOf(object))).filter(isFields)) {
    const reference = asReference(motion);
    const played = reference && locate(controller, reference);
    if (played?.object.classId === clip)
      for (const method of eventsOf(played.object)) calls.set(method, played.graph.entry);
  }
  callsByController.set(controller, calls);
  return calls;
}
