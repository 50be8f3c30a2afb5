using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    enum OverrideKind { property, addedComponent, removedComponent, addedChild, removedChild }

    /// <summary>One override of a prefab instance.</summary>
    sealed class PrefabDifference
    {
        /// <summary>The angles that the Inspector shows, which go with the rotation.</summary>
        public const string EulerHint = "m_LocalEulerAnglesHint";

        const int MostValueBytes = 200;

        public readonly OverrideKind Kind;

        /// <summary>The object of the instance that has the property, or that has gained or lost the part.</summary>
        public readonly GameObject Owner;

        /// <summary>What has the property, or was added. For what was removed, the prefab's object.</summary>
        public readonly Object Subject;

        /// <summary>A serialized path, or null.</summary>
        public readonly string Field;

        public PrefabDifference(OverrideKind kind, GameObject owner, Object subject, string field = null) =>
            (Kind, Owner, Subject, Field) = (kind, owner, subject, field);

        public bool IsAdded => Kind is OverrideKind.addedComponent or OverrideKind.addedChild;
        public bool IsRemoved => Kind is OverrideKind.removedComponent or OverrideKind.removedChild;

        /// <summary>Of what was added: the component, or the child with all that is in it.</summary>
        public IEnumerable<Object> Parts => Subject is GameObject child ? SavedParts.Under(child) : new[] { Subject };

        /// <summary>All of the outermost instance, but for its name and place, which are always its own.</summary>
        public static List<PrefabDifference> AllAround(GameObject member)
        {
            var root = PrefabUtility.GetOutermostPrefabInstanceRoot(member);
            return PrefabUtility.GetObjectOverrides(root).SelectMany(one => PropertiesOf(one.instanceObject))
                .Concat(PrefabUtility.GetAddedComponents(root).Select(one => new PrefabDifference(
                    OverrideKind.addedComponent, one.instanceComponent.gameObject, one.instanceComponent)))
                .Concat(PrefabUtility.GetRemovedComponents(root).Select(one => new PrefabDifference(
                    OverrideKind.removedComponent, one.containingInstanceGameObject, one.assetComponent)))
                .Concat(PrefabUtility.GetAddedGameObjects(root).Select(one => new PrefabDifference(
                    OverrideKind.addedChild, one.instanceGameObject.transform.parent.gameObject, one.instanceGameObject)))
                .Concat(PrefabUtility.GetRemovedGameObjects(root).Select(one => new PrefabDifference(
                    OverrideKind.removedChild, one.parentOfRemovedGameObjectInInstance, one.assetGameObject)))
                .ToList();
        }

        public static List<PrefabDifference> PropertiesOf(Object part)
        {
            using var serialized = new SerializedObject(part);
            var fields = SerializedTree.Fields(serialized.GetIterator(), includeHidden: true);
            return (part is GameObject ? fields.Prepend(serialized.FindProperty("m_Name")) : fields)
                .Where(field => field.prefabOverride && !IsAlwaysOwn(field) && field.name != EulerHint)
                .Select(field => new PrefabDifference(OverrideKind.property, References.OwnerOf(part), part, field.name))
                .ToList();
        }

        /// <summary>Whether it is a root's name or place. Unity knows that of single values, such as an axis.</summary>
        public static bool IsAlwaysOwn(SerializedProperty field) => field.isDefaultOverride ||
            field.serializedObject.targetObject is Transform && field.FindPropertyRelative("x")?.isDefaultOverride == true;

        /// <summary>Whether it belongs to that component, or to that GameObject and perhaps its descendants.</summary>
        public bool IsIn(Object scope, bool withChildren = true) => scope is GameObject top
            ? Subject == top || (withChildren ? Owner.transform.IsChildOf(top.transform)
                : Owner == top && Kind is not (OverrideKind.addedChild or OverrideKind.removedChild))
            : Subject == scope || IsPairedWith(scope);

        // Unity applies and reverts a particle system together with its renderer.
        bool IsPairedWith(Object scope) => Owner == References.OwnerOf(scope) && !IsRemoved &&
            IsOfParticles(scope) && IsOfParticles(Subject);

        static bool IsOfParticles(Object part) =>
            part.GetType().FullName is "UnityEngine.ParticleSystem" or "UnityEngine.ParticleSystemRenderer";

        /// <param name="prefab">The one to compare with. By default the outermost.</param>
        public JsonObject ToJson(string prefab = null)
        {
            var path = References.PathOf(Owner.transform);
            var entry = new JsonObject { ["kind"] = Kind.ToString() }
                .With("path", Subject is GameObject && Field == null ? $"{path}/{References.NameOf(Subject)}" : path)
                .With("component", Subject is Component ? Subject.GetType().Name : null)
                .With("id", ObjectIds.Of(Subject));
            if (Field == null) return entry;
            var source = (prefab == null ? null : PrefabLineage.In(prefab, Subject)) ??
                PrefabUtility.GetCorrespondingObjectFromSource(Subject);
            using SerializedObject own = new SerializedObject(Subject), original = new SerializedObject(source);
            entry["property"] = SerializedTree.ShortPath(own.FindProperty(Field));
            entry["value"] = ValueReader.Read(own.FindProperty(Field), MostValueBytes);
            if (original.FindProperty(Field) is SerializedProperty field)
                entry["prefabValue"] = ValueReader.Read(field, MostValueBytes);
            return entry;
        }
    }
}
