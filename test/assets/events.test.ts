import { expect, test } from 'vitest';
import { errorOf } from '../support/fixtures.js';
import { newTown, path } from './garage.js';

test('a listener is saved as the Inspector saves it', async () => {
  const { set, read } = newTown();
  await set('Label', 'onClick', [{ target: 'Garage', method: 'Open' }]);
  expect(read(path)).toContain(`      m_Calls:
      - m_Target: {fileID: 202}
        m_TargetAssemblyTypeName: Garage, Assembly-CSharp
        m_MethodName: Open
        m_Mode: 1
        m_Arguments:
          m_ObjectArgument: {fileID: 0}
          m_ObjectArgumentAssemblyTypeName: UnityEngine.Object, UnityEngine
          m_IntArgument: 0
          m_FloatArgument: 0
          m_StringArgument: 
          m_BoolArgument: 0
        m_CallState: 2
`);
});

test.each(['Label', 'Sign'])(
  "%s's listeners read back in their short form, which can be written back",
  async (button) => {
    const { set, get, read, run } = newTown();
    const { note } = await set(button, 'onClick', [
      { target: 'Garage', method: 'SetActive', argument: true },
      { target: 'Garage', method: 'Heat', argument: 3 },
      { target: 'Garage', method: 'Park', argument: 'Truck' },
      { target: 'Truck', method: 'Honk' },
      { target: 'Label', method: 'text', argument: 'Hi' },
    ]);
    expect(note).toBeUndefined();
    const listeners = await get(button, 'onClick');
    expect(listeners).toMatchObject([
      { target: { type: 'GameObject' }, method: 'SetActive', argument: true },
      { target: { type: 'Garage' }, method: 'Heat', argument: 3 },
      { target: { type: 'Garage' }, method: 'Park', argument: { type: 'Lorry' } },
      { target: { type: 'Lorry' }, method: 'Honk' },
      { target: { type: 'TextMeshProUGUI' }, method: 'text', argument: 'Hi' },
    ]);
    expect(JSON.stringify(listeners)).not.toContain('dead');
    expect(read(path)).toMatch(/(m_ObjectArgumentAssemblyTypeName:|value:) Town.Vehicle, Assembly-CSharp/);
    expect(read(path)).toContain('set_text');
    expect((await set(button, 'onClick', JSON.parse(JSON.stringify(listeners)))).diff).toBe('');
    expect((await errorOf(run({ action: 'check', path }))).problems).toMatchObject([{ code: 'missing_script' }]);
  },
);

test("an event's value is passed on, and single listeners can be changed and added", async () => {
  const { set, get } = newTown();
  await set('Garage', 'onHeat', [{ target: 'Garage', method: 'Heat' }]);
  expect(await get('Garage', 'onHeat[0].dynamic')).toBe(true);
  await set('Garage', 'onHeat[0].argument', 2.5);
  await set('Garage', 'onHeat[1]', { method: 'Open' });
  expect(await get('Garage', 'onHeat')).toMatchObject([{ argument: 2.5 }, { method: 'Open', dynamic: false }]);
  await set('Garage', 'onOpen', { target: 'Truck', method: 'Honk' });
  expect(await get('Garage', 'onOpen[0].method')).toBe('Honk');
});

test('serialized names also make a live listener, and a dead one is reported', async () => {
  const { set, get } = newTown();
  await set('Label', 'onClick.m_PersistentCalls.m_Calls', [
    { m_Target: 'Garage', m_MethodName: 'Open', m_Mode: 'Void' },
  ]);
  expect(await get('Label', 'onClick')).toEqual([{ target: expect.objectContaining({ id: '202' }), method: 'Open' }]);
  expect((await set('Label', 'onClick.persistentCalls.calls[0].target', '201')).note).toMatch(/Transform has no Open/);
  expect((await get('Label', 'onClick[0]')).dead).toMatch(/has no Open/);
});

test.each([
  [{ method: 'Opne' }, /Open/],
  [{ method: 'Heat' }, /Heat\(float\)/],
  [{ method: 'Open', argument: 1 }, /Open\(\)/],
  [{ method: 'Count' }, /with a result/],
  [{ method: 'Park', argument: 'Radio' }, /no Vehicle/],
  [{ method: 'Open', args: [] }, /no 'args'/],
])('%o is refused', async (listener, message) => {
  const { trySet } = newTown();
  expect((await errorOf(trySet('Label', 'onClick', [{ target: 'Garage', ...listener }]))).message).toMatch(message);
});

test('a method whose source is not here is written, and reported as unchecked', async () => {
  const { set } = newTown();
  expect(await set('Label', 'onClick', [{ target: 'Radio', method: 'Tune', argument: 1.5 }])).toMatchObject({
    properties: { m_OnClick: [{ target: { id: '402' }, method: 'Tune', argument: 1.5 }] },
    note: expect.stringMatching(/not checked.*Tune\(float\)/),
  });
});
