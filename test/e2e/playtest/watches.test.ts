import { beforeAll, expect, test } from 'vitest';
import { sharedEditor } from '../../support/fixtures.js';
import { playing, reloadOnPlay } from '../../support/small-game.js';

const camp = `using System; using System.Collections.Generic; using UnityEngine;
public class Item { public string name = "rope"; public int count = 1; }
public class Gem : Item { public int carat; }
public struct Slot { public Item item; public int place; }
public class Ring { public Ring next; public int turns; }
public class Stats {
  public int hp = 3;
  [SerializeField] float speed;
  public string Title { get; private set; } = "page";
  public Item held = new Item();
  public void Promote() => (Title, speed) = ("knight", 2);
}
public class Camp : MonoBehaviour {
  public static Stats stats; public static Item loot; public static Slot? slot; public static Ring ring;
  public static Dictionary<string, Item> stock; public static HashSet<int> seen; public static Queue<string> orders;
  public static long bytes;
  void Awake() {
    (stats, loot, slot, ring) = (new Stats(), new Item(), null, new Ring());
    (stock, seen, orders, ring.next) = (new() { ["a"] = new Item() }, new(), new(), ring);
  }
  void Update() {
    switch (Time.frameCount) {
      case 2: stats.Promote(); seen.Add(4); loot = new Gem(); break;
      case 3: stats.held.count++; stock["a"].count++; ((Gem)loot).carat++; slot = new Slot { item = new Item() }; break;
      case 4: stats.held = null; stock.Remove("a"); orders.Enqueue("go"); slot.Value.item.count++; ring.turns++; break;
      case 5: stock["b"] = new Item(); seen.Remove(4); seen.Add(5); loot = null; break;
      case 100: case 600: bytes = GC.GetAllocatedBytesForCurrentThread() - (Time.frameCount == 100 ? 0 : bytes); break;
    }
  }
}`;
const editor = sharedEditor({ files: { 'Assets/Camp.cs': camp } });
const { playtest, run } = playing(editor);
const changes = {
  'Camp.stats': [1, 2, 3, 4],
  'Camp.stock': [1, 3, 4, 5],
  'Camp.seen': [1, 2, 5],
  'Camp.orders': [1, 4],
  'Camp.slot': [1, 3, 4],
  'Camp.loot': [1, 2, 3, 5],
};

beforeAll(() => run(`${reloadOnPlay(false)} new GameObject("Camp").AddComponent<Camp>();`));

test("each change inside a collection or the game's own object is seen in its frame", async () => {
  const expected = { ...changes, 'Camp.ring': [1, 4] };
  for (const [text, frames] of Object.entries(expected)) {
    const { watch } = await playtest({ watch: [text], steps: [{ wait: 10 }] });
    expect(
      watch[text].map(([frame]) => frame),
      text,
    ).toEqual(frames);
  }
});

test('between changes, watching them allocates nothing', async () => {
  const bytesPerFrame = async (watch) => {
    await playtest({ watch, steps: [{ wait: 600 }] });
    return (await run('Camp.bytes')) / 500;
  };
  // The smallest object takes 16 bytes.
  expect((await bytesPerFrame(Object.keys(changes))) - (await bytesPerFrame(['Camp.stats.hp']))).toBeLessThan(16);
});
