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
  const sides = assets.map((asset) => ({ asset, stripped: strippedByInstance(asset) }));
  // A set's iterator also visits what is added on the way.
  for (const id of kept) {
    for (const { asset, stripped } of sides) {
      const document = asset.find(id);
      if (!document) continue;
      const links = changed.has(id) && !isOnlyStructure(document) ? anyLink : placeLink;
      for (const [, linked = ''] of document.toString().matchAll(links)) kept.add(linked);
      if (document.classId === classIds.prefabInstance) for (const { fileId } of stripped(id)) kept.add(fileId);
    }
  }
  const part = ({ preamble, documents, parts }: Asset): Asset =>
    new Asset(
      preamble,
      documents.filter(({ fileId }) => kept.has(fileId)),
      parts,
    );
  return [part(assets[0]), part(assets[1])];
}

function isOnlyStructure(document: AssetDocument): boolean {
  return isTransform(document) || document.classId === classIds.sceneRoots;
}

function strippedByInstance({ documents }: Asset): (instanceId: string) => AssetDocument[] {
  let groups: Map<string | undefined, AssetDocument[]> | undefined;
  return (instanceId) => {
    if (!groups) {
      groups = new Map();
      for (const each of documents) if (each.stripped) addTo(groups, idIn(instanceOf(each)), each);
    }
    return groups.get(instanceId) ?? [];
  };
}
