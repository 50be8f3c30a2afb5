using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>What inspect_object and set_property do with importers and settings. Null for other targets.</summary>
    static class SettingsAccess
    {
        const string Suspects = "Choose a value in its range, or one that suits the other settings.";

        public static JsonObject Inspect(string target, string component, string property, string cursor,
            TaskContext task)
        {
            var page = Find(target, component, property == null ? Array.Empty<string>() : new[] { property });
            if (page == null) return null;
            var (reply, reader) = (Subject(page), new PropertyReader(task.MaxReplyBytes));
            if (property == null)
            {
                var isPlain = page.Settings.TrueForAll(one => typeof(AssetImporter).GetProperty(one.Name) != null);
                var values = isPlain ? reader.All(page.Owner(), cursor) : new JsonObject();
                var listed = SettingsPage.Values(page.Settings.Where(one => cursor == null && one.IsListed()));
                foreach (var value in listed) values[value.Key] = value.Value;
                var groups = page.Settings.Select(one => one.Group).Where(name => name != null).Distinct().ToList();
                reply.With("properties", values).With("groups", groups.Count == 0 ? null : groups);
            }
            else if (page.Group(property) is { Count: > 0 } group) reply["properties"] = SettingsPage.Values(group);
            else if (page.Find(property) is (Setting setting, var steps))
                (reply["property"], reply["value"]) = (steps.Length == 0 ? setting.Name : property,
                    JsonParts.At(setting.Read(), steps, setting.Name));
            else
                foreach (var member in reader.One(page.Owner(), page.Field(property), cursor))
                    reply[member.Key] = member.Value;
            return reply.With("next", reader.Next).With("omitted", reader.Omitted);
        }

        public static Change Plan(string target, string component, JsonObject values, bool overwrite, TaskContext task)
        {
            var page = Find(target, component, values.Keys);
            if (page == null) return null;
            if (page is ImporterPage importer) return ImporterEdits.Plan(importer, values, task);
            var owner = page.Owner();
            var isInScene = page.Name == ProjectPages.Lighting;
            // The game's own values, such as a time scale of 0, would be saved along.
            if (!isInScene) EditMode.Require("Changing the project's settings");
            var file = isInScene ? null : AssetEdits.RequireEditable(owner, overwrite);
            var edit = new SettingsEdit(page, values);
            return new Change(Summary(values, page.Name), () =>
            {
                var scripts = new ScriptWait();
                scripts.reply = file?.Run(() => Apply(edit, task)) ?? Apply(edit, task);
                return edit.Names.Exists(name => name.EndsWith(PlayerPage.Symbols, StringComparison.Ordinal))
                    ? scripts
                    : scripts.After(scripts.reply, Array.Empty<ProjectPath>());
            }).Affecting(ChangeKind.modified, owner);
        }

        public static string Summary(JsonObject values, string subject) =>
            values.Count == 1
                ? $"Set {Bounded.Text(values.Keys.First(), 80)} of {subject}"
                : $"Set {values.Count} properties of {subject}";

        public static JsonObject Subject(SettingsPage page)
        {
            var reply = new JsonObject { ["type"] = page.Name };
            return page is ImporterPage importer ? importer.Describe(reply.With("assetPath", importer.Path))
                : page.Name == ProjectPages.Lighting
                    ? reply.With("scene", References.FileOf(SceneManager.GetActiveScene()))
                : reply.With("assetPath", AssetDatabase.GetAssetPath(page.Owner()));
        }

        static SettingsPage Find(string target, string component, ICollection<string> properties) =>
            component == null ? ProjectPages.Find(target, properties) : ImporterPage.Find(target, component);

        static JsonObject Apply(SettingsEdit edit, TaskContext task)
        {
            var (page, owner) = (edit.Page, edit.Page.Owner());
            JsonObject now;
            // Some setters write their file at once.
            DiskStamps.ExpectSave(AssetDatabase.GetAssetPath(owner));
            try
            {
                PropertyWriter.Edit(owner, edit.Write);
                now = edit.Verified(Suspects);
                if (edit.Unstored.Count > 0) Effects.RefuseIfAtomic($"Setting '{edit.Unstored[0]}'");
            }
            catch (CommandException)
            {
                edit.TakeBack();
                throw;
            }
            finally
            {
                if (EditorUtility.IsPersistent(owner)) AssetEdits.Write(owner);
            }
            if (page.Name == ProjectPages.Lighting && !Application.isPlaying)
                EditorSceneManager.MarkSceneDirty(SceneManager.GetActiveScene());
            var reply = Subject(page).With("properties", now).With("note", page.Caveat(edit.Names));
            if (edit.Unstored.Count == 0) return reply;
            task.Effects.irreversible = $"Unity keeps '{edit.Unstored[0]}' outside the settings' file. Set it back";
            return reply.With("notSaved", edit.Unstored).With("note", "The values in notSaved are set, but not in " +
                "this file: Unity keeps them for this session, for this user, or in the active build profile.");
        }
    }
}
