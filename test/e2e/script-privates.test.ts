import { beforeAll, expect, test } from 'vitest';
import { hiddenMembers } from '../../src/doctor/sight.js';
import { errorOf, needEditor, resultOf, sharedEditor, taskScript, valueOf } from '../support/fixtures.js';
import { hiddenCode } from '../support/sight-project.js';

const editor = sharedEditor({ files: hiddenCode });
const fresh = 'var e = new GameObject("Fresh").AddComponent<Enemy>();\n';
const kept = 'var e = GameObject.Find("Kept").GetComponent<Enemy>();\n';
const state = `${kept}new object[] { e.health, e.drops, e.anger, e.goal.x, e.stats.level, e.past.Count, e.seen, e.trail.ToArray(), e.Score, Enemy.spawned }`;

beforeAll(async () => {
  if (!process.env.NO_STAND_IN) await resultOf(editor.bridge.eval('new GameObject("Kept").AddComponent<Enemy>();'));
});

test.each<[string, unknown]>([
  ['e.health + e.age + Enemy.Most', 118],
  ['e.anger += 4; e.anger++; e.goal.x = 2; e.anger + e.goal.x', 8],
  ['e.Score = 3; e.Rank++; (e.Score, e.anger) = (e.Score + 1, 0); e.Score + e.Rank', 5],
  ['$"{e.Title} {e?.stats?.level} {e[4]} {nameof(e.anger)}"', 'grunt 4 8 anger'],
  ['e.Heal(); e.health', 11],
  ['e.Heal()', null],
  [
    'var calls = 0; Enemy.Split(8, out var half, ref calls); ref var anger = ref e.anger; anger = half + calls; e.anger',
    5,
  ],
  ['e.Echo(e.past).Where(stats => stats.level > e.anger).Select(stats => stats.level)', [2]],
  [
    'e.mood = Enemy.Mood.Angry; e.stats = new Enemy.Stats(7); e is { mood: Enemy.Mood.Angry, stats: { level: 7 } }',
    true,
  ],
  ['Func<string> cry = e.Cry; cry()', 'actor'],
  ['await System.Threading.Tasks.Task.Yield(); e.health', 10],
  ['yield return null; yield return e.health;', 10],
  ['var hurt = 0; e.Hurt += n => hurt = n; e.Hurt?.Invoke(3); hurt', 3],
  ['e.camera == null', true],
  ['new Only(2) { secret = 5 }.secret + new Cell<int>(1).held', 6],
  ['Spawner.Made + new List<int> { 1 }.Twice() + Game.Rules.Referee.Fouls', 10],
  ['e.gameObject.AddComponent<Spawner>().GetType().Name', 'Spawner'],
  ['class Square : IShape { public int Sides => 4; }\n((IShape)new Square()).Sides', 4],
  [
    'class Loud : Actor { protected override string Cry() => "loud"; }\ne.gameObject.AddComponent<Loud>().Shout() + e.health',
    'loud10',
  ],
  ['System.Linq.Expressions.Expression<Func<int>> read = () => e.anger; read.Compile()()', 1],
  [
    'foreach (var stats in e.past) stats.level *= 2; (from stats in e.past orderby -stats.level select stats.level).First()',
    4,
  ],
  ['Only made = new(3); int Of<T>(T any) where T : Actor => any.age; made.n + Of(e)', 12],
  ['using static Game.Rules.Referee;\nFouls', 5],
  // What has a meaning without hidden names keeps it.
  ['e.name + e.Kind(1) + e.Kind(1, 2) + Selection.count + e.health', 'Freshobjectpair010'],
])('%s', async (code, value) => {
  const answer = await editor.bridge.eval(code.startsWith('using') ? code : fresh + code);
  expect([answer.error, answer.repairs, answer.result?.value]).toEqual([undefined, undefined, value]);
  expect(JSON.stringify(answer)).not.toContain('could not be tracked');
});

test('a whole file reaches them too, and an error inside keeps its line', async () => {
  const source = taskScript(`${fresh}e.Fail(); return 0;`);
  const error = await errorOf(editor.bridge.call('run_script', { source }));
  expect(error.message).toContain('inside');
  expect(error.stack).toMatch(/:8\)/);
});

