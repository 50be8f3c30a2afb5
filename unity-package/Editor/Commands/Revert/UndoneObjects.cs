using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>What undoing a task does to objects: the opposite of its recorded changes.</summary>
    static class UndoneObjects
    {
        /// <summary>Null if the record does not tell them all.</summary>
        public static List<ChangeEntry> Of(JsonObject record) => Records.ChangesOf(record)?.OfType<JsonObject>()
            .Where(change => change.Text("id") != null).Select(Opposite).ToList();

        /// <summary>An object may have its old name or parent again, or be back.</summary>
        public static ChangeEntry AsItIsNow(ChangeEntry change)
        {
            var target = ObjectIds.Find(change.id);
            if (target == null) return change;
            var now = ChangeEntry.Of(change.kind, target);
            (now.properties, now.from) = (change.properties, change.from);
            return now;
        }

        static ChangeEntry Opposite(JsonObject change) => AsItIsNow(new ChangeEntry
        {
            kind = Shape.Bind<ChangeKind>(change["kind"], "kind") switch
            {
                ChangeKind.created => ChangeKind.deleted,
                ChangeKind.deleted => ChangeKind.created,
                var same => same,
            },
            path = change.Text("path"),
            id = change.Text("id"),
            type = change.Text("type"),
            from = change.ContainsKey("from") ? change.Text("path") : null,
            properties = (change.Get("properties") as List<object>)?.OfType<JsonObject>().Select(one =>
                new PropertyChange { name = one.Text("name"), before = one.Get("after"), after = one.Get("before") })
                .ToList(),
        });
    }
}
