import { body, external, gameObject, header, instance, roots } from './project.js';

/** A GameObject, or an instance of the prefab Crate, whose mass is 1 unless it is overridden. */
export interface Thing {
  id: number;
  name: string;
  parent: number;
  isInstance: boolean;
  mass?: number;
}

export const thingsOf = (count: number): Thing[] =>
  Array.from({ length: count }, (_, index) => ({
    id: (index + 1) * 10,
    name: `Thing${index % 3}`,
    parent: index < 4 ? 0 : ((index * 7) % 3) * 10 + 10,
    isInstance: index % 4 === 3,
    mass: index % 2 === 0 ? index + 2 : undefined,
  }));

export function save(things: Thing[], isResaved = false) {
  const transformOf = (id: number) => id && id + 1;
  const under = (parent: number) => things.filter((thing) => thing.parent === parent);
  const documents = things.map(({ id, name, parent, isInstance, mass }) => {
    if (!isInstance) {
      const children = under(id).map((child) => child.id + 1);
      const links = { father: transformOf(parent), children, components: mass ? [id + 2] : [] };
      return gameObject(id, name, links) + (mass ? body(id + 2, id).replace('m_Mass: 1', `m_Mass: ${mass}`) : '');
    }
    const overrides: [number, string, string][] = [[10, 'm_Name', name]];
    if (mass) overrides.splice(isResaved ? 0 : 1, 0, [12, 'm_Mass', `${mass}`]);
    const stripped = `--- !u!4 &${id + 1} stripped
Transform:\n  m_CorrespondingSourceObject: ${external(11, 'Crate')}\n  m_PrefabInstance: {fileID: ${id}}\n`;
    return instance(id, 'Crate', transformOf(parent), overrides) + (parent ? stripped : '');
  });
  const rootIds = under(0).map(({ id, isInstance }) => (isInstance ? id : id + 1));
  const text = header + (isResaved ? documents.toReversed() : documents).join('') + roots(...rootIds);
  return isResaved ? text.replaceAll('-4.37113883e-08', '-0.00000004371139').replaceAll('\n', '\r\n') : text;
}
