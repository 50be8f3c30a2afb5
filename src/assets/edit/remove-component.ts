import { attempt } from '../../common/files.js';
import { AssetError, refuse } from '../error.js';
import { classIds, isTransform } from '../objects/classes.js';
import { scriptSource } from '../objects/declarations.js';
import type { Graph, Library } from '../objects/graph.js';
import { nameObject, typeOf } from '../objects/names.js';
import type { AssetObject } from '../objects/object.js';
import { componentsOf, findPart, ofType, type Selector } from '../objects/targets.js';
import type { Entry } from '../project/listing.js';
import { decode, readBytes } from '../project/text.js';
import { findUsers } from '../project/users.js';
import { at, idIn, memberOf, referenceIn, valueOf, walk } from '../yaml/nodes.js';
import { FileEdit } from './file-edit.js';
import { readForEdit, type Plan } from './plan.js';

/** Takes out a component's block and its list entry, and empties the file's references to it, as Unity does. */
export function planRemoveComponent(library: Library, entry: Entry, selector: Selector): Plan {
  const graph = library.open(entry, readForEdit(entry));
  const component = findPart(graph, selector);
  requireRemovable(graph, component);
  const { id } = component;
  const edit = new FileEdit(graph);
  const { splices } = edit;
  const block = graph.asset.find(id);
  if (block) splices.replace(block, '');
  const origin = edit.originOf(component);
  if (origin) splices.append(edit.listOf(origin.instance, 'm_RemovedComponents'), [origin.target]);

  let clearedReferences = 0;
  for (const document of graph.asset.documents) {
    if (document === block || !document.toString().includes(id)) continue;
    const root = document.parse();
    splices.remove(memberOf(root, 'm_Component'), ({ node }) => idIn(valueOf(node)) === id);
    const added = memberOf(memberOf(root, 'm_Modification')?.node, 'm_AddedComponents');
    splices.remove(added, ({ node }) => idIn(at(valueOf(node), 'addedObject')) === id);
    walk(root, (node, path) => {
      const reference = referenceIn(node);
      if (reference?.fileID !== id || reference.guid || /^m_(Component|Modification\.m_AddedComponents)\./.test(path))
        return;
      splices.replace(node, '{fileID: 0}');
      clearedReferences++;
    });
  }
  const stillNamedIn = graph.isScene ? [] : filesNaming(graph, id);
  const result = {
    ...nameObject(graph, component),
    removed: true,
    clearedReferences,
    ...(stillNamedIn.length > 0 && { stillNamedIn }),
  };
  return { files: [edit.finish()], result };
}

function requireRemovable(graph: Graph, component: AssetObject): void {
  if (component.classId === classIds.gameObject || !idIn(component.get('m_GameObject')))
    throw new AssetError('missing_param', "'component' is required: the type or id to remove.");
  if (isTransform(component)) refuse('Every GameObject keeps its Transform.');
  const others = componentsOf(graph, component).filter(({ id }) => id !== component.id);
  for (const other of others) {
    const rules =
      scriptSource(graph, other)
        .match(/RequireComponent\s*\([^\]]*/g)
        ?.join() ?? '';
    for (const [, type = ''] of rules.matchAll(/typeof\s*\(\s*([\w.]+)/g))
      if (ofType(graph, [component], type).length > 0 && ofType(graph, others, type).length === 0)
        refuse(`${typeOf(graph, other)} needs the ${typeOf(graph, component)}. Remove that first.`);
  }
}

/** Other files that refer to a prefab's component, or override it. */
function filesNaming({ library: { project }, entry }: Graph, id: string): string[] {
  const guid = attempt(() => project.guidOf(entry), AssetError);
  const pattern = new RegExp(`fileID: ${id},\\s+guid: ${guid}`);
  const users = guid ? findUsers(project, guid).users : [];
  return users
    .filter((user) => pattern.test(decode(readBytes(user.entry.file))))
    .map((user) => user.entry.path)
    .slice(0, 20);
}
