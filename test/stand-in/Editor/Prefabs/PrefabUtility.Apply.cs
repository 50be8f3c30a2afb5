using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    // As in Unity, a path that the object has no counterpart in does nothing, and a user's action may open a dialog.
    public sealed partial class PrefabUtility
    {
        public static void ApplyPrefabInstance(GameObject instanceRoot, InteractionMode action)
        {
            if (AnimationMode.InAnimationMode())
                throw new InvalidOperationException("Cannot apply overriden properties in Animation Mode.");
            var instance = InstanceOf(instanceRoot);
            var path = AssetStore.PathOf(instance.Link.Guid);
            if (path == null || PrefabFiles.CanSave(instance.Root, path))
                Apply(instance.Root, path, action, applier => applier.ApplyAll());
        }

        public static void ApplyObjectOverride(Object instanceComponentOrGameObject, string assetPath, InteractionMode action)
        {
            if (!IsPreviewing(action))
                Apply(instanceComponentOrGameObject, assetPath, action, applier => applier.ChangeAll(instanceComponentOrGameObject));
        }

        /// <summary>Unlike the other calls, it applies a root's name and place too.</summary>
        public static void ApplyPropertyOverride(SerializedProperty instanceProperty, string assetPath, InteractionMode action)
        {
            var (member, path) = (instanceProperty.serializedObject.targetObject, instanceProperty.propertyPath);
            if (IsPreviewing(action)) return;
            Apply(member, assetPath, action, applier =>
            {
                var source = Codec.Read(GetCorrespondingObjectFromSourceAtPath(member, assetPath));
                if (path.IndexOf(".Array.data[", StringComparison.Ordinal) is var cut and >= 0 && PropertyPaths.Get(source, path) == null)
                {
                    if (action == InteractionMode.UserAction && !EditorUtility.DisplayDialog(
                            "Mismatching array size", "Do you want to apply the entire array?", "Apply Array", "Cancel")) return;
                    path = path[..cut];
                }
                var isInScene = PrefabOverrides.Of(member).Any(one => one.Path == path && !applier.CanHold(one));
                if (!Objects(action, "Cannot apply reference to object in scene", isInScene))
                    applier.Change(member, PrefabOverrides.Within(member, path));
            });
        }

        public static void ApplyAddedComponent(Component component, string assetPath, InteractionMode action)
        {
            if (!IsAddedComponentOverride(component))
                throw new ArgumentException("Component is not an added component override on a Prefab instance.");
            if (Objects(action, "Can't apply added component", AddedBeside(component).Any(other => Needs(component, other)))) return;
            var order = component.owner.components.ToList();
            Apply(component.gameObject, assetPath, action, applier => applier.Add(new() { component }));
            Objects(action, "Notice!", !order.SequenceEqual(component.owner.components));
        }

        public static void ApplyAddedGameObject(GameObject gameObject, string assetPath, InteractionMode action)
        {
            if (!IsAddedGameObjectOverride(gameObject))
                throw new ArgumentException($"GameObject '{gameObject.name}' is not an added GameObject override on a Prefab instance.");
            Apply(gameObject.transform.parent, assetPath, action, applier => applier.Add(new() { gameObject }));
        }

        public static void ApplyRemovedComponent(GameObject instanceGameObject, Component assetComponent, InteractionMode action)
        {
            var isNeeded = RemovedBeside(instanceGameObject, assetComponent).Any(other => Needs(other, assetComponent));
            if (!Objects(action, "Can't apply removed component", isNeeded))
                Apply(instanceGameObject, AssetDatabase.GetAssetPath(assetComponent), action, _ => Destruction.Destroy(assetComponent));
        }

        public static void ApplyRemovedGameObject(GameObject gameObjectInInstance, GameObject assetGameObject, InteractionMode action)
        {
            var path = AssetDatabase.GetAssetPath(assetGameObject);
            if (!GetCorrespondingObjectFromSourceAtPath(gameObjectInInstance, path))
                throw new ArgumentException("Prefab instance must match Prefab source.");
            if (!assetGameObject.transform.parent)
                throw new ArgumentException("The asset GameObject cannot be the root as the root cannot be removed as an override.");
            Apply(gameObjectInInstance, path, action, _ => Destruction.Destroy(assetGameObject));
        }

        /// <summary>Undoing a user's Apply writes the prefabs' files again.</summary>
        static void Apply(Object member, string path, InteractionMode action, Action<PrefabApplier> change)
        {
            var instance = InstanceOf(member);
            if (!IsPartOfPrefabThatCanBeAppliedTo(member) || IsPartOfPrefabAsset(member))
                throw new ArgumentException("Calling apply is not supported on an asset, a model or a missing Prefab.");
            if (!GetCorrespondingObjectFromSourceAtPath(member, path)) return;
            var applier = new PrefabApplier(member, AssetStore.GuidOf(path));
            BeforeChange(instance.Root, action, "Apply Prefab");
            change(applier);
            var files = applier.Written.Select(guid => new FileStep { Name = "Apply Prefab", Guid = guid, Text = FileStep.TextOf(guid) }).ToList();
            foreach (var guid in applier.Written) AnnounceSave((GameObject)AssetStore.Main(guid), AssetStore.PathOf(guid));
            applier.Save();
            if (action == InteractionMode.UserAction) files.ForEach(UndoHistory.Current.Add);
        }

        /// <summary>Whether a user is told in a dialog that it cannot be done.</summary>
        static bool Objects(InteractionMode action, string title, bool hasCause)
        {
            if (!hasCause || action != InteractionMode.UserAction) return false;
            EditorUtility.DisplayDialog(title, title, "OK");
            return true;
        }

        static bool IsPreviewing(InteractionMode action) => AnimationMode.InAnimationMode() &&
            (Objects(action, "Cannot apply or revert in Animation Mode", true)
                ? true
                : throw new InvalidOperationException("Cannot apply overriden properties in Animation Mode."));

        static IEnumerable<Component> AddedBeside(Component component) =>
            component.owner.components.Where(other => other != component && IsAdded(other));

        static IEnumerable<Component> RemovedBeside(GameObject member, Component source) => GetRemovedComponents(member)
            .Select(one => one.assetComponent).Where(other => other != source && other.owner == source.owner);

        static bool Needs(Component script, Component other) => script.GetType().GetCustomAttributes<RequireComponent>(true)
            .SelectMany(rule => new[] { rule.m_Type0, rule.m_Type1, rule.m_Type2 }).Any(need => need?.IsInstanceOfType(other) == true);
    }
}
