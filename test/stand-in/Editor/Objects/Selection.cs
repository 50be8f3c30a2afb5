using System;
using System.Linq;
using StandIn;
using UnityEngine;
using static StandIn.Callbacks;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class Selection
    {
        public static Action selectionChanged;

        /// <summary>The active object is first. Some may have been destroyed.</summary>
        internal static int[] Ids = new int[0];

        static bool hasChanged;

        public static int count => objects.Length;

        public static GameObject[] gameObjects =>
            objects.Select(GameObject.Of).Where(found => found).Distinct().ToArray();

        public static GameObject activeGameObject { get => GameObject.Of(activeObject); set => activeObject = value; }
        public static Object activeObject { get => objects.FirstOrDefault(); set => objects = new[] { value }; }

        public static int activeInstanceID
        {
            get => instanceIDs.FirstOrDefault();
            set => instanceIDs = new[] { value };
        }

        public static Transform activeTransform
        {
            get => activeGameObject?.home == null ? null : activeGameObject.transform;
            set => activeObject = value ? value.gameObject : null;
        }

        /// <summary>The selected objects of scenes, without those whose ancestor is selected too.</summary>
        public static Transform[] transforms
        {
            get
            {
                var all = gameObjects.Where(found => found.home != null).Select(found => found.transform).ToList();
                return all.Where(one => !all.Exists(other => other != one && one.IsChildOf(other))).ToArray();
            }
        }

        public static string[] assetGUIDs =>
            instanceIDs.Select(id => Addresses.Of(id)?.Guid).Where(guid => guid != null).Distinct().ToArray();

        public static Object[] objects
        {
            get => MainThread.Checked(Ids).Select(EditorUtility.InstanceIDToObject).Where(found => found).ToArray();
            set => instanceIDs = value?.Where(found => found).Select(found => found.id).ToArray();
        }

        public static int[] instanceIDs
        {
            get => Array.ConvertAll(objects, found => found.id);
            set
            {
                var ids = (value ?? new int[0]).Where(id => id != 0).Distinct().ToArray();
                if (ids.SequenceEqual(instanceIDs)) return;
                var step = new SelectionStep { Ids = Exchange(ids), Name = "Selection Change" };
                if (!Undo.isProcessing) UndoHistory.Current.Add(step);
            }
        }

        public static bool Contains(Object obj) => objects.Contains(obj);
        public static bool Contains(int instanceID) => instanceIDs.Contains(instanceID);

        internal static int[] Exchange(int[] ids)
        {
            (ids, Ids, hasChanged) = (Ids, ids, true);
            return ids;
        }

        internal static void AnnounceChange()
        {
            if (!hasChanged) return;
            hasChanged = false;
            Raise(selectionChanged);
        }
    }
}
