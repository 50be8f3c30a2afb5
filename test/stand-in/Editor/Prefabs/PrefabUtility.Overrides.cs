using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEditor.SceneManagement;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public sealed partial class PrefabUtility
    {
        public static event Action<GameObject> prefabInstanceReverting, prefabInstanceReverted;
        public static event Action<GameObject, PrefabUnpackMode> prefabInstanceUnpacking, prefabInstanceUnpacked;

        public static void RecordPrefabInstancePropertyModifications(Object targetObject) =>
            PrefabOverrides.Record(Given(targetObject));

        public static PropertyModification[] GetPropertyModifications(Object targetPrefab) =>
            IsPartOfPrefabInstance(targetPrefab) ? InstanceOf(targetPrefab).Overrides.Select(Describe).ToArray() : null;

        static PropertyModification Describe(Override change) => new()
        {
            target = EditorUtility.InstanceIDToObject(change.Target),
            propertyPath = change.Path,
            value = Scalars.Text(change.Value),
            objectReference = EditorUtility.InstanceIDToObject((change.Value as Ref)?.Id ?? 0),
        };

        public static bool IsDefaultOverride(PropertyModification modification) =>
            GameObject.Of(modification.target) is { } owner && !owner.transform.parent &&
            PrefabOverrides.IsDefaultOnRoot(modification.target, modification.propertyPath);

        public static bool HasPrefabInstanceAnyOverrides(GameObject instanceRoot, bool includeDefaultOverrides) =>
            IsPartOfPrefabInstance(instanceRoot) && InstanceOf(instanceRoot) is var instance &&
            (instance.Added.Any() || instance.Removed.Any() ||
                GetObjectOverrides(instanceRoot, includeDefaultOverrides).Any());

        public static List<ObjectOverride> GetObjectOverrides(
            GameObject prefabInstance, bool includeDefaultOverrides = false) =>
            InstanceOf(prefabInstance).Members.Where(member => member is not IUnavailable)
                .Where(member =>
                    (includeDefaultOverrides ? PrefabOverrides.Of(member) : PrefabOverrides.Chosen(member)).Any())
                .Select(member => new ObjectOverride { instanceObject = member }).ToList();

        public static List<AddedComponent> GetAddedComponents(GameObject prefabInstance) =>
            InstanceOf(prefabInstance).Added.OfType<Component>().Where(added => added is not IUnavailable)
                .Select(added => new AddedComponent { instanceComponent = added }).ToList();

        public static List<AddedGameObject> GetAddedGameObjects(GameObject prefabInstance) =>
            InstanceOf(prefabInstance).Added.OfType<GameObject>().Select(added => new AddedGameObject
            {
                instanceGameObject = added, siblingIndex = added.place.GetSiblingIndex(),
            }).ToList();

        public static List<RemovedComponent> GetRemovedComponents(GameObject prefabInstance) =>
            Removed<Component, RemovedComponent>(prefabInstance,
                (source, owner) => new() { assetComponent = source, containingInstanceGameObject = owner });

        public static List<RemovedGameObject> GetRemovedGameObjects(GameObject prefabInstance) =>
            Removed<GameObject, RemovedGameObject>(prefabInstance,
                (source, owner) => new() { assetGameObject = source, parentOfRemovedGameObjectInInstance = owner });

        static List<TResult> Removed<T, TResult>(GameObject member, Func<T, GameObject, TResult> describe)
            where T : Object
        {
            var instance = InstanceOf(member);
            GameObject Counterpart(GameObject source) =>
                (GameObject)instance.Members.Find(one => one.provenance.Source == source.id);
            return instance.TopmostRemoved().Select(Registry.Find).OfType<T>()
                .Select(source => describe(source, Counterpart(PrefabInstance.OwnerOf(source)))).ToList();
        }

        public static void RevertPrefabInstance(GameObject instanceRoot, InteractionMode action) =>
            Revert(instanceRoot, action, (instance, recipe) =>
            {
                Destruction.DestroyAll(instance.Added);
                recipe.Removed.Clear();
                recipe.Overrides =
                    recipe.Overrides.Except(instance.Members.SelectMany(PrefabOverrides.Chosen)).ToList();
            });

        public static void RevertObjectOverride(Object instanceComponentOrGameObject, InteractionMode action) =>
            Revert(instanceComponentOrGameObject, action, (_, recipe) =>
                recipe.Overrides.RemoveAll(PrefabOverrides.Chosen(instanceComponentOrGameObject).Contains));

        public static void RevertPropertyOverride(SerializedProperty instanceProperty, InteractionMode action)
        {
            var (member, path) = (instanceProperty.serializedObject.targetObject, instanceProperty.propertyPath);
            var isWithin = PrefabOverrides.Within(member, path);
            if (!IsPreviewing(action))
                Revert(member, action, (_, recipe) =>
                    recipe.Overrides.RemoveAll(one => one.Target == member.provenance.Source && isWithin(one)));
        }

        public static void RevertAddedComponent(Component component, InteractionMode action)
        {
            if (!Objects(action, "Can't revert added component", AddedBeside(component).Any(other => Needs(other, component))))
                Revert(component.gameObject, action, (_, _) => Object.DestroyImmediate(component));
        }

        public static void RevertAddedGameObject(GameObject gameObject, InteractionMode action) =>
            Revert(gameObject.transform.parent, action, (_, _) => Object.DestroyImmediate(gameObject));

        public static void RevertRemovedComponent(
            GameObject instanceGameObject, Component assetComponent, InteractionMode action)
        {
            var isEarly = RemovedBeside(instanceGameObject, assetComponent).Any(other => Needs(assetComponent, other));
            if (!Objects(action, "Can't revert removed component", isEarly))
                Revert(instanceGameObject, action, (_, recipe) => recipe.Removed.Remove(assetComponent.id));
        }

        public static void RevertRemovedGameObject(
            GameObject gameObjectInInstance, GameObject assetGameObject, InteractionMode action) =>
            Revert(gameObjectInInstance, action,
                (_, recipe) => recipe.Removed.ExceptWith(assetGameObject.WithAllParts().Select(part => part.id)));

        static void Revert(Object member, InteractionMode action, Action<PrefabInstance, InstanceRecipe> change)
        {
            var instance = InstanceOf(member);
            BeforeChange(instance.Root, action, "Revert Prefab Instance");
            StandIn.Callbacks.Raise(prefabInstanceReverting, instance.Root);
            var recipe = instance.Recipe();
            change(instance, recipe);
            instance.Rebuild(recipe);
            StandIn.Callbacks.Raise(prefabInstanceReverted, instance.Root);
        }

        public static void UnpackPrefabInstance(
            GameObject instanceRoot, PrefabUnpackMode unpackMode, InteractionMode action)
        {
            if (!IsPartOfNonAssetPrefabInstance(instanceRoot) || !IsOutermostPrefabInstanceRoot(instanceRoot))
                throw new ArgumentException(
                    "UnpackPrefabInstance must be called with a root Prefab instance GameObject.");
            BeforeChange(instanceRoot, action, "Unpack Prefab instance");
            StandIn.Callbacks.Raise(() => prefabInstanceUnpacking?.Invoke(instanceRoot, unpackMode));
            if (unpackMode == PrefabUnpackMode.OutermostRoot) InstanceOf(instanceRoot).UnpackOneLevel();
            else instanceRoot.WithAllParts()
                .ForEach(part => part.provenance = new() { FileId = part.provenance.FileId });
            StandIn.Callbacks.Raise(() => prefabInstanceUnpacked?.Invoke(instanceRoot, unpackMode));
        }

        static PrefabInstance InstanceOf(Object member)
        {
            if (!IsPartOfPrefabInstance(member))
                throw new ArgumentException("Provided GameObject is not a Prefab instance");
            var instance = new PrefabInstance(PrefabInstance.RootOf(member));
            instance.RecordDirtyMembers();
            return instance;
        }

        static void BeforeChange(GameObject root, InteractionMode action, string undoName)
        {
            if (action == InteractionMode.UserAction) UndoHistory.Current.Add(HierarchyStep.Of(root, undoName));
            EditorSceneManager.Dirty(root.home);
        }
    }
}
