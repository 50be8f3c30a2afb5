using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum PrefabAssetType { NotAPrefab = 0, Regular = 1, Model = 2, Variant = 3, MissingAsset = 4 }

    public enum PrefabInstanceStatus { NotAPrefab = 0, Connected = 1, MissingAsset = 3 }

    public enum PrefabUnpackMode { OutermostRoot = 0, Completely = 1 }

    public enum InteractionMode { AutomatedAction = 0, UserAction = 1 }

    public sealed partial class PrefabUtility
    {
        public static bool IsPartOfAnyPrefab(Object componentOrGameObject) =>
            IsPartOfPrefabAsset(componentOrGameObject) || IsPartOfPrefabInstance(componentOrGameObject);

        public static bool IsPartOfPrefabAsset(Object componentOrGameObject) =>
            GameObject.Of(Given(componentOrGameObject)) is { } owner && Addresses.Has(owner.id);

        public static bool IsPartOfPrefabInstance(Object componentOrGameObject) =>
            Given(componentOrGameObject).provenance.Root != 0;

        public static bool IsPartOfNonAssetPrefabInstance(Object componentOrGameObject) =>
            IsPartOfPrefabInstance(componentOrGameObject) && !IsPartOfPrefabAsset(componentOrGameObject);

        public static bool IsPartOfRegularPrefab(Object componentOrGameObject) =>
            GetPrefabAssetType(componentOrGameObject) == PrefabAssetType.Regular;

        public static bool IsPartOfVariantPrefab(Object componentOrGameObject) =>
            GetPrefabAssetType(componentOrGameObject) == PrefabAssetType.Variant;

        public static bool IsPartOfModelPrefab(Object componentOrGameObject) =>
            GetPrefabAssetType(componentOrGameObject) == PrefabAssetType.Model;

        public static bool IsPartOfImmutablePrefab(Object componentOrGameObject) =>
            IsPartOfModelPrefab(componentOrGameObject);

        public static bool IsPartOfPrefabThatCanBeAppliedTo(Object componentOrGameObject) =>
            GetPrefabAssetType(componentOrGameObject) is PrefabAssetType.Regular or PrefabAssetType.Variant;

        public static bool IsPrefabAssetMissing(Object instanceComponentOrGameObject) =>
            GetPrefabAssetType(instanceComponentOrGameObject) == PrefabAssetType.MissingAsset;

        public static bool IsOutermostPrefabInstanceRoot(GameObject gameObject) =>
            Given(gameObject).provenance.Link != null;

        public static bool IsAnyPrefabInstanceRoot(GameObject gameObject) =>
            Lineage(Given(gameObject)).Any(level => level.provenance.Link != null);

        public static PrefabInstanceStatus GetPrefabInstanceStatus(Object componentOrGameObject) =>
            !IsPartOfNonAssetPrefabInstance(componentOrGameObject) ? PrefabInstanceStatus.NotAPrefab
            : IsPrefabAssetMissing(componentOrGameObject) ? PrefabInstanceStatus.MissingAsset
            : PrefabInstanceStatus.Connected;

        public static PrefabAssetType GetPrefabAssetType(Object componentOrGameObject)
        {
            if (!IsPartOfAnyPrefab(componentOrGameObject)) return PrefabAssetType.NotAPrefab;
            var guid = Addresses.Of(componentOrGameObject.id)?.Guid ??
                PrefabInstance.RootOf(componentOrGameObject).provenance.Link.Guid;
            return AssetStore.Main(guid) switch
            {
                GameObject root => root.provenance.Link == null ? PrefabAssetType.Regular : PrefabAssetType.Variant,
                UnmodelledObject => PrefabAssetType.Model,
                _ => PrefabAssetType.MissingAsset,
            };
        }

        public static GameObject GetOutermostPrefabInstanceRoot(Object componentOrGameObject) =>
            PrefabInstance.RootOf(GameObject.Of(Given(componentOrGameObject)) ?? componentOrGameObject);

        public static GameObject GetNearestPrefabInstanceRoot(Object componentOrGameObject)
        {
            var level = GameObject.Of(Given(componentOrGameObject));
            while (level && level.provenance.Root != 0 && !IsAnyPrefabInstanceRoot(level))
                level = PrefabInstance.OwnerOf(level);
            return level && level.provenance.Root != 0 ? level : null;
        }

        public static string GetPrefabAssetPathOfNearestInstanceRoot(Object instanceComponentOrGameObject)
        {
            var link = Lineage(GetNearestPrefabInstanceRoot(instanceComponentOrGameObject))
                .Select(level => level.provenance.Link).FirstOrDefault(found => found != null);
            return link == null
                ? AssetDatabase.GetAssetPath(instanceComponentOrGameObject)
                : AssetStore.PathOf(link.Guid) ?? "";
        }

        public static TObject GetCorrespondingObjectFromSource<TObject>(TObject componentOrGameObject)
            where TObject : Object => Lineage(Given(componentOrGameObject)).ElementAtOrDefault(1) as TObject;

        public static TObject GetCorrespondingObjectFromOriginalSource<TObject>(TObject componentOrGameObject)
            where TObject : Object =>
                Lineage(Given(componentOrGameObject)).LastOrDefault(AssetDatabase.Contains) as TObject;

        public static TObject GetCorrespondingObjectFromSourceAtPath<TObject>(
            TObject componentOrGameObject, string assetPath)
            where TObject : Object =>
            Lineage(Given(componentOrGameObject))
                .FirstOrDefault(one => AssetDatabase.GetAssetPath(one) == assetPath) as TObject;

        public static bool IsAddedComponentOverride(Object component) =>
            Given(component) is Component && IsAdded(component);

        public static bool IsAddedGameObjectOverride(GameObject gameObject) => IsAdded(Given(gameObject));

        public static GameObject[] FindAllInstancesOfPrefab(GameObject prefabRoot) =>
            PrefabInstance.RootsOf(Addresses.Of(Given(prefabRoot).id)?.Guid ?? "")
                .Where(root => root.home is { IsPreview: false }).ToArray();

        static bool IsAdded(Object part) =>
            PrefabInstance.OwnerOf(part)?.provenance.Root is { } root and not 0 && root != part.provenance.Root;

        /// <summary>The object, its source, that one's source, and so on.</summary>
        internal static IEnumerable<Object> Lineage(Object part)
        {
            for (; part; part = Registry.Resolve(part.provenance.Source)) yield return part;
        }

        static T Given<T>(T part, [CallerMemberName] string member = null) where T : Object =>
            Object.Required(part, "componentOrGameObject", member);
    }
}
