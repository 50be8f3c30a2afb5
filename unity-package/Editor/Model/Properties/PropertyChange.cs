using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>A serialized value as JSON, before and after a task.</summary>
    sealed class PropertyChange
    {
        public string name;
        public object before, after;

        public PropertyChange() { }

        public PropertyChange(string name, object before, object after) =>
            (this.name, this.before, this.after) = (name, before, after);

        internal bool IsNone => JsonWriter.Write(before) == JsonWriter.Write(after);

        /// <summary>What two runs of changes come to. Either may be null.</summary>
        public static List<PropertyChange> Net(List<PropertyChange> earlier, List<PropertyChange> later)
        {
            if (earlier == null || later == null) return earlier ?? later;
            var net = new List<PropertyChange>(earlier);
            foreach (var change in later)
            {
                var at = net.FindIndex(known => known.name == change.name);
                if (at < 0) net.Add(change);
                else if ((net[at] = new PropertyChange(change.name, net[at].before, change.after)).IsNone)
                    net.RemoveAt(at);
            }
            return net;
        }
    }
}
