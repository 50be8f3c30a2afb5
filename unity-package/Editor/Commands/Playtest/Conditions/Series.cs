using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>The changes of one watched value.</summary>
    abstract class Series
    {
        /// <summary>Beyond these, only the last change is kept.</summary>
        public const int MostChanges = 50000, MostBytes = 4000000;

        public bool IsCut { get; protected set; }

        public abstract void Sample(int frame);

        /// <summary>Each value is JSON.</summary>
        public abstract IEnumerable<(int frame, object value)> Changes { get; }
    }

    /// <summary>It allocates nothing between the changes of a number, a text, a vector, a Unity object, or a collection or object of those.</summary>
    sealed class Series<T> : Series
    {
        const int MostValueBytes = 4000;

        readonly Probe<T> probe;
        readonly LastValue<T> last = LastValue<T>.Create();

        // A value that cannot change inside becomes JSON only after the run.
        readonly List<(int frame, T plain, object json, bool isJson)> changes = new List<(int, T, object, bool)>();
        string lastObstacle, lastText;
        int bytes;

        public Series(Probe<T> probe) => this.probe = probe;

        public override IEnumerable<(int frame, object value)> Changes =>
            changes.Select(change => (change.frame, change.isJson ? change.json : Brief.Of(change.plain, isExact: true)));

        public override void Sample(int frame)
        {
            if (!probe.TryRead(out var value))
            {
                if (probe.Obstacle != lastObstacle) Add((frame, default, new JsonObject { ["error"] = probe.Obstacle }, true));
                (lastObstacle, lastText) = (probe.Obstacle, null);
                return;
            }
            var isFirst = changes.Count == 0 || lastObstacle != null;
            lastObstacle = null;
            if (!Differs(value) && !isFirst) return;
            if (last.IsPlain) Add((frame, value, null, false));
            else AddIfNew(frame, value);
        }

        bool Differs(T value)
        {
            try
            {
                return last.Replace(value);
            }
            // A collection may be the game's own, or be changed by one of its threads. The JSON then tells.
            catch (Exception error) when (!(error is ScriptGuard.Stopped))
            {
                return true;
            }
        }

        void AddIfNew(int frame, T value)
        {
            object json;
            try
            {
                json = Brief.Within(Brief.Of(value, isExact: true), MostValueBytes);
            }
            // A lazy sequence runs the game's code only now.
            catch (Exception error) when (!(error is ScriptGuard.Stopped))
            {
                json = new JsonObject { ["error"] = Bounded.Text($"{error.GetType().Name}: {error.Message}", 200) };
            }
            var text = JsonWriter.Write(json);
            if (text == lastText) return;
            (lastText, bytes) = (text, Math.Min(bytes + text.Length, MostBytes));
            Add((frame, default, json, true));
        }

        void Add((int, T, object, bool) change)
        {
            IsCut |= changes.Count >= MostChanges || bytes >= MostBytes;
            if (IsCut) changes[changes.Count - 1] = change;
            else changes.Add(change);
        }
    }
}
