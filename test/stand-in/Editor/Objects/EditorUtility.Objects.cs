using System;
using System.Linq;
using StandIn;
using UnityEditor.SceneManagement;
using UnityEngine;
using static StandIn.Callbacks;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public partial class EditorUtility
    {
        public static Object InstanceIDToObject(int instanceID) => Resources.InstanceIDToObject(instanceID);
        public static bool IsPersistent(Object target) => MainThread.Checked(target) && Addresses.Has(target.id);
        public static bool IsDirty(Object target) => MainThread.Checked(target) && target.needsSaving;
        public static bool IsDirty(int instanceID) => IsDirty(Registry.Find(instanceID));
        public static int GetDirtyCount(Object target) => MainThread.Checked(target) ? target.dirtyCount : 0;
        public static int GetDirtyCount(int instanceID) => GetDirtyCount(Registry.Find(instanceID));
        public static void ClearDirty(Object target) => Object.Required(target, nameof(target)).needsSaving = false;

        public static void SetDirty(Object target)
        {
            Object.Required(target, nameof(target)).needsSaving = true;
            if ((target.hideFlags & HideFlags.DontSaveInEditor) == 0)
                EditorSceneManager.Dirty(Scenes.Of(target));
        }

        public static void CopySerialized(Object source, Object dest)
        {
            if (Object.Required(source, nameof(source)).GetType() != Object.Required(dest, nameof(dest)).GetType())
            {
                Debug.LogError("Source and Destination Types do not match");
                return;
            }
            Codec.Write(Object.Changing(dest), Codec.Read(source));
            Lifecycle.Changed(dest);
        }

        /// <summary>1 or 0, or -1 for an object that has no such switch.</summary>
        public static int GetObjectEnabled(Object target) => Object.Required(target, nameof(target)) is GameObject whole
            ? whole.activeSelf ? 1 : 0
            : (int)Scalars.Integer(Codec.Read(target)["m_Enabled"] ?? -1L);

        public static GameObject CreateGameObjectWithHideFlags(string name, HideFlags flags, params Type[] components)
        {
            var created = new GameObject(name, components);
            foreach (var part in created.WithAllParts()) part.hideFlags = flags;
            return created;
        }
    }

    public sealed partial class EditorApplication
    {
        public static event Action hierarchyChanged;

        internal static void AnnounceHierarchyChange()
        {
            if (!Scenes.HierarchyChanged) return;
            Scenes.HierarchyChanged = false;
            Raise(hierarchyChanged);
        }
    }
}

namespace UnityEditorInternal
{
    public partial class InternalEditorUtility
    {
        public static string[] tags => MainThread.Checked(TagManager.Current).AllTags;

        public static string[] layers =>
            MainThread.Checked(TagManager.Current)._layers.Where(name => name != "").ToArray();

        public static void AddTag(string tag)
        {
            if (!tags.Contains(tag)) Object.Changing(TagManager.Current)._tags.Add(tag);
        }

        public static void RemoveTag(string tag) => Object.Changing(TagManager.Current)._tags.Remove(tag);
    }
}
