/** Root objects with a Transform and a collider each, with the fields that Unity 2022 writes. */
export function sceneOf(megabytes: number): string {
  const common = `  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {fileID: 0}
  m_PrefabInstance: {fileID: 0}
  m_PrefabAsset: {fileID: 0}`;
  const parts = ['%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n'];
  for (let index = 0, size = 0; size < megabytes * 1e6; index++) {
    const id = 1_000_000 + index * 3;
    parts.push(`--- !u!1 &${id}
GameObject:
${common}
  serializedVersion: 6
  m_Component:
  - component: {fileID: ${id + 1}}
  - component: {fileID: ${id + 2}}
  m_Layer: 0
  m_Name: Object ${index}
  m_TagString: Untagged
  m_Icon: {fileID: 0}
  m_NavMeshLayer: 0
  m_StaticEditorFlags: 0
  m_IsActive: 1
--- !u!4 &${id + 1}
Transform:
${common}
  m_GameObject: {fileID: ${id}}
  m_LocalRotation: {x: 0, y: 0.38268343, z: 0, w: 0.92387956}
  m_LocalPosition: {x: ${index % 997}.25, y: 0, z: ${index % 389}.5}
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children: []
  m_Father: {fileID: 0}
  m_RootOrder: ${index}
  m_LocalEulerAnglesHint: {x: 0, y: 45, z: 0}
--- !u!65 &${id + 2}
BoxCollider:
${common}
  m_GameObject: {fileID: ${id}}
  m_Material: {fileID: 0}
  m_IsTrigger: 0
  m_Enabled: 1
  serializedVersion: 2
  m_Size: {x: 1, y: 1, z: 1}
  m_Center: {x: 0, y: 0, z: 0}
`);
    size += parts.at(-1)!.length;
  }
  return Buffer.from(parts.join('')).toString();
}
