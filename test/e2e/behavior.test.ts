import path from 'node:path';
import fs from 'fs-extra';
import { beforeAll, describe, expect, test } from 'vitest';
import { behaviorPackage } from '../support/behavior.js';
import { realUnity } from '../support/editor.js';
import { errorOf, ownEditor, resultOf, sharedEditor } from '../support/fixtures.js';

// What a person would do in the Behavior window.
const author = `using System.Collections.Generic; using Unity.Behavior; using Unity.Behavior.GraphFramework;
using UnityEditor; using UnityEngine;
public static class Author {
  static BehaviorAuthoringGraph Load(string name) =>
    AssetDatabase.LoadAssetAtPath<BehaviorAuthoringGraph>($"Assets/AI/{name}.asset");
  public static void Fill() {
    var graph = Load("Guard");
    void Add<T>(string name, T value) =>
      graph.Blackboard.Variables.Add(new TypedVariableModel<T> { Name = name, m_Value = value });
    Add("Speed", 1f); Add("Home", Vector3.zero); Add("Tint", Color.white); Add("Say", ""); Add("Space", Space.World);
    Add<Transform>("Target", null); Add("Route", new List<GameObject>());
    foreach (var node in new BehaviorGraphNodeModel[] {
      new() { NodeType = new("Game.Chase, Game"), Position = new(50, 9) },
      new SubgraphNodeModel { NodeType = new("Unity.Behavior.RunSubgraph, X"),
        m_SubgraphAuthoringAsset = Load("Idle") },
    }) {
      node.OnDefineNode();
      graph.Nodes.Add(node);
      graph.ConnectEdge(graph.Roots[0].FindPortModelByName("OutputPort"), node.FindPortModelByName("InputPort"));
    }
    graph.Blackboard.SetAssetDirty();
    ((BehaviorBlackboardAuthoringAsset)graph.Blackboard).BuildRuntimeBlackboard();
    graph.BuildRuntimeGraph();
    graph.SaveAsset();
  }
  public static void LoseScript(bool isLost) => Load("Guard").m_HasMissingTypeInManagedRef = isLost;
  public static void Unbuilt() =>
    AssetDatabase.CreateAsset(ScriptableObject.CreateInstance<BehaviorAuthoringGraph>(), "Assets/Unbuilt.asset");
}`;
const [guard, idle] = ['Assets/AI/Guard.asset', 'Assets/AI/Idle.asset'];
const valuesOf = ({ variables }) => Object.fromEntries(variables.map(({ name, value }) => [name, value]));

