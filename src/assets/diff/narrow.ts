import { addTo } from '../../common/groups.js';
import { classIds, instanceOf, isTransform } from '../objects/classes.js';
import { Asset, type AssetDocument } from '../yaml/asset.js';
import { idIn } from '../yaml/nodes.js';

export type Pair<T> = [before: T, after: T];

const anyLink = /\{fileID: (-?\d+)\}/g;
/** What leads from an object to its name and place. Old files list components under their class ids. */
const placeLink =
  /(?:m_GameObject|m_Father|m_TransformParent|m_Prefab(?:Instance|Internal)|- component|- \d+): \{fileID: (-?\d+)\}/g;

/** The ids of the documents whose text differs, or that only one side has. */
export function changedIds([before, after]: Pair<Asset>): Set<string> {
  const changed = new Set<string>();
  let kept = 0;
  for (const [index, document] of after.documents.entries()) {
    // Most documents stand where they stood, and then no index of ids is needed.
    const inPlace = before.documents[index];
    const old = inPlace?.fileId === document.fileId ? inPlace : before.find(document.fileId);
    if (old) kept++;
    if (old?.toString() !== document.toString()) changed.add(document.fileId);
  }
  if (kept !== before.documents.length || changed.size > 0)
    for (const { fileId } of before.documents) if (!after.find(fileId)) changed.add(fileId);
  return changed;
}

/** Both sides with only the changed documents and those that name them, so that one edit of a huge scene stays cheap. */
export function narrowed(assets: Pair<Asset>, changed: Set<string>, alsoNamed: Iterable<string>): Pair<Asset> {
  const kept = new Set([...changed, ...alsoNamed]);
  // A set's iterator also visits what is added on the way.
  for (const id of kept) {
    for (const asset of assets) {
      const document = asset.find(id);
      if (!document) continue;
      const links = changed.has(id) && !isOnlyStructure(document) ? anyLink : placeLink;
      for (const [, linked = ''] of document.toString().matchAll(links)) kept.add(linked);
      if (document.classId === classIds.prefabInstance) for (const each of strippedOf(asset, id)) kept.add(each);
    }
  }
  const part = (asset: Asset): Asset =>
    new Asset(
      '',
      [...kept].flatMap((id) => asset.find(id) ?? []),
      [],
    );
  return [part(assets[0]), part(assets[1])];
}

function isOnlyStructure(document: AssetDocument): boolean {
  return isTransform(document) || document.classId === classIds.sceneRoots;
}

const strippedIndexes = new WeakMap<object, Map<string | undefined, string[]>>();

function strippedOf({ documents }: Asset, instanceId: string): string[] {
  let index = strippedIndexes.get(documents);
  if (!index) {
    strippedIndexes.set(documents, (index = new Map<string | undefined, string[]>()));
    for (const each of documents) if (each.stripped) addTo(index, idIn(instanceOf(each)), each.fileId);
  }
  return index.get(instanceId) ?? [];
}
