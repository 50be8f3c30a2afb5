using System;
using System.Collections.Generic;
using System.Linq;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>
    /// An importer, a page of Project Settings, or a scene's lighting. A name goes to a <see cref="Setting"/> if
    /// there is one, because the serialized field of a like name may be a leftover, and otherwise to a field.
    /// </summary>
    class SettingsPage
    {
        public string Name;
        public List<Setting> Settings = new List<Setting>();

        /// <summary>The Inspector's labels and other names, as "Label=name, Label=name".</summary>
        public string Labels = "";

        /// <summary>The object that stores the values. An import may replace it.</summary>
        public Func<Object> Owner;

        /// <summary>Says why the named settings, as they are now, may not show. Null if they will.</summary>
        public Func<ICollection<string>, string> Caveat = _ => null;

        /// <summary>The name that a label stands for; otherwise the path itself.</summary>
        public string Unlabelled(string path) => Labels.Split(',').Select(pair => pair.Trim().Split('='))
            .FirstOrDefault(pair => pair.Length == 2 && PropertyNames.Key(pair[0]) == PropertyNames.Key(path))?[1] ??
            path;

        /// <summary>The settings of a group such as "Android". Empty for any other name.</summary>
        public List<Setting> Group(string name) =>
            Settings.FindAll(one => string.Equals(one.Group, name, StringComparison.OrdinalIgnoreCase));

        /// <returns>The setting, or null, and the steps that lead to a part of its value.</returns>
        public (Setting setting, string[] steps) Find(string path)
        {
            var steps = PropertyPaths.Steps(Unlabelled(path));
            if (steps.Length == 0) return (null, steps);
            var group = steps.Length > 1 ? Group(steps[0]) : new List<Setting>();
            var (among, at) = group.Count > 0 ? (group, 1) : (Settings.FindAll(one => one.Group == null), 0);
            Setting Named(string name) =>
                PropertyNames.Match(name, among, one => one.Name[(one.Name.IndexOf('.') + 1)..]).FirstOrDefault();
            var found = Named(steps[at]) ?? Named(Unlabelled(steps[at]));
            if (found == null && at == 1)
                throw PropertyPaths.Unknown(Name, path, group.Select(one => one.Name).ToArray());
            return (found, steps.Skip(at + 1).ToArray());
        }

        public bool HasField(string path)
        {
            using var fields = new PropertySet(Owner());
            return fields.Find(path, mayAppend: true)?.Serialized != null;
        }

        /// <summary>The serialized field for a name that no setting has.</summary>
        public string Field(string path)
        {
            if (HasField(Unlabelled(path))) return Unlabelled(path);
            using var fields = new PropertySet(Owner());
            var known = Settings.Select(one => one.Name).Concat(fields.Shown().Select(one => one.Path));
            throw PropertyPaths.Unknown(Name, path,
                known.GroupBy(PropertyNames.Key, (_, same) => same.First()).ToArray());
        }

        public static JsonObject Values(IEnumerable<Setting> settings)
        {
            var values = new JsonObject();
            foreach (var setting in settings)
                try
                {
                    values[setting.Name] = setting.Read();
                }
                catch (CommandException)
                {
                    // Some getters throw where their platform's module is not installed.
                }
            return values;
        }
    }
}
