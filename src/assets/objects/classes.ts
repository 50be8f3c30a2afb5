import type { AssetDocument } from '../yaml/asset.js';
import type { Value } from '../yaml/nodes.js';

export const classIds = {
  gameObject: 1,
  transform: 4,
  monoBehaviour: 114,
  rectTransform: 224,
  prefabInstance: 1001,
  sceneRoots: 1660057539,
};

/** The fileID of the class in a .cs file, and of a prefab as a whole. */
export const [scriptFileId, prefabFileId] = ['11500000', '100100000'];

export function isTransform({ classId }: { classId: number }): boolean {
  return classId === classIds.transform || classId === classIds.rectTransform;
}

// The second name of each is the one before Unity 2018.3.
export const sourcePrefabOf = (instance: AssetDocument): Value | undefined =>
  instance.get('m_SourcePrefab') ?? instance.get('m_ParentPrefab');
export const sourceObjectOf = (document: AssetDocument): Value | undefined =>
  document.get('m_CorrespondingSourceObject') ?? document.get('m_PrefabParentObject');
export const instanceOf = (document: AssetDocument): Value | undefined =>
  document.get('m_PrefabInstance') ?? document.get('m_PrefabInternal');

/** The id that an instance in a prefab gives to an object of its source. */
export function combinedId(instanceId: string, sourceId: string): string {
  return String((BigInt(instanceId) ^ BigInt(sourceId)) & 0x7fffffffffffffffn);
}
