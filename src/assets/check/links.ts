import { classIds, instanceOf, isTransform, prefabFileId } from '../objects/classes.js';
import type { Asset, AssetDocument } from '../yaml/asset.js';
import { at, idIn, membersOf, valueOf, type Value } from '../yaml/nodes.js';
import type { Findings } from './problem.js';

/** Unity lets a GameObject have only one of each. Two people who each add one leave it with two. */
const singleComponent =
  /^(Rigidbody(2D)?|Mesh(Filter|Renderer)|(SkinnedMesh|Sprite|Canvas)Renderer|Animator|Camera|Light|Canvas|CharacterController)$/;

/** Checks the links that Unity stores twice. References to nothing are reported elsewhere. */
export function checkLinks(asset: Asset, documents: readonly AssetDocument[], findings: Findings): void {
  const broken = (offset: number, message: string): void => findings.add('broken_link', offset, message);
  const find = (value: Value | undefined): AssetDocument | undefined => asset.find(idIn(value) ?? 'none');
  const name = ({ type, fileId }: AssetDocument): string => `${type} ${fileId}`;
  const parentOf = (child: AssetDocument): string | undefined =>
    idIn(
      child.stripped ? at(find(instanceOf(child))?.get('m_Modification'), 'm_TransformParent') : child.get('m_Father'),
    );
  const ownerOf = (component: AssetDocument): string | undefined => idIn(component.get('m_GameObject'));
  const stored = documents.filter((document) => !document.stripped && asset.find(document.fileId) === document);
  const listed = new Set<string>();

  const checkList = (
    owner: AssetDocument,
    key: string,
    backOf: (item: AssetDocument) => string | undefined,
  ): AssetDocument[] =>
    membersOf(owner.node(key)).flatMap(({ node, start }) => {
      const item = find(valueOf(node));
      if (!item) return [];
      const link = `${owner.fileId} ${item.fileId}`;
      const back = item.stripped && key === 'm_Component' ? owner.fileId : backOf(item);
      if (listed.has(link)) broken(start, `${name(owner)} lists ${name(item)} twice in ${key}.`);
      else if (back !== (key === 'm_Roots' ? undefined : owner.fileId))
        broken(start, `${name(owner)} lists ${name(item)} in ${key}, but that belongs to ${back ?? 'nothing'}.`);
      listed.add(link);
      return item;
    });

  for (const document of stored) {
    if (isTransform(document)) checkList(document, 'm_Children', parentOf);
    if (document.classId !== classIds.gameObject) continue;
    const components = checkList(document, 'm_Component', ownerOf);
    const transforms = new Set(components.filter(isTransform)).size;
    if (transforms !== 1) broken(document.start, `${name(document)} has ${transforms} transforms instead of one.`);
    const singles = [...new Set(components)].map(({ type }) => type).filter((type) => singleComponent.test(type));
    for (const type of new Set(singles.filter((each, index) => singles.indexOf(each) < index)))
      findings.add('duplicate_component', document.start, `${name(document)} has more than one ${type}. Remove one.`);
  }

  const roots = stored.find(({ classId }) => classId === classIds.sceneRoots);
  const instanceParent = (instance: AssetDocument): Value | undefined =>
    at(instance.get('m_Modification'), 'm_TransformParent');
  const rootItems = roots ? checkList(roots, 'm_Roots', (root) => idIn(instanceParent(root)) ?? parentOf(root)) : [];
  const placed = new Set(rootItems.map((root) => (root.stripped ? idIn(instanceOf(root)) : root.fileId)));
  const placedInstances = new Set(
    documents
      .filter((each) => each.stripped && isTransform(each) && listed.has(`${parentOf(each)} ${each.fileId}`))
      .map((each) => idIn(instanceOf(each))),
  );

  for (const document of stored) {
    const checkListed = (key: string, list: string): void => {
      const node = document.node(key);
      const owner = node && find(valueOf(node));
      if (!owner || owner.stripped || listed.has(`${owner.fileId} ${document.fileId}`)) return;
      // Old versions left removed components in prefabs, as in Unity's own Standard Assets.
      const isLeftover = !isTransform(document) && idIn(document.get('m_PrefabInternal')) === prefabFileId;
      const message = `${name(document)} has ${key} ${owner.fileId}, whose ${list} does not list it.`;
      findings.add('broken_link', node.start, message, isLeftover ? 'warning' : 'error');
    };
    checkListed('m_GameObject', 'm_Component');
    const isInstance = document.type === 'PrefabInstance';
    if (!isInstance && !isTransform(document)) continue;
    if (!isInstance) checkListed('m_Father', 'm_Children');
    const parentId = isInstance ? idIn(instanceParent(document)) : parentOf(document);
    if (roots && !parentId && !placed.has(document.fileId))
      broken(document.start, `${name(document)} has no parent, and m_Roots does not list it.`);
    if (isInstance && parentId && asset.find(parentId)?.stripped === false && !placedInstances.has(document.fileId))
      broken(document.start, `${name(document)} has the parent ${parentId}, whose m_Children does not list it.`);
  }

  const visitedFrom = new Map<AssetDocument, AssetDocument>();
  for (const first of stored.filter(isTransform)) {
    let each: AssetDocument | undefined = first;
    for (; each && !visitedFrom.has(each); each = asset.find(parentOf(each) ?? 'none')) visitedFrom.set(each, first);
    if (each && visitedFrom.get(each) === first) broken(each.start, `${name(each)} is its own ancestor.`);
  }
}