describe.skipIf(realUnity)('with the package', () => {
  const editor = sharedEditor({
    version: '6000.0.78f1',
    files: { ...behaviorPackage(), 'Assets/Editor/Author.cs': author },
  });
  const call = (name, params = {}, options?) => editor.bridge.call(`behavior_${name}`, params, options);
  const set = (name, variable, value) => call('blackboard_set', { name, variable, value });
  const values = async (params) => valuesOf(await resultOf(call('blackboard_list', params)));
  const file = () => fs.readFileSync(path.join(editor.project, guard), 'utf8');
  const newAgent = async (name) => {
    await resultOf(editor.bridge.call('create_object', { name }));
    return resultOf(call('agent_add', { name, graphAssetPath: guard }));
  };

  beforeAll(async () => {
    for (const savePath of [guard, idle])
      expect(await resultOf(call('graph_create', { savePath }))).toMatchObject({ nodeCount: 1, hasRuntimeGraph: true });
    await resultOf(editor.bridge.eval('Author.Fill(); Author.Unbuilt();'));
  });

  test('graphs are listed and read in pages, and never overwritten', async () => {
    expect(await resultOf(call('status'))).toMatchObject({ installed: true, version: '1.0.13', graphCount: 3 });
    const first = await resultOf(call('graph_list', { folder: 'Assets/AI', limit: 1 }));
    expect(first.graphs).toMatchObject([{ path: guard, nodeCount: 3, variableCount: 8 }]);
    expect((await resultOf(call('graph_list', { filter: 'ai/', cursor: first.next }))).graphs).toMatchObject([
      { path: idle },
    ]);
    const { nodes, roots, subgraphs } = await resultOf(call('graph_info', { assetPath: guard }));
    expect(nodes.map(({ type }) => type)).toEqual(['Start', 'Chase', 'RunSubgraph']);
    expect([roots, nodes[0].children, subgraphs]).toEqual([[nodes[0].id], [nodes[2].id, nodes[1].id], [idle]]);
    const page = await resultOf(call('graph_info', { assetPath: guard, maxNodes: 1, cursor: 1 }));
    expect(page).toMatchObject({ nodes: [nodes[1]], next: 2 });
    expect((await errorOf(call('graph_create', { savePath: guard }))).message).toContain('exists');
  });

  test('an agent is added once, and not at all for a graph that cannot run', async () => {
    await resultOf(editor.bridge.call('create_object', { name: 'Bare' }));
    const unbuilt = { name: 'Bare', graphAssetPath: 'Assets/Unbuilt.asset' };
    expect((await errorOf(call('agent_add', unbuilt))).code).toBe('runtime_graph_missing');
    expect((await errorOf(call('agent_get', { name: 'Bare' }))).message).toContain('behavior_agent_add');
    expect((await errorOf(call('agent_get'))).code).toBe('missing_param');
    const { id, ...added } = await newAgent('Once');
    expect(added).toMatchObject({ componentAdded: true, graph: guard });
    expect(await resultOf(call('agent_add', { instanceId: id }))).toMatchObject({
      componentAdded: false,
      graph: guard,
    });

    expect((await set('Once', 'Speed', 2)).changes).toMatchObject([{ kind: 'modified', path: 'Once' }]);
    const changed = await resultOf(call('agent_set_graph', { path: 'Once', graphAssetPath: idle }));
    expect(changed).toMatchObject({ graph: idle, droppedOverrides: ['Speed'] });
    expect((await resultOf(call('agent_list', { graphFilter: 'idle' }))).agents).toMatchObject([{ name: 'Once' }]);
    await resultOf(editor.bridge.eval('GameObject.Find("Once").SetActive(false);'));
    expect((await resultOf(call('agent_list', { includeInactive: false }))).agents).toEqual([]);
  });

  test('overrides take every kind of value, leave the graph alone, and can be undone', async () => {
    await newAgent('Own');
    const before = file();
    const given = {
      Home: '1,2,3',
      Tint: '#ff0000',
      Say: 'a,b',
      Space: 'Self',
      Target: 'Own',
      Route: ['Own'],
      Speed: 4,
    };
    for (const [variable, value] of Object.entries(given)) await resultOf(set('Own', variable, value));
    const agent = await resultOf(call('agent_get', { name: 'Own' }));
    expect(agent.overrides).toEqual(Object.keys(given));
    const [Target, Route] = [{ name: 'Own', type: 'Transform' }, [{ name: 'Own' }]];
    expect(valuesOf(agent)).toMatchObject({
      ...given,
      Home: { x: 1, y: 2, z: 3 },
      Tint: { r: 1, g: 0, b: 0, a: 1 },
      Target,
      Route,
    });
    await resultOf(editor.bridge.call('undo'));
    expect(await values({ name: 'Own' })).toMatchObject({ Speed: 1, Say: 'a,b' });
    const steps = ['Speed', 'Sped'].map((variable) => ({
      command: 'behavior_blackboard_set',
      params: { name: 'Own', variable, value: 9 },
    }));
    await errorOf(editor.bridge.call('batch', { steps }));
    expect((await values({ name: 'Own' })).Speed).toBe(1);
    expect(await resultOf(set('Own', 'Target', null))).toMatchObject({ value: null });
    expect((await errorOf(set('Own', 'Sped', 1))).availableVariables).toContain('Speed');
    expect((await errorOf(set('Own', 'Speed', 'fast'))).code).toBe('invalid_param');
    expect((await errorOf(set('Own', 'Target', undefined))).code).toBe('missing_param');
    expect(file()).toBe(before);
  });

  test('a default is saved and reaches agents; a dry run or a failed build changes nothing', async () => {
    await newAgent('Plain');
    const change = { graphAssetPath: guard, variable: 'Speed', value: 7.25 };
    const before = file();
    await resultOf(call('blackboard_set', change, { dryRun: true }));
    expect(
      (await errorOf(call('blackboard_set', { ...change, variable: 'Target', value: 'Plain' }))).message,
    ).toContain('scene object');
    await resultOf(editor.bridge.eval('Author.LoseScript(true);'));
    expect((await errorOf(call('blackboard_set', change))).code).toBe('runtime_graph_missing');
    await resultOf(editor.bridge.eval('Author.LoseScript(false);'));
    expect([file(), (await values({ graphAssetPath: guard })).Speed]).toEqual([before, 1]);

    const { id } = await call('blackboard_set', change);
    expect(file()).toContain('7.25');
    expect((await values({ name: 'Plain' })).Speed).toBe(7.25);
    await resultOf(editor.bridge.call('revert', { id }));
    expect([file(), (await values({ name: 'Plain' })).Speed]).toEqual([before, 1]);
  });

  test('in Play mode a value goes to the running agent alone', async () => {
    await newAgent('Live');
    await resultOf(set('Live', 'Speed', 5));
    await resultOf(editor.bridge.call('play', { action: 'enter' }));
    const agent = () => resultOf(call('agent_get', { name: 'Live' }));
    await expect.poll(agent).toMatchObject({ graph: guard, isRunning: true, isInitialised: true, isStarted: true });
    expect(await resultOf(set('Live', 'Speed', 6))).toMatchObject({ source: 'running', value: 6 });
    await resultOf(editor.bridge.call('play', { action: 'exit' }));
    expect(valuesOf(await agent()).Speed).toBe(5);
  });
});

