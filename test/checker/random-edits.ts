/** Edits of C# files as people and models make them, sound and unsound. A file that is null is deleted. */

export type Sources = Record<string, string | null>;

const statements = [
  'Debug.Log(name);',
  'var spare = route.Count; health += spare;',
  'int Twice(int n) => n * 2; health = Twice(health);',
  'items.Keys.ToList().ForEach(key => Give(key));',
  'health = Mathf.Clamp(health, 0, MostHealth);',
  'int unused;',
  'int unset; health = unset;',
  'health = "full";',
  'speed = 1.5;',
  'Helth = 1;',
  'ally.Hit();',
  'ally.health = 1;',
  'transform.position.x = 1;',
  'return 1, 2;',
  'dynamic loose = ally; loose.Go();',
  'again: if (health < 0) goto again;',
  'unsafe { int* pointer = null; }',
  'var list = [1, 2];',
  'Debug.Log(UnityEditor.Selection.count);',
  'Action later = async () => { int[] all = { 1 }; ref int At() => ref all[0]; At() = await System.Threading.Tasks.Task.FromResult(1); };',
  '\n#if STRICT\nmissing();\n#endif\n',
  '\n#pragma warning disable CS0168\n',
  '\n#warning look\n',
  '\n#nullable enable\n',
];

const members = [
  'public int Level { get; set; }',
  'void Rest() { }',
  'int idle = 1;',
  'internal static string Tag => "unit";',
  'public int Hit(int amount) => 0;',
  'public Missing thing;',
  'public override void Jump() { }',
  '[Obsolete("Gone", true)] public void Old() { }',
  'public new string name;',
  'public string tag;',
];

const swaps: [RegExp, string][] = [
  [/public (?=int|bool|class|void|const)/g, ''],
  [/public (?=int|bool|void|const)/g, 'internal '],
  [/public int Hit\(/g, '[Obsolete] public int Hit('],
  [/Hit\(int amount\)/g, 'Hit(int amount, bool hard)'],
  [/Hit\(int amount\)/g, 'Hit(int amount, bool hard = false)'],
  [/int Hit\(/g, 'int Harm('],
  [/MostHealth = \d+/g, 'MostHealth = 2147483647 * 2'],
  [/MostHealth = \d+/g, 'MostHealth = 50'],
  [/\bint\b/g, 'long'],
  [/public class/g, 'public sealed class'],
  [/public class/g, 'public partial class'],
  [/ \* speed/g, ''],
  [/^using .*\n/gm, ''],
  [/^.*;\n/gm, ''],
  [/^.*;\n/gm, '$&$&'],
  [/[;(){},]/g, ''],
  [/\b\d+\b/g, '7'],
  [/\b\d+\b/g, '3'],
  [/^/gm, '// A remark.\n'],
];

export function randomEdit(sources: Sources, random: () => number): Sources {
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const file = pick(Object.keys(sources).filter((name) => sources[name] !== null));
  const text = sources[file]!;
  const replaceOne = (pattern: RegExp, replacement: string) => {
    const match = pick([...text.matchAll(pattern)]);
    if (!match) return { [file]: `${text}\n` };
    const put = replacement.replaceAll('$&', () => match[0]);
    return { [file]: text.slice(0, match.index) + put + text.slice(match.index + match[0].length) };
  };

  const kind = random();
  if (kind < 0.35) return replaceOne(/\)\n {4}\{\n/g, `$&        { ${pick(statements)} }\n`);
  if (kind < 0.45) return replaceOne(/MonoBehaviour\n\{\n/g, `$&    ${pick(members)}\n`);
  if (kind < 0.82) return replaceOne(...pick(swaps));
  if (kind < 0.92) return replaceOne(/\b[A-Za-z]\w+/g, pick(text.match(/\b[A-Za-z]\w+/g) ?? ['x']));
  if (kind < 0.94) return { [file]: null };
  const folder = pick(Object.keys(sources)).replace(/[^/]*$/, '');
  if (kind < 0.97) return { [file]: null, [`${folder}Moved${file.split('/').at(-1)}`]: text };
  const name = `Extra${Math.floor(random() * 4)}`;
  return { [`${folder}${name}.cs`]: `public partial class ${name} { string Text => ${pick(['Label', '"text"'])}; }\n` };
}
