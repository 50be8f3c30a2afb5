using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace StandIn
{
    /// <summary>
    /// One recorded change. It holds the state that the world is not in, so one swap both undoes and redoes.
    /// </summary>
    abstract class UndoStep
    {
        public int Group, Target, Scene;
        public string Name;

        /// <summary>Only what is large counts: geometry, pixels and lists.</summary>
        public virtual long Bytes => 0;

        public abstract void Swap();

        public T For<T>(Object target, string name) where T : UndoStep
        {
            (Target, Name, Scene) = (target.id, name, Scenes.Of(target)?.Handle ?? 0);
            return (T)this;
        }

        /// <summary>After an undo or a redo.</summary>
        public virtual void MarkDirty()
        {
            if (Registry.Find(Target) is { } target) EditorUtility.SetDirty(target);
            EditorSceneManager.Dirty(Scenes.Find(Scene));
        }

        /// <summary>A record dirties the scene, but a script's own fields still need SetDirty to be saved.</summary>
        public void Recorded()
        {
            var target = Registry.Find(Target);
            if (target is MonoBehaviour or ScriptableObject) EditorSceneManager.Dirty(Scenes.Find(Scene));
            else MarkDirty();
            // Undo merges a prefab instance again, which gives it back the flags of its prefab.
            if (target && target.provenance.Root != 0 && target.hideFlags.HasFlag(HideFlags.DontSaveInEditor))
                new PrefabInstance(PrefabInstance.RootOf(target)).Members.ForEach(one => one.hideFlags = default);
        }

        /// <summary>Where Unity would corrupt the hierarchy, or crash.</summary>
        public void Fail(string reason) => Debug.LogError($"Assertion failed in the Undo step '{Name}': {reason}.");
    }

    /// <summary>Some or all of an object's fields.</summary>
    sealed class FieldsStep : UndoStep
    {
        public Map Fields;
        public Override[] Overrides;
        object geometry;
        long bytes;

        public override long Bytes => bytes;

        public static FieldsStep Of(Object target, string name)
        {
            if (target.needsSaving) PrefabOverrides.Record(target);
            var step = new FieldsStep { Fields = Codec.Read(target), Overrides = target.provenance.Overrides };
            if (target is Mesh { retained: null } mesh)
                (step.geometry, step.bytes) = (mesh.Payload, 48L * mesh.vertexCount);
            if (target is Texture2D texture) step.bytes = 4L * texture.width * texture.height;
            foreach (var (_, value) in step.Fields) step.bytes += 4L * ((value as List<object>)?.Count ?? 0);
            return step.For<FieldsStep>(target, name);
        }

        /// <summary>Drops the fields that have not changed since, and says whether any is left.</summary>
        public bool KeepChanges()
        {
            if (Registry.Find(Target) is not { } target) return false;
            var now = Codec.Read(target);
            var hasChanged = !Trees.Same(Fields, now) || geometry?.Equals(target.Payload) == false;
            // Managed references are numbered across all fields, so they stand or fall together.
            if (now["references"] != null || Fields["references"] != null) return hasChanged;
            foreach (var (key, value) in now)
                if (Trees.Same(value, Fields[key])) Fields.Remove(key);
            return hasChanged;
        }

        public override void Swap()
        {
            if (Registry.Find(Target) is not { } target) return;
            var (data, other) = (Codec.Read(target), new Map());
            if (data["references"] != null) Fields["references"] ??= new Map();
            foreach (var (key, value) in Fields)
            {
                other.Add(key, data[key] ?? new Map());
                data[key] = value;
            }
            Fields = other;
            (Overrides, target.provenance.Overrides) = (target.provenance.Overrides, Overrides);
            if (geometry != null) (geometry, target.Payload) = (target.Payload, geometry);
            Codec.Write(target, data);
            Lifecycle.Changed(target);
        }
    }

    /// <summary>The fields and the prefab links of several objects.</summary>
    sealed class PartsStep : UndoStep
    {
        List<FieldsStep> parts;
        List<Provenance> links;

        public override long Bytes => parts.Sum(part => part.Bytes);

        public static PartsStep Of(List<Object> targets, string name) => new PartsStep
        {
            parts = targets.ConvertAll(target => FieldsStep.Of(target, name)),
            links = targets.ConvertAll(target => target.provenance),
        }.For<PartsStep>(targets[0], name);

        public override void Swap()
        {
            for (var index = 0; index < parts.Count; index++)
            {
                if (Registry.Find(parts[index].Target) is not { } target) continue;
                var link = target.provenance;
                parts[index].Swap();
                (target.provenance, links[index]) = (links[index], link);
            }
        }
    }

    /// <summary>The whole text of an asset's file.</summary>
    sealed class FileStep : UndoStep
    {
        public string Guid, Text;

        public static string TextOf(string guid) =>
            AssetStore.PathOf(guid) is { } path && File.Exists(Packages.FileOf(path))
                ? File.ReadAllText(Packages.FileOf(path))
                : null;

        public override void Swap()
        {
            if (TextOf(Guid) is not { } now) return;
            AssetStore.WriteFile(AssetStore.PathOf(Guid), Text);
            Text = now;
        }
    }

    /// <summary>A group's name. It makes the group a step even if nothing else is in it.</summary>
    sealed class NameStep : UndoStep
    {
        public override void Swap() { }
        public override void MarkDirty() { }
    }

    sealed class SelectionStep : UndoStep
    {
        public int[] Ids;

        public override void Swap() => Ids = Selection.Exchange(Ids);
        public override void MarkDirty() { }
    }
}
