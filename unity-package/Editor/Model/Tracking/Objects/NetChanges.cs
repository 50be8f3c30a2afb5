using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>How objects differ now from before a script. Those of scenes that it closed are left out.</summary>
    sealed class NetChanges
    {
        public readonly List<ChangeEntry> Entries = new List<ChangeEntry>();
        public readonly HashSet<Scene> Scenes = new HashSet<Scene>();
        public readonly HashSet<Object> Modified = new HashSet<Object>();

        public NetChanges(ObjectJournal journal)
        {
            foreach (var made in journal.Made.Roots())
                if (References.OwnerOf(made) is object && Homes.Of(made) is var home && home != Home.Scratch)
                    Add(ChangeEntry.Of(ChangeKind.created, made), home, References.OwnerOf(made).scene);
            foreach (var (member, from, scene) in journal.Structure.Places.Moved())
            {
                var entry = ChangeEntry.Of(ChangeKind.moved, member);
                entry.from = from == entry.path ? null : from;
                Add(entry, Homes.Of(member), member.scene);
                Scenes.Add(scene);
            }
            foreach (var touched in journal.All.Where(one => !one.IsNew && one.Home != Home.Scratch))
                if (touched.Target == null || touched.IsDoomed) AddIfDeleted(touched);
                else AddIfModified(touched, journal.Structure.Shapes.HasChanged(touched.Target));
        }

        public bool EndsWithPlay { get; private set; }

        void AddIfDeleted(TouchedObject touched)
        {
            var isClosed = touched.Owner is object && !touched.Home.IsOnDisk() && !touched.Scene.isLoaded;
            var wentWithHolder = touched.Holder is object && touched.Holder == null;
            var isListedAsFile = touched.Home.IsOnDisk() && touched.Holder is null;
            if (touched.IfDeleted != null && !isClosed && !wentWithHolder && !isListedAsFile)
                Add(touched.IfDeleted, touched.Home, touched.Scene);
        }

        void AddIfModified(TouchedObject touched, bool isReshaped)
        {
            var properties = touched.HasChanged ? touched.Changes : null;
            if (!(properties?.Count > 0) && !touched.IsRebuilt && !touched.IsUnread && !isReshaped) return;
            var entry = ChangeEntry.Of(ChangeKind.modified, touched.Target);
            entry.properties = properties?.Count > 0 ? properties : null;
            Modified.Add(touched.Target);
            Add(entry, touched.Home, touched.Owner?.scene ?? default);
        }

        void Add(ChangeEntry entry, Home home, Scene scene)
        {
            Entries.Add(entry);
            EndsWithPlay |= home == Home.Play;
            if (home == Home.Scene) Scenes.Add(scene);
            if (home == Home.Loose) Scenes.UnionWith(SceneFlags.Editable());
        }
    }
}
