import { classIds } from '../objects/classes.js';
import type { Graph } from '../objects/graph.js';
import { nameObject, typeOf } from '../objects/names.js';
import { fieldsOf, type AssetObject } from '../objects/object.js';
import { idIn, idsIn, textAt } from '../yaml/nodes.js';

const transitionLists = { m_Transitions: '', m_AnyStateTransitions: 'Any State', m_EntryTransitions: 'Entry' };
const transitionSources = new WeakMap<Graph, Map<string, string>>();

/** How a change or a conflict names an object: by its place, and its class. */
export function labelOfObject(graph: Graph, object: AssetObject): { path: string; id: string; type: string } {
  if (object.type === '') {
    const importer = Object.keys(fieldsOf(object)).find((key) => key.endsWith('Importer'));
    return { path: importer ?? 'meta', id: 'meta', type: importer ?? 'meta' };
  }
  const { id, name, path, type = '' } = nameObject(graph, object);
  if (/^Animator(State)?Transition$/.test(type)) return { path: transitionName(graph, object), id, type: 'Transition' };
  return { path: path ?? (name || type), id, type: path === undefined ? type : numbered(graph, object, type) };
}

/** The second collider of a GameObject is "BoxCollider[1]", as `componentIndex` counts. */
function numbered(graph: Graph, object: AssetObject, type: string): string {
  const branch = object.classId === classIds.gameObject ? undefined : graph.tree.branchOf(object);
  const alike = branch
    ? graph.tree.components(branch).filter((each) => each.classId === object.classId && typeOf(graph, each) === type)
    : [];
  return alike.length > 1 ? `${type}[${alike.findIndex(({ id }) => id === object.id)}]` : type;
}

function transitionName(graph: Graph, transition: AssetObject): string {
  let sources = transitionSources.get(graph);
  if (!sources) {
    transitionSources.set(graph, (sources = new Map<string, string>()));
    for (const owner of graph.objects())
      for (const [list, name] of Object.entries(transitionLists))
        for (const id of idsIn(owner.get(list))) sources.set(id, name || textAt(owner.get('m_Name')));
  }
  const target = graph.get(idIn(transition.get('m_DstState')) ?? idIn(transition.get('m_DstStateMachine')));
  return `${sources.get(transition.id) ?? '?'} to ${target ? textAt(target.get('m_Name')) : 'Exit'}`;
}
