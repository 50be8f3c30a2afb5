import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultOf } from '../support/fixtures.js';
import { body, gameObject, header, instance, newProject, roots } from './project.js';

/** A GameObject, or an instance of the prefab Crate, whose mass is 1 unless it is overridden. */
interface Thing {
  id: number;
  name: string;
  parent: number;
  isInstance: boolean;
  mass?: number;
}

const thingsOf = (count: number): Thing[] =>
  Array.from({ length: count }, (_, index) => ({
    id: (index + 1) * 10,
    name: `Thing${index % 3}`,
    parent: index < 4 ? 0 : ((index * 7) % 3) * 10 + 10,
    isInstance: index % 4 === 3,
    mass: index % 2 === 0 ? index + 2 : undefined,
  }));

function save(things: Thing[], isResaved: boolean) {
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
Transform:\n  m_CorrespondingSourceObject: {fileID: 11, guid: 0, type: 3}\n  m_PrefabInstance: {fileID: ${id}}\n`;
    return instance(id, 'Crate', transformOf(parent), overrides) + (parent ? stripped : '');
  });
  const rootIds = under(0).map(({ id, isInstance }) => (isInstance ? id : id + 1));
  const text = header + (isResaved ? documents.toReversed() : documents).join('') + roots(...rootIds);
  return isResaved ? text.replaceAll('-4.37113883e-08', '-0.00000004371139').replaceAll('\n', '\r\n') : text;
}

const edits = fc.uniqueArray(
  fc.record({
    index: fc.integer({ min: 3, max: 15 }),
    kind: fc.constantFrom('rename', 'move', 'delete', 'create', 'mass', 'no mass'),
    to: fc.integer({ min: 0, max: 3 }),
  }),
  { selector: ({ index }) => index, maxLength: 8 },
);

/** Makes one edit, and says what the diff must list for it. */
function apply(things: Thing[], thing: Thing, kind: string, to: number) {
  const { id, isInstance, mass } = thing;
  const own = isInstance ? `${id}:10` : `${id}`;
  const ofBody = isInstance ? `${id}:12` : `${id + 2}`;
  if (kind === 'rename') {
    thing.name = 'Renamed';
    return `renamed ${own}`;
  }
  if (kind === 'move' && thing.parent !== to * 10) {
    thing.parent = to * 10;
    return `moved ${own}`;
  }
  if (kind === 'delete') {
    things.splice(things.indexOf(thing), 1);
    return `deleted ${own}`;
  }
  if (kind === 'create') {
    things.unshift({ ...thing, id: id + 1000, parent: to * 10 });
    return `created ${isInstance ? `${id + 1000}:10` : id + 1000}`;
  }
  if (kind === 'move' || (kind === 'no mass' && !mass)) return [];
  thing.mass = kind === 'mass' ? 100 + to : undefined;
  if (!isInstance && !(mass && thing.mass)) return `${mass ? 'deleted' : 'created'} ${ofBody}`;
  return `modified ${ofBody} m_Mass ${mass ?? 1} ${thing.mass ?? 1}`;
}

test('for random edits the diff lists exactly those edits, however the file was saved', async () => {
  const project = newProject({ 'Assets/Old.unity': save(thingsOf(16), false) });
  const property = fc.asyncProperty(edits, fc.boolean(), async (chosen, isResaved) => {
    const things = thingsOf(16);
    const picked = chosen.map(({ index }) => things[index]!);
    const expected = chosen.flatMap(({ kind, to }, index) => apply(things, picked[index]!, kind, to));
    project.write('Assets/New.unity', save(things, isResaved));
    const { changes } = await resultOf(
      project.run({ action: 'diff', from: 'Assets/Old.unity', to: 'Assets/New.unity' }),
    );
    const listed = changes.map(({ kind, id, properties = [] }: any) =>
      [kind, id, ...properties.flatMap(({ name, before, after }: any) => [name, before, after])].join(' '),
    );
    expect(listed.toSorted()).toEqual(expected.toSorted());
  });
  await fc.assert(property, { seed: Number(process.env.DIFF_SEED ?? 1), numRuns: 200 });
});
