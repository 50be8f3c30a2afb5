import path from 'node:path';
import fs from 'fs-extra';

/** What the scripts use of a project. The namesakes are those that a real Editor's assemblies bring. */
export const projectFiles = {
  'Assets/Game.cs': `using System;
namespace Game.Combat { public static class EnemyStats { public const int MaxHealth = 100; } }
namespace Game.Text { public static class Words { public static string Shout(this string s) => s.ToUpper() + "!"; } }
namespace Left { public class Marker { public int left = 1; } }
namespace Right { public class Marker { public int right = 2; } }
namespace Game.Legacy {
  public static class Spawner {
    [Obsolete("Use CountAll instead (UnityUpgradable) -> CountAll()", true)] public static int GetCount() => 0;
    [Obsolete("Moved (UnityUpgradable) -> [Game] Game.Legacy.Pool.Size(*)", true)] public static int Size(int n) => 0;
    [Obsolete("Use CountAll instead, which counts more.", true)] public static int CountSome() => 0;
    [Obsolete("Moved (UnityUpgradable) -> * [Game] Game.Legacy.Pool.Name<T>(*)", true)]
    public static string Label<T>() => "";
    public static int CountAll() => 7;
  }
  [Obsolete("Use Pool (UnityUpgradable) -> Pool", true)] public class OldPool { public static string Kind => "old"; }
  public class Pool { public static string Kind => "new"; public static int Size(int n) => n;
    public static string Name<T>() => typeof(T).Name; }
}`,
  'Assets/Namesakes.cs': `
namespace Tools.VersionControl { public class Task { public void Wait() { } } }
namespace UnityEngine.Windows { public static class File { public static bool Exists(string path) => true; } }
namespace Tools.Shapes { public class Path { } public struct Vector3 { public float X; } }
namespace Tools.Testing { public class List { } public class Match { } }`,
};

/**
 * Reads scripts that each follow a line `=== FORM: NAME => RESULT`. FORM is eval, file or template (the body of the
 * task template's Run()). RESULT is JSON, or `refused` where there is no single right repair. <U+XXXX> is a character.
 */
export function readBrokenScripts(file: string) {
  const [, ...entries] = fs.readFileSync(path.join(import.meta.dirname, file), 'utf8').split(/^=== /m);
  return entries.map((entry) => {
    const [, form, name, result, text] = /^(\w+): (.*?) => (.*)\r?\n([^]*)$/.exec(entry)!;
    const code = text.trimEnd().replace(/<U\+(\w+)>/g, (_, hex) => String.fromCodePoint(parseInt(hex, 16)));
    const source = form === 'template' ? inTemplate(code) : code;
    return { name, source, isSnippet: form === 'eval', value: result === 'refused' ? undefined : JSON.parse(result) };
  });
}

const inTemplate = (body: string) =>
  `using UnityEngine;\nusing UnityEditor;\n\npublic static class Task_X\n{\n    public static string Run()\n    {\n` +
  `${body.replace(/^/gm, '        ')}\n    }\n}\n`;
