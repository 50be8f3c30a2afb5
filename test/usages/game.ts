import { asmdef } from '../checker/project.js';
import { defaultVersion } from '../stand-in/index.js';
import { behaviour, clip, event, gameObject, instance, metaOf, pointer, stripped, withMetas, yaml } from './yaml.js';

const [player, enemy, hero, door] = ['Player.cs', 'Enemy.cs', 'Hero.prefab', 'Door.prefab'].map(
  (name) => `Assets/${name}`,
);
const click = (index: number, part: string) => `m_OnClick.m_PersistentCalls.m_Calls.Array.data[${index}].${part}`;
const controller = 'Assets/Hero.controller';

export const code = {
  'Assets/Core/Core.asmdef': asmdef('Core'),
  'Assets/Core/Actor.cs': `using UnityEngine;
public interface IHurt { void Hurt(); }
public abstract class Actor : MonoBehaviour, IHurt {
  [SerializeField] int health;
  public virtual void Hurt() { health--; }
}
public class TagAttribute : System.Attribute { }
public class Pool<T> { public T Take() => default; }
`,
  [player]: `using System; using System.Collections.Generic; using UnityEngine; using UnityEngine.Events; using UnityEngine.Serialization;
public class Player : Actor {
  public float speed;
  [FormerlySerializedAs("gold")] public int coins;
  public List<Item> items;
  [SerializeReference] public Spell spell;
  [field: SerializeField] public int Level { get; set; }
  [NonSerialized] public int stale;
  public UnityEvent<float> moved;
  public string story;
  public void Jump() { }
  public void Hit(int by) { }
  public void Hit(float by) { }
  public void Greet(Enemy other) { }
  public override void Hurt() { }
  void Step() { }
  void Respawn() { }
  void Start() { Invoke("Respawn", 1); Hit(1); }
}
`,
  'Assets/Parts.cs': `[System.Serializable] public class Item { public int count; }
[System.Serializable] public class Spell { }
namespace Magic { [System.Serializable] public class Fire : Spell { public int heat; } }
`,
  [enemy]: `using UnityEngine;
using Hero = Player;
[Tag] public class Enemy : Actor {
  const string Leap = "Jump";
  public float speed;
  public void Jump() { }
  void Step() { }
  void Respawn() { }
  void Chase(Hero hero, IHurt any, string order) {
    hero.Jump();
    Jump(); // Jump
    hero.SendMessage(Leap);
    hero.SendMessage(order);
    new Pool<Player>().Take().Hit(1.5f);
    any.Hurt();
    print(nameof(Player.Jump));
#if UNITY_SWITCH
    hero.Jump();
#endif
  }
}
`,
};

const heroFields = `  health: 3
  speed: 2
  gold: 5
  items:
  - count: 1
  - count: 2
  spell:
    rid: 7
  <Level>k__BackingField: 4
  stale: 1
  gone: 1
  story: 'Once

    speed: no key

'
${event('moved', { target: '{fileID: 12}', method: 'Hit', mode: 0 })}  references:
    version: 2
    RefIds:
    - rid: 7
      type: {class: Fire, ns: Magic,
        asm: Assembly-CSharp}
      data:
        heat: 9
`;

const level = yaml(
  gameObject(100, '"W\\u00E4lder"'),
  instance(200, hero, 101, [
    [10, 'm_Name', 'Ada'],
    [12, 'items.Array.data[1].count', '8'],
    [12, 'managedReferences[7].heat', '1'],
  ]),
  stripped(201, 12, hero, 200),
  // The button is in a prefab within a prefab, where its id is in no file.
  instance(300, 'Assets/House.prefab', 0, [
    [64 ^ 22, 'm_OnClick.m_PersistentCalls.m_Calls.Array.size', '2'],
    [64 ^ 22, click(0, 'm_Target'), '{fileID: 201}'],
    [64 ^ 22, click(1, 'm_Target'), '{fileID: 201}'],
    [64 ^ 22, click(1, 'm_MethodName'), 'set_Level'],
    [64 ^ 22, click(1, 'm_Mode'), '3'],
    [64 ^ 22, click(2, 'm_Target'), '{fileID: 201}'],
    [64 ^ 22, click(2, 'm_MethodName'), 'Jump'],
  ]),
  gameObject(400, 'Orc'),
  behaviour(402, 400, enemy, '  speed: 1\n'),
  behaviour(
    403,
    400,
    'a button',
    event(
      'm_OnClick',
      { target: '{fileID: 402}', method: 'Jump', type: 'Player, Assembly-CSharp' },
      { target: pointer(12, hero), method: 'Hit', mode: 3 },
      { target: '{fileID: 201}', method: 'Greet', mode: 2, argument: 'Enemy, Assembly-CSharp' },
      { target: '{fileID: 201}', method: 'LongGone' },
      { target: '{fileID: 400}', method: 'SetActive', mode: 6 },
    ),
  ),
);

export const assets = {
  [hero]: yaml(
    gameObject(10, 'Hero'),
    behaviour(12, 10, player, heroFields),
    `--- !u!95 &13\nAnimator:\n  m_GameObject: {fileID: 10}\n  m_Controller: ${pointer(9100000, controller)}\n`,
  ),
  [door]: yaml(
    gameObject(20, 'Door'),
    behaviour(
      22,
      20,
      'a button',
      event('m_OnClick', { target: '{fileID: 0}', method: 'Jump', type: 'Player, Assembly-CSharp' }),
    ),
  ),
  'Assets/House.prefab': yaml(gameObject(30, 'House'), instance(64, door, 31, [[20, 'm_Name', 'Gate']])),
  'Assets/Level.unity': '\uFEFF' + level.replaceAll('\n', '\r\n'),
  [controller]: yaml(
    `--- !u!1102 &1\nAnimatorState:\n  m_Name: Run\n  m_Motion: ${pointer(7400000, 'Assets/Run.anim')}\n`,
  ),
  'Assets/Run.anim': yaml(clip('Run', 'Step', 'speed', player)),
  'Assets/Orc.fbx.meta': metaOf(
    'Assets/Orc.fbx',
    'ModelImporter:\n  animations:\n    clipAnimations:\n    - serializedVersion: 16\n      name: Walk\n      events:\n      - time: 0.2\n        functionName: Step\n',
  ),
  'Assets/Baked.asset': Buffer.from([0, 0, 1, 2, 0, 0, 0, 0, 9]),
  'Assets/Big.unity': 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n',
};

export const version = { 'ProjectSettings/ProjectVersion.txt': `m_EditorVersion: ${defaultVersion}\n` };
export const [codeFiles, assetFiles] = [withMetas(code), withMetas(assets)];
