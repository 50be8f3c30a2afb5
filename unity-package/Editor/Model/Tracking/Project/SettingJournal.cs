using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The settings that a script changes through static members. The object behind them is recorded, as Unity's own
    /// windows do. A rollback also uses the setter, in case Undo skips what that does besides.
    /// </summary>
    sealed class SettingJournal
    {
        const string OfScene = "RenderSettings";

        static readonly Dictionary<string, string> FileNames = new Dictionary<string, string>
        {
            ["PlayerSettings"] = "ProjectSettings",
            ["EditorBuildSettings"] = "EditorBuildSettings",
            ["EditorSettings"] = "EditorSettings",
            ["Physics"] = "DynamicsManager",
            ["Physics2D"] = "Physics2DSettings",
            ["QualitySettings"] = "QualitySettings",
            ["Time"] = "TimeManager",
            ["GraphicsSettings"] = "GraphicsSettings",
            ["EditorGraphicsSettings"] = "GraphicsSettings",
            ["InternalEditorUtility"] = "TagManager",
        };

        readonly Transaction transaction;
        readonly AssetJournal assets;
        readonly FileJournal files;
        readonly List<Setting> settings = new List<Setting>();
        readonly HashSet<Object> written = new HashSet<Object>();
        (string file, Object owner, string stamp) latest;

        public SettingJournal(Transaction transaction, AssetJournal assets, FileJournal files) =>
            (this.transaction, this.assets, this.files) = (transaction, assets, files);

        /// <param name="member">Such as "UnityEditor.PlayerSettings.Android.minSdkVersion".</param>
        /// <param name="getter">Null for a method.</param>
        public void WillSet(string member, Func<object> getter, Action<object> setter)
        {
            var names = member.Split('.').SkipWhile(name => name != OfScene && !FileNames.ContainsKey(name)).ToList();
            var scene = names[0] == OfScene ? SceneManager.GetActiveScene() : default;
            // What the game sets in Play mode is its own state, which nothing saves.
            var isStored = !EditorApplication.isPlaying || member.StartsWith("UnityEditor", StringComparison.Ordinal);
            var file = isStored && names[0] != OfScene ? $"ProjectSettings/{FileNames[names[0]]}.asset" : null;
            var owner = !isStored ? null : file == null ? Unsupported.GetRenderSettings()
                : AssetDatabase.LoadAllAssetsAtPath(file).FirstOrDefault();
            if (file != null) Keep(file, owner);
            if (owner != null) Track.Write(owner);
            if (getter == null || settings.Exists(one => one.Member == member && one.Scene == scene)) return;
            settings.Add(new Setting
            {
                Member = member,
                Names = names,
                Path = isStored ? file ?? UnsavedChanges.NameOf(scene) : null,
                HasOwner = owner != null,
                Scene = scene,
                Getter = getter,
                Setter = setter,
                Before = getter(),
            });
        }

        /// <summary>Some setters write their file at once.</summary>
        public void HasSet()
        {
            var (file, owner, stamp) = latest;
            latest = default;
            if (file == null || stamp == StampOf(file)) return;
            assets.WillSave(file);
            DiskStamps.Note(file);
            written.Add(owner);
        }

        public void RollBack()
        {
            foreach (var setting in Enumerable.Reverse(settings).Where(setting => setting.Change() != null))
                setting.Setter(setting.Before);
        }

        /// <summary>Lists the settings that have no object, through which they would be listed.</summary>
        public void Finish(bool wasRolledBack)
        {
            foreach (var owner in written.Where(owner => owner != null)) EditorUtility.ClearDirty(owner);
            var changed = settings.Where(one => one.Path != null && !one.HasOwner && one.Change() != null);
            foreach (var group in changed.GroupBy(setting => setting.Path))
            {
                var member = group.First().Member;
                if (wasRolledBack) transaction.NoteLeft($"{member} stays changed.");
                if (!transaction.Effects.files.Exists(state => state.path == group.Key))
                    transaction.NoteIrreversible($"Undo has no record of its change of {member}");
                var properties = group.Select(setting => setting.Change()).ToList();
                transaction.Effects.Note(
                    new ChangeEntry { kind = ChangeKind.modified, path = group.Key, properties = properties });
            }
        }

        static string StampOf(string file) => ScriptPaths.Stamp(ScriptPaths.Full(file));

        void Keep(string file, Object owner)
        {
            SaveGuard.Require(new[] { file });
            if (owner != null) assets.WillChange(owner);
            if (!assets.HasEarlierEdits(file)) files.WillChangeAsset(file);
            written.Remove(owner);
            latest = (file, owner, StampOf(file));
        }

        sealed class Setting
        {
            public string Member, Path;
            public List<string> Names;
            public bool HasOwner;
            public Scene Scene;
            public Func<object> Getter;
            public Action<object> Setter;
            public object Before;

            /// <summary>Null if it is as it was, or belongs to a scene that is not the active one any more.</summary>
            public PropertyChange Change()
            {
                if (Names[0] == OfScene && Scene != SceneManager.GetActiveScene()) return null;
                var (before, after) = (JsonValues.From(Before), JsonValues.From(Getter()));
                return JsonWriter.Write(before) == JsonWriter.Write(after)
                    ? null
                    : new PropertyChange { name = string.Join(".", Names.Skip(1)), before = before, after = after };
            }
        }
    }
}
