using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Values for one page. The constructor checks them, and changes nothing.</summary>
    sealed class SettingsEdit
    {
        public readonly SettingsPage Page;

        /// <summary>Those whose new value is not in the page's file.</summary>
        public readonly List<string> Unstored = new List<string>();

        readonly List<Entry> entries = new List<Entry>();
        readonly Stack<(Setting setting, object before)> made = new Stack<(Setting, object)>();
        readonly JsonObject fields = new JsonObject();
        JsonObject fieldsBefore, fieldsWritten;

        public SettingsEdit(SettingsPage page, JsonObject values)
        {
            Page = page;
            foreach (var value in values) Add(value.Key, value.Value);
            foreach (var entry in entries) entry.Value = entry.Setting.Bound(entry.Json, page.Owner());
            if (fields.Count > 0) PropertyWriter.Check(page.Owner(), fields);
        }

        public List<string> Names => entries.Select(entry => entry.Setting.Name).Concat(fields.Keys).ToList();

        /// <summary>Changes memory. The caller saves, and then calls <see cref="Verified"/>.</summary>
        public void Write()
        {
            fieldsBefore = ReadFields();
            foreach (var entry in entries) entry.Before = entry.Setting.Read();
            foreach (var entry in entries.OrderBy(entry => entry.Setting.Turn))
            {
                var (before, stored) = (entry.Setting.Get(), EditorJsonUtility.ToJson(Page.Owner()));
                var shown = Setting.ToJson(before);
                made.Push((entry.Setting, before));
                entry.Setting.Set(entry.Value);
                if (!JsonParts.AreAlike(shown, entry.Setting.Read()) &&
                    stored == EditorJsonUtility.ToJson(Page.Owner()))
                    Unstored.Add(entry.Setting.Name);
            }
            if (fields.Count > 0) PropertyWriter.Write(Page.Owner(), fields);
            fieldsWritten = ReadFields();
        }

        /// <summary>Through the setters, which may do more than Undo or the old file would take back.</summary>
        public void TakeBack()
        {
            if (fieldsWritten?.Count > 0) PropertyWriter.Write(Page.Owner(), fieldsBefore);
            for (; made.Count > 0; made.Pop())
                if (made.Peek() is var (setting, before) && !JsonParts.AreAlike(Setting.ToJson(before), setting.Read()))
                    setting.Set(before);
        }

        /// <summary>The values as they are now. It throws unless they are what was asked for.</summary>
        /// <param name="suspects">What may have changed them, for the message.</param>
        public JsonObject Verified(string suspects)
        {
            var (now, fieldsNow) = (new JsonObject(), ReadFields());
            var wanted = entries.Select(one => (one.Setting.Name, Setting.ToJson(one.Value), one.Setting.Read()))
                .Concat(fieldsWritten.Select(one => (one.Key, one.Value, fieldsNow.Get(one.Key))));
            foreach (var (name, asked, actual) in wanted)
                now[name] = JsonParts.AreAlike(asked, actual) ? actual : throw new CommandException("invalid_param",
                    $"Unity made '{name}' {Quote(actual)}, not {Quote(asked)}, so nothing was changed. {suspects}");
            return now;
        }

        public List<PropertyChange> Changes(JsonObject now) => entries
            .Select(entry => (name: entry.Setting.Name, before: entry.Before))
            .Concat(fieldsBefore.Select(field => (name: field.Key, before: field.Value)))
            .Where(one => !JsonParts.AreAlike(one.before, now.Get(one.name)))
            .Select(one => new PropertyChange(one.name, one.before, now.Get(one.name)))
            .ToList();

        static string Quote(object json) => Bounded.Text(JsonWriter.Write(json), 200);

        JsonObject ReadFields() => fields.Count == 0
            ? new JsonObject()
            : (JsonObject)Setting.ToJson(new PropertyReader(int.MaxValue).Named(Page.Owner(), fields.Keys));

        void Add(string path, object json)
        {
            if (Page.Group(path).Count > 0)
            {
                var members = json == null && Page.Group(path).Exists(IsOverrideSwitch)
                    ? new JsonObject { [PlatformOverrides.Switch] = false }
                    : Shape.Bind<JsonObject>(json, path);
                if (members.Count == 0) throw Shape.Mismatch(json, path, "an object with at least one setting");
                foreach (var member in members) Add($"{path}.{member.Key}", member.Value);
                return;
            }
            var (setting, steps) = Page.Find(path);
            if (setting == null)
            {
                fields[Page.Field(path)] = json;
                return;
            }
            var entry = entries.Find(one => one.Setting == setting);
            if (entry == null) entries.Add(entry = new Entry { Setting = setting, Json = setting.Read() });
            entry.Json = JsonParts.With(entry.Json, steps, json, setting.Name);
        }

        static bool IsOverrideSwitch(Setting setting) =>
            setting.Name.EndsWith("." + PlatformOverrides.Switch, StringComparison.Ordinal);

        sealed class Entry
        {
            public Setting Setting;
            public object Json, Value, Before;
        }
    }
}
