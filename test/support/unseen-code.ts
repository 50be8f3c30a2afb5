/** Project code that changes things without telling Unity, reached through menu items, a command and methods. */
export const unseenCode = {
  'Assets/Holder.cs': `using UnityEngine;
    public class Holder : MonoBehaviour { public int count; public Object other; }`,
  'Assets/Stats.cs': `using UnityEngine;
    public class Stats : ScriptableObject { public int count; public Object other; }`,
  'Assets/Editor/Quiet.cs': `using DSH.UnityBridge; using UnityEditor; using UnityEngine;
    public static class Quiet {
      [MenuItem("Tools/Quiet/Nothing")] public static void Nothing() { }
      [MenuItem("Tools/Quiet/Spawn")] public static void Spawn() => new GameObject("Unseen");
      [MenuItem("Tools/Quiet/Count")] public static void Count() => Object.FindObjectOfType<Holder>().count++;
      [MenuItem("Tools/Quiet/Stage")] static void Stage() => UnityEditor.SceneManagement.PrefabStageUtility
        .GetCurrentPrefabStage().prefabContentsRoot.AddComponent<Rigidbody>();
      static Transform Find(string name) => GameObject.Find(name).transform;
      public static void Parent(string child, string parent) => Find(child).SetParent(Find(parent));
      public static void Move(string name, float x) => Find(name).localPosition = new Vector3(x, 0, 0);
      public static void Weigh(string name) => Find(name).gameObject.AddComponent<Rigidbody>();
      public static void Unweigh(string name) => Object.DestroyImmediate(Find(name).GetComponent<Rigidbody>());
      public static void Point(string holder, string at) =>
        Find(holder).GetComponent<Holder>().other = GameObject.Find(at);
    }
    [Command("quiet_spawn", "Tells nobody.", Changes.Editor)] class QuietSpawn : Command<NoParams> {
      protected override Change Plan(NoParams p, TaskContext task) =>
        new Change("Spawn", () => { Quiet.Spawn(); return null; });
    }`,
};
