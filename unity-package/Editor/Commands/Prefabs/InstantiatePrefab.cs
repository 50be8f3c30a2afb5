using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("instantiate_prefab", "Places a linked instance of a prefab or a model.", Changes.Objects,
        Example = "{\"path\":\"Assets/Prefabs/Crate.prefab\",\"position\":[2,0,0]}")]
    sealed class InstantiatePrefab : Command<InstantiatePrefab.Params>
    {
        public sealed class Params
        {
            [Param("The prefab's asset path or name.", Required = true)] public string path = null;
            [Param("By default the prefab's.")] public string name = null;
            [Param("Its parent: id, path or name.")] public string parent = null;
            [Param("Position, relative to the parent.")] public Vector3? position = null;
            [Param("Euler angles in degrees, relative to the parent.")] public Vector3? rotation = null;
            [Param("Local scale.")] public Vector3? scale = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var prefab = PrefabAssets.Find(p.path);
            var parent = p.parent != null ? Targets.GameObject(p.parent)
                : PrefabMode.Stage != null ? PrefabMode.Stage.prefabContentsRoot : null;
            var isInPrefab = PrefabMode.Stage != null && parent.scene == PrefabMode.Stage.scene;
            if (isInPrefab && PrefabAssets.Contains(prefab, SceneObjects.OpenPrefab))
                throw new CommandException("invalid_param",
                    $"That would put {SceneObjects.OpenPrefab} inside itself. Call close_prefab first.");
            return new Change($"Instantiate {prefab.name}", () =>
            {
                var created = (GameObject)(parent == null
                    ? PrefabUtility.InstantiatePrefab(prefab)
                    : PrefabUtility.InstantiatePrefab(prefab, parent.transform));
                if (p.name != null) created.name = p.name;
                if (p.position is Vector3 position) created.transform.localPosition = position;
                if (p.rotation is Vector3 rotation) created.transform.localEulerAngles = rotation;
                if (p.scale is Vector3 scale) created.transform.localScale = scale;
                if (PrefabUtility.IsPartOfPrefabInstance(created))
                {
                    PrefabUtility.RecordPrefabInstancePropertyModifications(created);
                    PrefabUtility.RecordPrefabInstancePropertyModifications(created.transform);
                }
                Undo.RegisterCreatedObjectUndo(created, Undo.GetCurrentGroupName());
                task.Created(created);
                return References.ToSubject(created).With("prefab", AssetDatabase.GetAssetPath(prefab));
            });
        }
    }
}