test.skipIf(realUnity)('without the package, every command but the status names it', async () => {
  const { bridge } = await ownEditor();
  expect(await resultOf(bridge.call('behavior_status'))).toMatchObject({ installed: false });
  const named = { name: 'Main Camera' };
  const calls = {
    graph_list: {},
    graph_info: { assetPath: guard },
    graph_create: { savePath: guard },
    agent_add: named,
    agent_get: named,
    agent_set_graph: { ...named, graphAssetPath: guard },
    agent_list: {},
    blackboard_list: { graphAssetPath: guard },
    blackboard_set: { ...named, variable: 'Speed', value: 1 },
  };
  for (const [name, params] of Object.entries(calls))
    expect(await errorOf(bridge.call(`behavior_${name}`, params))).toMatchObject({
      code: 'package_not_installed',
      message: expect.stringContaining('com.unity.behavior'),
    });
});

test.skipIf(realUnity)('a changed member is named, and nothing is left half made', async () => {
  const files = behaviorPackage((text) =>
    text.replace('bool forceRebuild = true', 'int level').replaceAll('m_IsInitialised', 'm_IsReady'),
  );
  const { bridge, project } = await ownEditor({ files });
  expect(await errorOf(bridge.call('behavior_graph_create', { savePath: guard }))).toMatchObject({
    code: 'api_mismatch',
    message: expect.stringMatching(/1\.0\.13.*BehaviorAuthoringGraph\.BuildRuntimeGraph/),
  });
  expect(await fs.readdir(path.join(project, 'Assets'))).toEqual([]);
  await resultOf(bridge.call('behavior_agent_add', { name: 'Main Camera' }));
  const { member } = await errorOf(bridge.call('behavior_agent_get', { name: 'Main Camera' }));
  expect(member).toBe('BehaviorGraphAgent.m_IsInitialised');
});
