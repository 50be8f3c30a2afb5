using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("create_object", "Creates an empty GameObject or a primitive.", Changes.Objects,
        Example = "{\"name\":\"Crate\",\"primitive\":\"Cube\",\"position\":[0,0.5,0]}")]
    sealed class CreateObject : Command<CreateObject.Params>
    {
        public sealed class Params
        {
            [Param("Its name; by default the primitive's.")] public string name = null;
            [Param("Its shape; leave out for an empty object.")] public PrimitiveType? primitive = null;
            [Param("Its parent: id, path or name.")] public string parent = null;
            [Param("[x, y, z].")] public Vector3? position = null;
            [Param("Euler angles in degrees.")] public Vector3? rotation = null;
            [Param("Local scale.")] public Vector3? scale = null;
            [Param("Of position and rotation.")] public Placement.Space space = Placement.Space.local;
            [Param("A tag that the project defines.")] public string tag = null;
            [Param("A layer's name or index.")] public string layer = null;
            [Param("Whether a primitive keeps its collider.")] public bool collider = true;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var name = p.name ?? p.primitive?.ToString() ?? "GameObject";
            var parent = p.parent == null ? null : Targets.GameObject(p.parent).transform;
            var tag = p.tag == null ? "Untagged" : TagsAndLayers.Tag(p.tag);
            var layer = p.layer == null ? 0 : TagsAndLayers.Layer(p.layer);
            var placement = new Placement(p.position, p.rotation, p.scale, p.space);
            return new Change($"Create {name}", () =>
            {
                var created = p.primitive is PrimitiveType shape ? GameObject.CreatePrimitive(shape) : new GameObject();
                (created.name, created.tag, created.layer) = (name, tag, layer);
                if (!p.collider) RemoveCollider(created);
                if (parent != null) created.transform.SetParent(parent, false);
                else StageUtility.PlaceGameObjectInCurrentStage(created);
                Placement.Origin.ApplyTo(created.transform);
                placement.ApplyTo(created.transform);
                Undo.RegisterCreatedObjectUndo(created, Undo.GetCurrentGroupName());
                task.Created(created);
                return References.ToSubject(created);
            });
        }

        // By name, because a project may have switched the physics module off.
        static void RemoveCollider(GameObject primitive)
        {
            foreach (var component in primitive.GetComponents<Component>())
                if (component.GetType().BaseType?.Name == "Collider") Object.DestroyImmediate(component);
        }
    }
}
