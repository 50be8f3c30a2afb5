import path from 'node:path';
import fs from 'fs-extra';
import { beforeAll, expect, test } from 'vitest';
import { errorOf, ownEditor, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { readPng } from '../support/png.js';
import { withUgui } from '../support/ui-packages.js';

const pipeline = `using UnityEngine; using UnityEngine.Rendering;
public class GreenAsset : RenderPipelineAsset { protected override RenderPipeline CreatePipeline() => new Green(); }
class Green : RenderPipeline {
  protected override void Render(ScriptableRenderContext context, Camera[] cameras) { }
  protected override bool IsRenderRequestSupported<T>(Camera camera, T data) => data is StandardRequest;
  protected override void ProcessRenderRequests<T>(ScriptableRenderContext context, Camera camera, T request) {
    RenderTexture.active = (request as StandardRequest).destination;
    GL.Clear(true, true, Color.green);
    RenderTexture.active = null;
  }
}`;
const editor = sharedEditor({ files: { ...withUgui, 'Assets/GreenAsset.cs': pipeline } });
const run = (code) => valueOf(editor.bridge.eval(code));
const call = (params) => editor.bridge.call('screenshot', params);
const play = (action) => resultOf(editor.bridge.call('play', { action }));

async function shoot(params = {}) {
  const result = await resultOf(call({ width: 160, height: 90, ...params }));
  return { result, ...(await readPng(result.path)) };
}

beforeAll(() =>
  run(`void Make(string name, PrimitiveType shape, Color color, Vector3 at, float scale) {
      var made = GameObject.CreatePrimitive(shape);
      made.name = name; made.transform.position = at; made.transform.localScale = Vector3.one * scale;
      made.GetComponent<Renderer>().sharedMaterial = new Material(Shader.Find("Standard")) { color = color };
    }
    Make("Crate", PrimitiveType.Cube, Color.red, new Vector3(3, 3, 0), 2);
    Make("Pea", PrimitiveType.Sphere, Color.green, new Vector3(500, 0, -300), 0.02f);
    UnityEditor.SceneManagement.EditorSceneManager.SaveScene(Camera.main.gameObject.scene, "Assets/Main.unity");`),
);

test("the game view is the camera's picture, the right way up, kept with the history", async () => {
  const shot = await shoot();
  expect(shot).toMatchObject({ width: 160, height: 90 });
  expect(shot.result).toMatchObject({ source: 'camera', note: expect.stringContaining('overlay UI') });
  expect(shot.result.file).toMatch(/^Logs\/DSHUnityBridge\/.*\.png$/);
  expect(shot.red().left).toBeGreaterThan(0.5);
  expect(shot.red().bottom).toBeLessThan(0.5);
  expect(await resultOf(call({ width: 64 }))).toMatchObject({ width: 64, height: 36 });
});

test.each([
  ['scene', 160, 90],
  ['scene', 60, 200],
  ['game', 100, 100],
])('a tiny, distant target fills the middle of the %s view at %i by %i', async (view, width, height) => {
  const box = (await shoot({ view, target: 'Pea', width, height })).green();
  expect((box.left + box.right) / 2).toBeCloseTo(0.5, 1);
  expect((box.top + box.bottom) / 2).toBeCloseTo(0.5, 1);
  const extent = Math.max(box.right - box.left, box.bottom - box.top);
  expect(extent).toBeGreaterThan(0.35);
  expect(extent).toBeLessThan(0.95);
});

test('the scene view follows its pivot at once, and shots leave nothing behind', async () => {
  const state = `return new object[] { Resources.FindObjectsOfTypeAll<Camera>().Length, Camera.main.targetTexture,
    Resources.FindObjectsOfTypeAll<Texture>().Length, Camera.main.gameObject.scene.isDirty };`;
  const before = await run(state);
  await run('SceneView.lastActiveSceneView.LookAt(new Vector3(3, 3, 0), Quaternion.identity, 3);');
  const box = (await shoot({ view: 'scene' })).red();
  expect([box.left + box.right, box.top + box.bottom]).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
  await shoot();
  expect(await run(state)).toEqual(before);
});

test('a path is written again only while it holds an earlier screenshot', async () => {
  const file = path.join(editor.project, 'Shots/写真.png');
  for (const width of [32, 48]) expect(await shoot({ path: 'Shots/写真.png', width })).toMatchObject({ width });
  await fs.writeFile(file, 'art');
  await fs.symlink('nowhere.png', path.join(editor.project, 'link.png'));
  expect((await errorOf(call({ path: file }))).code).toBe('already_exists');
  for (const bad of [{ path: 'link.png' }, { path: 'Assets/A.cs' }, { path: '' }, { width: 0 }, { height: 1e5 }])
    expect((await errorOf(call(bad))).code).toBe('invalid_param');
  expect(await fs.readFile(file, 'utf8')).toBe('art');
});

test('a render pipeline is asked for the picture', async () => {
  const setting = 'UnityEngine.Rendering.GraphicsSettings.defaultRenderPipeline';
  await run(`${setting} = ScriptableObject.CreateInstance<GreenAsset>();`);
  const shot = await shoot();
  await run(`${setting} = null;`);
  expect(shot.at(5, 5)).toEqual([0, 255, 0]);
});

test('in Play mode a menu over the camera image is in the picture, or the reply says that it is not', async () => {
  await run(`var canvas = new GameObject("Menu").AddComponent<Canvas>();
    canvas.renderMode = RenderMode.ScreenSpaceOverlay;
    var panel = new GameObject("Panel").AddComponent<UnityEngine.UI.Image>();
    panel.color = Color.green;
    panel.transform.SetParent(canvas.transform, false);`);
  await play('enter');
  const shot = await shoot({ width: 200, height: 200 });
  expect(shot).toMatchObject({ width: 200, height: 200, result: { source: 'gameView' } });
  expect(shot.at(100, 100)).toEqual([0, 255, 0]);
  expect(shot.at(100, 2)).toEqual([0, 0, 0]);
  expect(shot.red().bottom).toBeLessThan(0.5);

  await play('pause');
  const paused = await shoot();
  expect(paused.result.source === 'gameView' ? paused.green() : paused.result.note).toBeTruthy();
  expect(paused.red()).toBeDefined();
  await play('exit');
});

test('a missing camera, or an Editor without graphics, is named', async () => {
  await run('Camera.main.enabled = false;');
  expect(await errorOf(call({}))).toMatchObject({ code: 'not_found', message: expect.stringContaining('camera') });
  const blind = await ownEditor({ args: ['-batchmode', '-nographics'] });
  expect((await errorOf(blind.bridge.call('screenshot'))).message).toContain('-nographics');
});
