import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { startStandIn } from '../index.js';
import { makeProject, open, runBatch, said, script } from './project.js';

test('an Editor owns its project until it quits', async () => {
  const project = await makeProject({ 'Temp/left-over': '' });
  const editor = await open(project, { env: { LANG: 'C', LC_ALL: 'C' } });
  expect(await fs.readdir(path.join(project, 'Temp'))).toEqual(['UnityLockfile']);
  expect((await fs.readJson(path.join(project, 'Library/EditorInstance.json'))).process_id).toBe(editor.pid);
  await expect(startStandIn(project)).rejects.toThrow('another Unity instance');

  const worker = await open(project, { args: ['-batchMode', '-name', 'AssetImportWorker0'] });
  await worker.quit();
  expect(await fs.readdir(project)).toContain('Temp');

  await editor.quit();
  expect(await editor.exited).toBe(0);
  expect(await fs.readdir(project)).not.toContain('Temp');
});

test('Play mode reloads the domain: statics and threads go, SessionState stays', async () => {
  const probe = script(`
    static int ticks;
    static Probe() {
      SessionState.SetInt("loads", SessionState.GetInt("loads", 0) + 1);
      Say($"load {SessionState.GetInt("loads", 0)} at tick {ticks}");
      AssemblyReloadEvents.beforeAssemblyReload += () => Say("before");
      AssemblyReloadEvents.afterAssemblyReload += () => Say("after");
      EditorApplication.update += () => ticks++;
      EditorApplication.playModeStateChanged += change => {
        Say($"{change} {EditorApplication.isPlaying}");
        if (change == PlayModeStateChange.EnteredPlayMode) EditorApplication.isPlaying = false;
        if (change == PlayModeStateChange.EnteredEditMode) EditorApplication.Exit(0);
      };
    }
    static void Run() {
      new Thread(() => { try { Thread.Sleep(-1); } catch (ThreadAbortException) { Say("aborted"); } }).Start();
      EditorApplication.isPlaying = true;
    }`);
  expect(await runBatch(await makeProject({ 'Assets/Editor/Probe.cs': probe }), [])).toEqual([
    ...['load 1 at tick 0', 'after', 'ExitingEditMode False', 'before', 'aborted', 'load 2 at tick 0', 'after'],
    ...['EnteredPlayMode True', 'ExitingPlayMode True', 'EnteredEditMode False'],
  ]);
});

test('a thread that is reading a pipe holds up the reload', async () => {
  const probe = script(`
    static Probe() {
      if (!SessionState.GetBool("ran", false)) return;
      Say(File.Exists("child-ended"));
      EditorApplication.Exit(0);
    }
    static void Run() {
      var child = System.Diagnostics.Process.Start(new System.Diagnostics.ProcessStartInfo("sh") {
        Arguments = "-c \\"sleep 1; touch child-ended\\"", UseShellExecute = false, RedirectStandardOutput = true,
      });
      new Thread(() => child.StandardOutput.Read()).Start();
      Thread.Sleep(300);
      SessionState.SetBool("ran", true);
      EditorUtility.RequestScriptReload();
    }`);
  expect(await runBatch(await makeProject({ 'Assets/Editor/Probe.cs': probe }), [])).toEqual(['True']);
});

test('threads, culture, dialogs and logs behave as in Unity', async () => {
  const probe = script(`
    static async void Run() {
      Application.logMessageReceived += (text, stack, _) =>
        Say(text.Split('\\n')[0] + "|" + stack.Split('\\n')[1]);
      Debug.Log($"{0.5} {Path.GetFileName(Path.GetDirectoryName(Application.dataPath)).Split(' ')[1]}");
      try { await System.Threading.Tasks.Task.Run(() => SessionState.GetInt("key", 0)); }
      catch (UnityException error) { Debug.LogException(error); }
      Say(EditorUtility.DisplayDialogComplex("Save?", "", "Yes", "Cancel", "No"));
    }`);
  const project = await makeProject({ 'Assets/Editor/Probe.cs': probe });
  const editor = await open(project, { culture: 'de-DE', unfocused: true, args: ['-executeMethod', 'Probe.Run'] });
  expect(await editor.answerDialog('No')).toMatchObject({ title: 'Save?' });
  await editor.quit();
  expect(await said(editor)).toEqual([
    expect.stringMatching(/^0,5 プロジェクト\|Probe.* \(at Assets\/Editor\/Probe.cs:8\)$/),
    expect.stringContaining('UnityException: GetInt can only be called from the main thread.'),
    '2',
  ]);
});

test('unfocused, Play mode stalls unless the game runs in the background', async () => {
  const probe = script(`
    static Probe() {
      int ticks = 0, first = 0;
      EditorApplication.update += () => {
        if (!EditorApplication.isPlaying) return;
        if (++ticks == 1) first = Time.frameCount;
        if (ticks == 3 || ticks == 5) Say(Time.frameCount - first);
        Application.runInBackground = ticks >= 3;
      };
    }
    static void Run() => EditorApplication.EnterPlaymode();`);
  const project = await makeProject({ 'Assets/Editor/Probe.cs': probe });
  const editor = await open(project, { unfocused: true, args: ['-executeMethod', 'Probe.Run'] });
  await expect.poll(() => said(editor)).toEqual(['0', '2']);
});

test('an idle tick allocates nothing', async () => {
  const probe = script(`
    static void Run() {
      long ticks = 0, before = 0;
      EditorApplication.update += () => {
        if (++ticks == 10) before = GC.GetAllocatedBytesForCurrentThread();
        if (ticks < 60) return;
        Say(GC.GetAllocatedBytesForCurrentThread() - before);
        EditorApplication.Exit(0);
      };
    }`);
  expect(await runBatch(await makeProject({ 'Assets/Editor/Probe.cs': probe }), [])).toEqual(['0']);
});
