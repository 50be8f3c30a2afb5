import type { Fields } from '../yaml/nodes.js';
import { classIds, isTransform } from './classes.js';
import type { Instance } from './instance.js';
import type { AssetObject } from './object.js';

/** The ids of the root of each model that Unity 2019 or later first imported. */
export const modelRoot = { gameObject: '919132149155446097', transform: '-8679921383154817045' };

/**
 * Stands in for a source that cannot be read, such as a model: its root, and the parts that the file refers to.
 * Unity always overrides the root's name and place, which tells their ids.
 */
export function placeholdersFor(instance: Instance, name: string): AssetObject[] {
  const overriding = (path: string, usual: string): string | undefined => {
    const ids = [...instance.overrides].filter(([, list]) => list.some((each) => each.path === path)).map(([id]) => id);
    return ids.includes(usual) ? usual : ids[0];
  };
  const rootId = overriding('m_Name', modelRoot.gameObject) ?? modelRoot.gameObject;
  const rootTransform =
    ['m_RootOrder', 'm_LocalPosition.x'].map((path) => overriding(path, modelRoot.transform)).find(Boolean) ??
    modelRoot.transform;
  const pair = (id: string, transformId: string, m_Name: string, father: string): AssetObject[] => {
    const { classId = classIds.transform, type = 'Transform' } = instance.stripped.get(transformId) ?? {};
    return [
      placeholder(id, classIds.gameObject, 'GameObject', {
        m_Name,
        m_IsActive: '1',
        m_TagString: 'Untagged',
        m_Layer: '0',
      }),
      placeholder(transformId, classId, type, {
        m_GameObject: { fileID: id },
        m_Father: { fileID: father },
        m_LocalScale: { x: '', y: '', z: '' },
      }),
    ];
  };

  const parts = [...instance.stripped].filter(([id]) => id !== rootId && id !== rootTransform);
  const partName = `(part of ${name})`;
  return [
    ...pair(rootId, rootTransform, name, '0'),
    ...parts.flatMap(([id, document]) => {
      if (isTransform(document)) return pair(`${id}:object`, id, partName, rootTransform);
      if (document.classId === classIds.gameObject) return pair(id, `${id}:transform`, partName, rootTransform);
      const m_Script = document.get('m_Script');
      return placeholder(id, document.classId, document.type, m_Script ? { m_Script } : {});
    }),
  ];
}

function placeholder(id: string, classId: number, type: string, fields: Fields): AssetObject {
  return { id, classId, type, keys: () => Object.keys(fields), get: (key) => fields[key] };
}
