using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;

namespace StandIn
{
    /// <summary>Typed values by key, for the main thread. A key read as another type gives the fallback.</summary>
    sealed class KeyValues
    {
        readonly Dictionary<string, object> values = new();

        public T Get<T>(string key, T fallback, [CallerMemberName] string member = null)
        {
            MainThread.Check(member);
            return values.TryGetValue(key, out var value) && value is T typed ? typed : fallback;
        }

        public void Set(string key, object value, [CallerMemberName] string member = null)
        {
            MainThread.Check(member);
            if (value == null) values.Remove(key);
            else values[key] = value;
        }

        public void Save(BinaryWriter state)
        {
            state.Write(values.Count);
            foreach (var (key, value) in values)
            {
                state.Write(key);
                state.Write(value switch { string => 's', int => 'i', bool => 'b', float => 'f', _ => 'a' });
                if (value is string text) state.Write(text);
                else if (value is int number) state.Write(number);
                else if (value is bool flag) state.Write(flag);
                else if (value is float real) state.Write(real);
                else state.WriteList((int[])value, state.Write);
            }
        }

        public void Restore(BinaryReader state)
        {
            for (var left = state.ReadInt32(); left > 0; left--)
            {
                values[state.ReadString()] = state.ReadChar() switch
                {
                    's' => state.ReadString(),
                    'i' => state.ReadInt32(),
                    'b' => state.ReadBoolean(),
                    'f' => state.ReadSingle(),
                    _ => state.ReadList(state.ReadInt32).ToArray(),
                };
            }
        }
    }
}
