using System;
using System.ComponentModel;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>One compiled expression of a playtest. Public only for the code that the compiler writes.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public abstract class Probe
    {
        const int MostValueBytes = 200;

        /// <summary>An owner is an object whose member is read. Without a needed one, the expression is sure to throw.</summary>
        public enum Role { Value, Owner, NeededOwner }

        readonly (string text, Func<object> read, Role role)[] parts;
        Func<object> missing;

        private protected Probe((string, Func<object>, Role)[] parts) => this.parts = parts;

        /// <summary>Why the last reading gave no value, or null if it gave one.</summary>
        internal string Obstacle { get; private set; }

        public static Probe Test(Func<bool> read, params (string, Func<object>, Role)[] parts) => new Probe<bool>(read, parts);

        public static Probe Watch<T>(Func<T> read, params (string, Func<object>, Role)[] parts) => new Probe<T>(read, parts);

        public static (string, Func<object>, Role) Part(string text, Func<object> read, Role role) => (text, read, role);

        internal abstract Series NewSeries();

        /// <summary>By their text. Those that cannot be read just now are left out.</summary>
        internal JsonObject Values()
        {
            var values = new JsonObject();
            foreach (var (text, read, _) in parts.Where(part => part.role == Role.Value))
                if (TryRead(read, out var value)) values[text] = Brief.Within(Brief.Of(value, isExact: true), MostValueBytes);
            return values.Count == 0 ? null : values;
        }

        private protected bool TryReadWhole<T>(Func<T> read, out T value)
        {
            value = default;
            // An exception in each frame, until some object is there, would be slow.
            if (missing != null && TryRead(missing, out var owner) && owner is null) return false;
            missing = null;
            try
            {
                value = read();
                Obstacle = null;
                return true;
            }
            catch (Exception error) when (!(error is ScriptGuard.Stopped))
            {
                Explain(error);
                return false;
            }
        }

        void Explain(Exception error)
        {
            Obstacle = Bounded.Text($"{error.GetType().Name}: {error.Message}", MostValueBytes);
            if (!(error is NullReferenceException) && !error.GetType().Name.EndsWith("ReferenceException", StringComparison.Ordinal)) return;
            foreach (var (text, read, role) in parts)
            {
                if (role == Role.Value || !TryRead(read, out var owner) || !(owner is null || owner is UnityEngine.Object gone && gone == null)) continue;
                Obstacle = owner is null ? $"{text} is null" : $"{text} is destroyed or unassigned";
                missing = role == Role.NeededOwner ? read : null;
                return;
            }
        }

        static bool TryRead(Func<object> read, out object value)
        {
            try
            {
                value = read();
                return true;
            }
            catch (Exception error) when (!(error is ScriptGuard.Stopped))
            {
                value = null;
                return false;
            }
        }
    }

    sealed class Probe<T> : Probe
    {
        readonly Func<T> read;

        public Probe(Func<T> read, (string, Func<object>, Role)[] parts) : base(parts) => this.read = read;

        public bool TryRead(out T value) => TryReadWhole(read, out value);

        internal override Series NewSeries() => new Series<T>(this);
    }
}
