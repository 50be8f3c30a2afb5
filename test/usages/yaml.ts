import { hash } from 'node:crypto';

/** Unity's files, written out as the Editor writes them. */

export const guidOf = (file: string) => hash('md5', file);
export const metaOf = (file: string, more = '') => `fileFormatVersion: 2\nguid: ${guidOf(file)}\n${more}`;

export const withMetas = (files: Record<string, string | Buffer>) => ({
  ...Object.fromEntries(
    Object.keys(files).flatMap((file) => (file.endsWith('.meta') ? [] : [[`${file}.meta`, metaOf(file)]])),
  ),
  ...files,
});

export const yaml = (...objects: string[]) => `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${objects.join('')}`;

/** Folded, as past column 80. */
export const pointer = (id: number, file: string) => `{fileID: ${id}, guid: ${guidOf(file)},\n            type: 3}`;

/** Its transform has the next id. */
export const gameObject = (id: number, name: string, father = 0) => `--- !u!1 &${id}
GameObject:
  m_Component:
  - component: {fileID: ${id + 1}}
  m_Name: ${name}
--- !u!4 &${id + 1}
Transform:
  m_GameObject: {fileID: ${id}}
  m_LocalPosition: {x: 0, y: 0, z: 0}
  m_Father: {fileID: ${father}}
`;

export const behaviour = (id: number, owner: number, script: string, fields = '', name = '') => `--- !u!114 &${id}
MonoBehaviour:
  m_GameObject: {fileID: ${owner}}
  m_Enabled: 1
  m_Script: ${pointer(11500000, script)}
  m_Name: ${name}
  m_EditorClassIdentifier: 
${fields}`;

type Call = { target: string; method: string; mode?: number; type?: string; argument?: string };

export const event = (name: string, ...calls: Call[]) =>
  `  ${name}:\n    m_PersistentCalls:\n      m_Calls:\n` +
  calls
    .map(
      ({
        target,
        method,
        mode = 1,
        type = '',
        argument = 'UnityEngine.Object, UnityEngine',
      }) => `      - m_Target: ${target}
        m_TargetAssemblyTypeName: ${type}
        m_MethodName: ${method}
        m_Mode: ${mode}
        m_Arguments:
          m_ObjectArgument: {fileID: 0}
          m_ObjectArgumentAssemblyTypeName: ${argument}
          m_StringArgument: 
        m_CallState: 2
`,
    )
    .join('');

export const instance = (
  id: number,
  prefab: string,
  parent: number,
  overrides: [number, string, string][],
) => `--- !u!1001 &${id}
PrefabInstance:
  m_Modification:
    m_TransformParent: {fileID: ${parent}}
    m_Modifications:
${overrides
  .map(
    ([target, path, value]) => `    - target: ${pointer(target, prefab)}
      propertyPath: ${path}
      value: ${value.startsWith('{') ? '' : value}
      objectReference: ${value.startsWith('{') ? value : '{fileID: 0}'}
`,
  )
  .join('')}    m_RemovedComponents: []
  m_SourcePrefab: ${pointer(100100000, prefab)}
`;

export const stripped = (id: number, source: number, prefab: string, owner: number) => `--- !u!114 &${id} stripped
MonoBehaviour:
  m_CorrespondingSourceObject: ${pointer(source, prefab)}
  m_PrefabInstance: {fileID: ${owner}}
  m_GameObject: {fileID: 0}
`;

export const clip = (name: string, method: string, attribute: string, script: string) => `--- !u!74 &7400000
AnimationClip:
  m_Name: ${name}
  m_FloatCurves:
  - curve:
      m_Curve:
      - serializedVersion: 3
        time: 0
    attribute: ${attribute}
    path: 
    classID: 114
    script: ${pointer(11500000, script)}
  m_Events:
  - time: 0.5
    functionName: ${method}
    data: 
`;