test('repairs work beside hidden names, and prefer what is public', async () => {
  expect(await valueOf(editor.bridge.eval('Referee.Fouls'))).toBe(5);
  expect(await valueOf(editor.bridge.eval(`${fresh}float half = 0.5; e.health * half`))).toBe(5);
  expect(await valueOf(editor.bridge.eval('Path.GetExtension("a.png")'))).toBe('.png');
  expect(await valueOf(editor.bridge.eval(`${fresh}Path.GetExtension(e.Title + ".png")`))).toBe('.png');
  const error = await errorOf(editor.bridge.eval(`${fresh}e.stats.levle + e.nothingLikeIt`));
  expect(error.diagnostics.map(({ message }: any) => message).join()).not.toContain("'stats'");
});

test("the engine's and the bridge's own internals stay closed", async () => {
  for (const code of ['DSH.UnityBridge.Transaction.Current', 'new List<int>()._size'])
    expect((await errorOf(editor.bridge.eval(code))).code).toBe('compile_error');
});

test('a failure takes back hidden writes, saved or not', async () => {
  needEditor();
  const before = await valueOf(editor.bridge.eval(state));
  const writes = `e.health = 1; e.drops.Add(5); e.anger *= 7; e.goal.x = 3; e.stats.level = 0; e.past.Clear(); e.seen["b"] = 2;
    e?.trail.Pop(); new[] { e }.ToList().ForEach(one => one.Score += 2); Enemy.spawned++;`;
  const error = await errorOf(editor.bridge.eval(`${kept}${writes} throw new System.Exception("halfway");`));
  expect([error.code, error.rolledBack, error.left]).toEqual(['runtime_error', 'all', undefined]);
  expect(await valueOf(editor.bridge.eval(state))).toEqual(before);
});

test('a saved private field is listed and reverted, and an unsaved one is owned up to', async () => {
  const saved = await editor.bridge.eval(`${kept}e.health -= 3;`);
  expect(saved.changes).toMatchObject([{ path: 'Kept', properties: [{ name: 'health', before: 10, after: 7 }] }]);
  expect(JSON.stringify(saved)).not.toContain('does not save');
  await resultOf(editor.bridge.call('revert', { id: saved.id }));
  expect(await valueOf(editor.bridge.eval(`${kept}e.health`))).toBe(10);
  expect(JSON.stringify(await editor.bridge.eval(`${kept}e.anger++;`))).toContain('fields that Unity does not save');
  expect(Object.keys(await editor.bridge.eval(`${kept}e.past`))).toEqual(Object.keys(await editor.bridge.eval('1')));
});

test("find_api shows the project's hidden types and members, beside public namesakes", async () => {
  const signatures = async (name: string) => {
    const { type, matches } = await resultOf(editor.bridge.call('find_api', { name }));
    return [type, ...matches].filter(Boolean).map(({ signature }) => signature);
  };
  expect(await signatures('Spawner')).toEqual([
    'internal class Spawner : MonoBehaviour',
    'Spawner()',
    'internal static int Made',
  ]);
  expect(await signatures('Enemy.Score')).toContain('int Score { get; private set; }');
  expect(await signatures('Enemy.Stats')).toContain('private class Enemy.Stats');
  expect(await signatures('Selection')).toEqual([
    'internal static class Selection',
    expect.stringContaining('UnityEditor.Selection'),
  ]);
  expect((await signatures('Enemy')).join()).not.toMatch(/BackingField|<>/);
});

test('the self-test can tell that the runtime allows it', async () =>
  expect(await valueOf(editor.bridge.call(hiddenMembers.command, hiddenMembers.params as any))).toBe(true));

test("a playtest's conditions read hidden members", async () => {
  await resultOf(editor.bridge.call('save_scene', { path: 'Assets/Kept.unity' }));
  const enemy = 'GameObject.Find("Kept").GetComponent<Enemy>()';
  const result = await resultOf(
    editor.bridge.call('playtest', { steps: [{ expect: `${enemy}.stats.level == Spawner.Made + 1` }] }),
  );
  expect(result.outcome).toBe('passed');
});
