using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>A task's changes as JSON: whole for the history, or cut to what an answer has room for.</summary>
    sealed class ChangeListing
    {
        const int MostProperties = 10, MostValueBytes = 300, RoomForProperties = 3000;

        public readonly List<object> Entries;

        readonly List<string> secrets;
        readonly bool isWhole;
        int room = RoomForProperties;

        /// <param name="maxBytes">Null for the whole. The first change is listed whatever its size.</param>
        public ChangeListing(List<ChangeEntry> changes, List<string> secrets, int? maxBytes)
        {
            (this.secrets, isWhole) = (secrets, maxBytes == null);
            Entries = changes.Take(isWhole ? changes.Count : Effects.MostListed).Select(Entry)
                .TakeWhile((entry, index) => isWhole || (maxBytes -= JsonWriter.ByteCount(entry) + 1) >= 0 || index == 0)
                .ToList();
            IsCut |= Entries.Count < changes.Count;
        }

        public bool IsCut { get; private set; }

        object Entry(ChangeEntry change)
        {
            var entry = Secrets.Scrub(change.ToJson(), secrets);
            if (!(change.properties?.Count > 0)) return entry;
            var shown = change.properties.TakeWhile((_, index) => isWhole || index < MostProperties && room > 0)
                .Select(Property).ToList();
            var omitted = change.properties.Count - shown.Count;
            IsCut |= omitted > 0;
            return entry.With("properties", shown.Count == 0 ? null : shown)
                .With("propertiesOmitted", omitted == 0 ? (int?)null : omitted);
        }

        object Property(PropertyChange change)
        {
            var property = new JsonObject
            {
                ["name"] = change.name,
                ["before"] = Value(change.name, change.before),
                ["after"] = Value(change.name, change.after),
            };
            if (!isWhole) room -= JsonWriter.ByteCount(property);
            return property;
        }

        object Value(string name, object json)
        {
            json = Secrets.ScrubProperty(name, json, secrets);
            if (isWhole || JsonWriter.ByteCount(json) <= MostValueBytes) return json;
            IsCut = true;
            return new JsonObject
            {
                [ValueReader.CutKey] = json is List<object> items ? $"{items.Count} items"
                    : json is string text ? $"{text.Length} characters" : "a large value",
            };
        }
    }
}
