import { execFileSync } from 'node:child_process';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { makeProject, runBatch, script } from './project.js';

test('Console rows obey the filters, and compile errors survive Clear', async () => {
  const probe = script(`
    static readonly Type Rows = typeof(MenuItem).Assembly.GetType("UnityEditor.LogEntries");
    static object Call(string name, params object[] args) => Rows.GetMethod(name).Invoke(null, args);
    static void Run() {
      for (var i = 0; i < 2; i++) Debug.LogWarning("twice");
      Debug.Log("once");
      Say(Call("GetCount"));
      Call("SetConsoleFlag", 1, true);
      Say(Call("GetCount"));
      Call("SetConsoleFlag", 0x100, false);
      Say(Call("GetCount"));
      Call("Clear");
      Say(Call("StartGettingEntries"));
      var entry = Activator.CreateInstance(Rows.Assembly.GetType("UnityEditor.LogEntry"));
      Call("GetEntryInternal", 0, entry);
      Call("EndGettingEntries");
      Say(entry.GetType().GetField("message").GetValue(entry));
    }`);
  const project = await makeProject({
    'Assets/Probe/Probe.asmdef': '{ "name": "Probe", "includePlatforms": ["Editor"] }',
    'Assets/Probe/Probe.cs': probe,
    'Assets/Broken.cs': 'class Broken {',
  });
  expect(await runBatch(project, ['-quit', '-ignorecompilererrors'])).toEqual([
    ...['4', '3', '2', '1'],
    'Assets/Broken.cs(1,15): error CS1513: } expected',
  ]);
});

test('menu items are validated, and their exceptions only logged', async () => {
  const probe = script(`
    [MenuItem("Tools/Throw %t")] static void Throw() => throw new Exception();
    [MenuItem("Tools/Off")] static void Off() => Say("ran");
    [MenuItem("Tools/Off", true)] static bool CanOff() => false;
    static void Run() {
      foreach (var item in new[] { "Tools/Throw", "Tools/Off", "Tools/None", "File/Save Project" })
        Say(EditorApplication.ExecuteMenuItem(item));
    }`);
  const project = await makeProject({ 'Assets/Editor/Probe.cs': probe });
  expect(await runBatch(project)).toEqual(['True', 'False', 'False', 'True']);
});

test('assets keep their GUID when moved, and a package is imported later', async () => {
  const guid = '0123456789abcdef0123456789abcdef';
  const probe = script(`
    static void Run() {
      var guid = AssetDatabase.AssetPathToGUID("Assets/Notes/a.txt");
      Say(AssetDatabase.GUIDToAssetPath(AssetDatabase.CreateFolder("Assets", "Notes")));
      Say(AssetDatabase.MoveAsset("Assets/Notes", "Assets/Missing/Notes"));
      AssetDatabase.MoveAsset("Assets/Notes", "Assets/Notes 1/Moved");
      AssetDatabase.CopyAsset("Assets/Notes 1/Moved", "Assets/Copy");
      Say(AssetDatabase.GUIDToAssetPath(guid));
      Say(AssetDatabase.DeleteAsset("Assets/Notes 1"));
      AssetDatabase.importPackageCompleted += name => {
        Say(name + " " + AssetDatabase.GUIDToAssetPath("${guid}"));
        EditorApplication.Exit(0);
      };
      AssetDatabase.ImportPackage("kit.unitypackage", false);
      Say(Directory.Exists("Assets/Kit"));
    }`);
  const project = await makeProject({
    'Assets/Editor/Probe.cs': probe,
    'Assets/Notes/a.txt': 'a',
    [`kit/${guid}/pathname`]: 'Assets/Kit/b.txt\n00',
    [`kit/${guid}/asset`]: 'b',
    [`kit/${guid}/asset.meta`]: `fileFormatVersion: 2\nguid: ${guid}\n`,
  });
  execFileSync('tar', ['-czf', 'kit.unitypackage', '-C', 'kit', '.'], { cwd: project });
  expect(await runBatch(project, [])).toEqual([
    ...['Assets/Notes 1', 'Parent directory is not in asset database', 'Assets/Notes 1/Moved/a.txt', 'True'],
    ...['False', 'kit Assets/Kit/b.txt'],
  ]);
  const left = await fs.readdir(path.join(project, 'Assets'));
  expect(left.sort()).toEqual(['Copy', 'Copy.meta', 'Editor', 'Editor.meta', 'Kit', 'Kit.meta']);
});

test('a build compiles the scripts again without the Editor', async () => {
  const probe = script(`
    static void Run() {
      foreach (var define in new[] { "USES_EDITOR", "PLAIN" }) {
        var report = BuildPipeline.BuildPlayer(new BuildPlayerOptions {
          locationPathName = "Build/Game.x86_64",
          target = BuildTarget.StandaloneLinux64,
          extraScriptingDefines = new[] { define },
        });
        var errors = report.steps.SelectMany(step => step.messages).Select(message => message.content);
        Say($"{report != null} {report.summary.result} {errors.FirstOrDefault()}");
      }
    }`);
  const project = await makeProject({
    'Assets/Editor/Probe.cs': probe,
    'Assets/Game.cs': '#if UNITY_EDITOR || USES_EDITOR\nusing UnityEditor;\n#endif\nclass Game { }',
  });
  expect(await runBatch(project)).toEqual([
    expect.stringContaining('True Failed Assets/Game.cs(2,7): error CS0246'),
    'True Succeeded ',
  ]);
  expect(await fs.readdir(path.join(project, 'Build/Game_Data/Managed'))).toEqual(['Assembly-CSharp.dll']);
});
