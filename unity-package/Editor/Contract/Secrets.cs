using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Keeps the values of secret parameters out of all that is stored or shown. Safe on any thread.</summary>
    static class Secrets
    {
        public const string Mask = "[secret]";
        const int MostRemembered = 256;

        // What a task logged stays in the Console, where get_logs finds it later.
        static readonly List<string> Remembered = new List<string>();

        /// <summary>A request, or a part of one, without its secrets. Their values are added to the list.</summary>
        public static object Hide(object json, List<string> found) => Hide(json, SecretNames.All, found);

        /// <summary>For an error that quotes the start of a parameter, where no scrubbing could find it.</summary>
        public static string Quote(object json, string path)
        {
            var text = JsonWriter.Write(Hide(json, new List<string>()));
            // Nothing says which command these parameters are for.
            var holdsParams = text.Contains(':') &&
                (path == "" || path.EndsWith("params", StringComparison.Ordinal) || text.Contains("params"));
            return holdsParams || AreNamedIn(path) ? Mask : text;
        }

        /// <summary>For a changed property's old or new value, which an earlier task's secret may have been.</summary>
        public static object ScrubProperty(string name, object json, List<string> secrets)
        {
            if (json is string text && text != "" && AreNamedIn(name)) return Mask;
            if (!(json is string or JsonObject or List<object>)) return json;
            var all = Suspend();
            if (secrets != null) all.AddRange(secrets);
            return all.Count == 0 ? json : Scrub(json, all.OrderByDescending(secret => secret.Length).ToList());
        }

        public static bool AreNamedIn(string text) => Mentions(text, SecretNames.All);

        /// <summary>What must not show in the answer to a task, longest first. Null if there is nothing.</summary>
        public static List<string> ToScrub(string command, List<string> own)
        {
            var readsConsole = Declarations.Named(command)?.ReadsConsole == true;
            if (own.Count == 0 && !readsConsole) return null;
            own = own.Union(own.Select(secret => JsonWriter.Write(secret)[1..^1])).ToList();
            Remember(own);
            var all = (readsConsole ? own.Union(Suspend()) : own).OrderByDescending(secret => secret.Length).ToList();
            return all.Count == 0 ? null : all;
        }

        public static void Remember(List<string> secrets)
        {
            if (secrets.Count == 0) return;
            lock (Remembered)
            {
                Remembered.AddRange(secrets.Where(secret => secret != Mask).Except(Remembered).ToList());
                Remembered.RemoveRange(0, Math.Max(0, Remembered.Count - MostRemembered));
            }
        }

        public static List<string> Suspend()
        {
            lock (Remembered) return new List<string>(Remembered);
        }

        public static string Scrub(string text, List<string> secrets) => secrets == null || text == null
            ? text
            : string.Join(Mask, text.Split(secrets.Append(Mask).ToArray(), StringSplitOptions.None));

        /// <summary>For JSON values. Members' names stay, and so do the fixed words that clients act on.</summary>
        public static T Scrub<T>(T json, List<string> secrets) where T : class
        {
            if (secrets == null) return json;
            if (json is string text) return Scrub(text, secrets) as T;
            if (json is List<object> items) return items.ConvertAll(item => Scrub(item, secrets)) as T;
            if (!(json is JsonObject members)) return json;
            return Map(members, (name, value) => IsFixedWord(name, value) ? value : Scrub(value, secrets)) as T;
        }

        static bool IsFixedWord(string name, object value) => (name, value) switch
        {
            ("type", "log" or "warning" or "error") or ("ran", "no" or "maybe" or "running") => true,
            _ => name == "approvalId",
        };

        static object Hide(object json, string[] names, List<string> found)
        {
            if (json is List<object> items) return items.ConvertAll(item => Hide(item, names, found));
            if (json is string text) return HideQuoted(text, names, found);
            if (!(json is JsonObject members)) return json;
            if (members.Text("command") is string command && members.ContainsKey("params"))
                names = SecretNames.Of(command);
            if (names.Length == 0) return json;
            return Map(members, (name, value) =>
                value != null && SecretNames.Match(name, names) ? Take(value, found) : Hide(value, names, found));
        }

        // Parameters may arrive as JSON inside a string, and that may be broken.
        static object HideQuoted(string text, string[] names, List<string> found)
        {
            if (!(text.FirstOrDefault(c => !char.IsWhiteSpace(c)) is '{' or '[') || !Mentions(text, names)) return text;
            var json = Shape.Unquoted(text);
            return json is string ? Take(text, found) : Hide(json, names, found);
        }

        static string Take(object value, List<string> found)
        {
            var inner = (value as JsonObject)?.Values ?? value as IEnumerable<object>;
            if (inner != null)
                foreach (var item in inner) Take(item, found);
            else if (value != null && !Equals(value, "")) found.Add(value as string ?? JsonWriter.Write(value));
            return Mask;
        }

        static bool Mentions(string text, string[] names) =>
            names.Any(name => text.IndexOf(name, StringComparison.OrdinalIgnoreCase) >= 0);

        static JsonObject Map(JsonObject members, Func<string, object, object> change)
        {
            var changed = new JsonObject();
            foreach (var member in members) changed[member.Key] = change(member.Key, member.Value);
            return changed;
        }
    }
}
