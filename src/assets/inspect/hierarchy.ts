import { parse } from 'node:path';
import type { Graph } from '../objects/graph.js';
import { typeOf } from '../objects/names.js';
import { labelOf, type Branch } from '../objects/tree.js';
import { pageOf, type Paging } from '../../queue/page.js';
import { textAt } from '../yaml/nodes.js';

interface Options extends Paging {
  root?: string;
  depth?: number;
  includeComponents?: boolean;
}

/** In the shape of the live `hierarchy`. */
export function listHierarchy(graph: Graph, options: Options): Record<string, unknown> {
  const { tree, entry } = graph;
  const describe = (branch: Branch): object => {
    const { object, name, parent } = branch;
    const tag = textAt(object.get('m_TagString'));
    return {
      id: object.id,
      ...labelOf(name, branch),
      active: object.get('m_IsActive') !== '0',
      tag: tag && tag !== 'Untagged' ? tag : undefined,
      childCount: tree.children(branch).length || undefined,
      prefab: object.instance === parent?.object.instance ? undefined : prefabOf(graph, branch),
      components: options.includeComponents ? tree.components(branch).map((each) => typeOf(graph, each)) : undefined,
    };
  };
  const roots = options.root === undefined ? undefined : [tree.find(options.root)];
  const { items, next } = pageOf(tree.walk(roots, options.depth), describe, options);
  const file = graph.isScene
    ? { scenes: [{ name: parse(entry.path).name, path: entry.path }] }
    : { assetPath: entry.path };
  return { ...file, objects: items, next };
}

export function prefabOf({ library }: Graph, { object }: Branch): string | undefined {
  const guid = object.instance?.prefab.guid;
  return guid && (library.project.byGuid(guid)?.path ?? guid);
}
