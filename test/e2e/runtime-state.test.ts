import { beforeAll, expect, test } from 'vitest';
import { errorOf, historyOf, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';

const editor = sharedEditor({
  files: {
    'Assets/Hero.cs': `using System; using System.Collections; using System.Collections.Generic; using System.Linq; using UnityEngine;
      public class Being : MonoBehaviour { private int age = 30; public virtual int Level => 1; }
      public class Hero : Being {
        public int speed = 4;
        private int score = 12, effects;
        private string password = "hunter2";
        private Dictionary<string, string> headers = new Dictionary<string, string> { ["authToken"] = "t0p", ["host"] = "here" };
        private Bag bag = new Bag();
        private List<int> many = Enumerable.Range(0, 100000).ToList();
        private string tale = new string('a', 1000000);
        private IEnumerable<int> lazy;
        private Lazy<int> later;
        private event Action Died;
        private static int made = 2;
        public static Hero Instance => FindObjectOfType<Hero>() ?? new GameObject().AddComponent<Hero>();
        public bool Running { get; private set; } = true;
        public bool IsRich => score > 10 && Half < many.Count;
        private float Half => Mathf.Max(score, 0) / 2f;
        public float Height => transform.position.y;
        public override int Level => ++effects;
        public int Next => Bump();
        public Material Skin => GetComponent<Renderer>().material;
        public float Luck => UnityEngine.Random.value;
        public int Forever { get { while (score > 0) { } return 0; } }
        public int Again => Again + 1;
        public Hero() { lazy = Count(); later = new Lazy<int>(Bump); Died += Die; }
        int Bump() => ++effects;
        void Die() { }
        IEnumerable<int> Count() { yield return Bump(); }
        class Bag { Bag self; int[] coins = { 1, 2 }; Vector3 place = Vector3.up; public Bag() => self = this; public override string ToString() => throw null; }
      }
      namespace Game { static class Rules { static int lives = 3; public static bool Over => lives == 0; } }`,
  },
});

const inspect = (params = {}) => editor.bridge.call('inspect_object', { target: 'Hero', runtime: true, ...params });

beforeAll(async () => {
  if (process.env.NO_STAND_IN) return;
  const code =
    'var made = GameObject.CreatePrimitive(PrimitiveType.Cube); made.name = "Hero"; made.AddComponent<Hero>();';
  await resultOf(editor.bridge.eval(`${code} made.transform.position = Vector3.up;`));
});

test('shows private fields, safe properties and statics, and changes nothing', async () => {
  const result = await resultOf(inspect());
  const hero = result.components.find(({ type }: any) => type === 'Hero');
  expect(hero.properties).toMatchObject({ speed: 4 });
  expect(hero.runtime).toMatchObject({
    score: 12,
    age: 30,
    Running: true,
    IsRich: true,
    Half: 6,
    Height: 1,
    Died: ['Hero.Die'],
  });
  expect(hero.runtime.bag).toEqual({ self: '[cycle]', coins: [1, 2], place: { x: 0, y: 1, z: 0 } });
  expect(hero.runtime.many.at(-1)).toEqual({ $cut: '100000 items in all' });
  expect(hero.runtime).not.toHaveProperty('speed');
  expect(hero.statics).toEqual({ made: 2 });
  expect(hero.unread.sort()).toEqual(['Again', 'Forever', 'Instance', 'Level', 'Luck', 'Next', 'Skin']);
  expect(result.components[0].runtime.lossyScale).toEqual({ x: 1, y: 1, z: 1 });
  expect(JSON.stringify(result).length).toBeLessThan(6000);
  const code =
    'var hero = GameObject.Find("Hero"); (hero.GetComponent<Hero>().effects, hero.GetComponent<Renderer>().sharedMaterial.name.Contains("Instance"))';
  expect(Object.values(await valueOf(editor.bridge.eval(code)))).toEqual([0, false]);
  expect(JSON.stringify(await resultOf(inspect({ runtime: false })))).not.toContain('score');
});

test('reads one member by its path, and a long one in pages', async () => {
  expect(await resultOf(inspect({ property: 'bag.coins[1]' }))).toMatchObject({ value: 2 });
  expect(await resultOf(inspect({ property: 'made', component: 'Hero' }))).toMatchObject({ value: 2 });
  expect(await resultOf(inspect({ property: 'm_Enabled', component: 'Hero' }))).toMatchObject({ value: true });
  const { next } = await resultOf(inspect({ property: 'many' }));
  expect((await resultOf(inspect({ property: 'many', cursor: next }))).properties[next]).toBe(Number(next));
  expect((await errorOf(inspect({ property: 'Next' }))).message).toContain('may have effects');
  expect((await errorOf(inspect({ property: 'bag.coin' }))).message).toContain('coins');
});

test('a class gives its statics without an object', async () => {
  expect(await resultOf(inspect({ target: 'Rules' }))).toEqual({
    type: 'Game.Rules',
    statics: { lives: 3, Over: false },
  });
  expect((await errorOf(inspect({ target: 'Nobody' }))).code).toBe('not_found');
});

test('credentials reach neither the reply nor the history', async () => {
  for (const property of [undefined, 'password', 'headers', 'headers.authToken'])
    expect(JSON.stringify(await resultOf(inspect({ property })))).toContain('[secret]');
  expect(JSON.stringify(await historyOf(editor))).not.toMatch(/hunter2|t0p/);
});
