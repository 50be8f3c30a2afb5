import { expect, test } from 'vitest';
import { isCoreClr } from '../stand-in/index.js';
import { errorOf, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';

/** Each changes the Enemy `e` or its GameObject `g`, and gives a value. */
const writes = [
  'return (e.hp = 5) + (e.hp += 2) + e.hp++ + --e.hp;',
  'return (e.other ??= e).name;',
  '(e.hp, (g.name, _)) = (7, ("Named", 0)); return e.hp;',
  'return int.TryParse("4", out e.hp);',
  'ref var hp = ref e.hp; hp = 9; return e.hp;',
  'e.aim.x = 3; return e.aim.x;',
  'e.aim.Set(1, 2, 3); return e.aim.y;',
  'e.items[0].marks[0]++; return e.numbers[1] = 8;',
  'var all = e.items; var first = all[0]; return first.count = 4;',
  'foreach (var item in e.items) item.count++; return 0;',
  'e.items.ForEach(item => item.marks.Clear()); return 0;',
  'e.items.Where(item => item.count > 0).First().marks.Add(3); return 0;',
  'foreach (var m in from x in new[] { e } from i in x.items let l = i.marks select l) m.Add(1); return 0;',
  'var rows = new[] { e }.Select(x => new { x.name, x.items }).ToList(); rows[0].items.Clear(); return rows[0].name;',
  'var kept = new List<Item> { e.items[0] }; return kept[0].count = 6;',
  'List<Item> Of(Enemy x) => x.items; void Drop(List<Item> all) => all.RemoveAt(0); Drop(Of(e)); return 0;',
  'if (e.items is { Count: 1 } all) all.Clear(); return 0;',
  'Array.Reverse(e.numbers); return e.numbers[0];',
  'Enemy none = null; none?.items?.Clear(); g?.GetComponent<Enemy>()?.items?.Clear(); return 0;',
  'g?.transform.Translate(1, 2, 3); g?.SetActive(false); return g.activeSelf;',
  'Action<bool> show = g.SetActive; show(false); return 0;',
  'new List<Enemy> { e }.ForEach(Rules.Hurt); return 0;',
  'new List<GameObject> { g }.ForEach(Object.DestroyImmediate); return g == null;',
  'e.Heal(amount: 2); return e.hp;',
  'e.Double(); return e.hp;',
  'Rules.HurtAll(e, null); return e.hp;',
  'return new Wound(e).ToString();',
  'return e.Hp = 12;',
  'IHealth health = e; return health.Hp = 3;',
  'int Set<T>(T x) where T : IHealth => x.Hp = 4; return Set(e);',
  'string Rename<T>(T x) where T : Component => x.name = "Generic"; return Rename(e);',
  'typeof(Enemy).GetField("hp").SetValue(e, 11); return e.hp;',
  '((List<Item>)typeof(Enemy).GetField("items").GetValue(e)).Clear(); return 0;',
  // .NET Standard has no dynamic.
  ...(isCoreClr() ? [] : ['dynamic d = e; d.hp = 13; d.Heal(1); return (int)d.hp;']),
  'return new Holder(e) { enemy = { hp = 14, }, }.enemy.hp;',
  'GameObject made = new("Made") { layer = 2, transform = { parent = g.transform } }; return made.layer;',
  'return $"{g.AddComponent<Rigidbody>().mass = 2} {new GameObject { name = "Made" }.name}";',
  'new GameObject("Made").transform.SetParent(worldPositionStays: false, parent: g.transform); return 0;',
  'JsonUtility.FromJsonOverwrite("{\\"hp\\":15}", e); return e.hp;',
  'var order = ""; T At<T>(T x, int n) { order += n; return x; } At(e, 1).numbers[At(0, 2)] = At(7, 3); return order;',
  'for (var i = 0; i < 5; i++) e.hp += i; return e.hp;',
  'if (e.hp < 0) return 0; else if (Rules.Hit(e)) return 1; return 2;',
];

const reads = [
  'return e.items.Count + e.numbers[0] + e.items[0].count + e.aim.magnitude + e.items.Sum(item => item.count);',
  'var n = 0; var all = e.items; foreach (var item in all) n += item.marks.Count; return n;',
  'int Total(List<Item> all) => all.Count; return Total(e.items) + string.Join(",", e.numbers) + e?.items?.Count;',
  'return (from x in new[] { e } from i in x.items let l = i.marks where l.Count > 0 select l[0]).Sum();',
  'var aim = e.aim; aim.x = 1; var copy = new List<int>(e.numbers); copy.Add(1); return copy.Count + e.Level;',
  'System.Linq.Expressions.Expression<Action> tree = () => g.SetActive(false); return tree.Body.ToString().EndsWith(".g.SetActive(False)");',
];

const imports = `using System; using System.Collections.Generic; using System.Linq; using UnityEngine;
  using Object = UnityEngine.Object;`;
const start = 'var g = GameObject.Find("Enemy"); var e = g.GetComponent<Enemy>();';
const forms = [...writes, ...reads];

const editor = sharedEditor({
  files: {
    'Assets/Enemy.cs': `${imports}
      public interface IHealth { int Hp { get; set; } }
      [Serializable] public class Item { public int count = 1; public List<int> marks = new List<int> { 1 }; }
      public class Enemy : MonoBehaviour, IHealth, ISerializationCallbackReceiver {
        public static int Copies;
        public int hp = 1; public Vector3 aim; public Enemy other; public int[] numbers = { 1, 2 };
        public List<Item> items = new List<Item> { new Item() };
        public int Hp { get => hp; set => hp = value; }
        public int Level { get; set; }
        public void Heal(int amount) => hp += amount;
        public void OnBeforeSerialize() => Copies++;
        public void OnAfterDeserialize() { }
      }
      public class Wound { public Wound(Enemy enemy) => enemy.hp--; }
      public class Holder { public Enemy enemy; public Holder(Enemy given) => enemy = given; }
      public static class Rules {
        public static void Hurt(Enemy enemy) => enemy.hp--;
        public static bool Hit(Enemy enemy) => --enemy.hp < 0;
        public static void HurtAll(params Enemy[] all) => Hurt(all[0]);
        public static void Double(this Enemy enemy) => enemy.hp *= 2;
      }`,
    // The same code in the project is not rewritten, and so shows what each form should do.
    'Assets/Editor/Plain.cs': `${imports} public static class Plain {
      ${forms.map((form, index) => `public static object Form${index}() { ${start} ${form} }`).join('\n')}
      public static void Reset() {
        foreach (var root in UnityEngine.SceneManagement.SceneManager.GetActiveScene().GetRootGameObjects())
          Object.DestroyImmediate(root);
        new GameObject("Enemy").AddComponent<Enemy>();
      }
      public static string State() => string.Join("\\n", Object.FindObjectsOfType<Transform>(true).Select(t =>
        $"{t.parent?.name}/{t.name} {t.position} {t.gameObject.activeSelf} {t.GetComponents<Component>().Length} " +
        (t.TryGetComponent<Enemy>(out var e) ? $"{e.hp} {e.aim} {e.other != null} {string.Join(",", e.numbers)} " +
          string.Join(";", e.items.Select(i => i.count + ":" + string.Join(",", i.marks))) : "")).OrderBy(s => s));
    }`,
  },
});

const state = () => valueOf(editor.bridge.eval('Plain.State()'));
const reset = () => resultOf(editor.bridge.eval('Plain.Reset();'));

async function plain(form: string) {
  await reset();
  const value = await valueOf(editor.bridge.eval(`Plain.Form${forms.indexOf(form)}()`));
  const after = await state();
  await reset();
  return { value, after };
}

test.each(writes)('a write is seen, and does what it does untracked: %s', async (form) => {
  const { value, after } = await plain(form);
  const before = await state();
  expect(after).not.toBe(before);

  const script = `${start} object Form() { ${form} }
    var value = Form(); if (args.Get<bool>("fails")) throw new Exception("late"); value`;
  expect((await errorOf(editor.bridge.eval(script, { args: { fails: true } }))).message).toMatch(/late/);
  expect(await state()).toBe(before);

  const answer = await editor.bridge.eval(script, { args: { fails: false } });
  expect(answer).toMatchObject({ ok: true, result: { value } });
  expect(JSON.stringify(answer)).not.toMatch(/could not be tracked/);
  expect(await state()).toBe(after);
});

test.each(reads)('a read copies no object: %s', async (form) => {
  const { value } = await plain(form);
  const script = `${start} object Form() { ${form} } var before = Enemy.Copies; new[] { Form(), Enemy.Copies - before }`;
  const answer = await editor.bridge.eval(script);
  expect(answer).toMatchObject({ result: { value: [value, 0] } });
  expect(JSON.stringify(answer)).not.toMatch(/project code/i);
});

test('the count of copies does notice a possible write', async () => {
  await reset();
  const script = `${start} var before = Enemy.Copies; e.items.Remove(null); Enemy.Copies - before`;
  expect(await valueOf(editor.bridge.eval(script))).toBeGreaterThan(0);
});

test("the script's own classes are tracked through this and base", async () => {
  await reset();
  const before = await state();
  const script = `class Boss : MonoBehaviour {
      readonly int rank; public Boss() { rank = 1; }
      public void Act() { name = "Boss"; base.tag = "Player"; transform.position = Vector3.one * rank; }
    }
    GameObject.Find("Enemy").AddComponent<Boss>().Act(); throw new Exception(Plain.State());`;
  expect((await errorOf(editor.bridge.eval(script))).message).toMatch(/Boss \(1/);
  expect(await state()).toBe(before);
});

test("a particle system's module writes to its owner", async () => {
  await resultOf(editor.bridge.eval('new GameObject("Sparks").AddComponent<ParticleSystem>();'));
  const main = 'var main = GameObject.Find("Sparks").GetComponent<ParticleSystem>().main;';
  const before = await valueOf(editor.bridge.eval(`${main} main.loop`));
  const error = await errorOf(editor.bridge.eval(`${main} main.loop = !main.loop; throw new Exception("late");`));
  expect(error.message).toMatch(/late/);
  expect(await valueOf(editor.bridge.eval(`${main} main.loop`))).toBe(before);
});

test('a listener stays the method that it names', async () => {
  const script = `UnityEngine.Events.UnityAction<Enemy> listener = Rules.Hurt; Action<Object> destroy = Object.DestroyImmediate;
    listener.Method.Name + " " + destroy.Method.Name`;
  expect(await valueOf(editor.bridge.eval(script))).toBe('Hurt DestroyImmediate');
});

test('a line that cannot be rewritten still runs, the others are tracked, and the answer says so', async () => {
  await reset();
  const script = `${start} e.hp = 5;
    { var Bridge__ = "Renamed"; g.name = Bridge__; }
    g.name`;
  const answer = await editor.bridge.eval(script);
  expect(answer).toMatchObject({ ok: true, result: { value: 'Renamed' } });
  expect(JSON.stringify(answer)).toMatch(/could not be tracked/);
  expect(JSON.stringify(answer)).toMatch(/"name":"hp","before":1,"after":5/);
});
