using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.Events;
using Mode = UnityEngine.Events.PersistentListenerMode;

namespace DSH.UnityBridge
{
    /// <summary>A listener that is given by its serialized fields, such as m_MethodName.</summary>
    static class RawListener
    {
        static readonly string[] Keys = { "methodname", "mode", "arguments", "callstate", "targetassemblytypename" };
        static readonly Mode[] Modes = (Mode[])Enum.GetValues(typeof(Mode));

        public static bool Is(JsonObject given) => given.Keys.Any(key =>
            key.StartsWith("m_", StringComparison.Ordinal) || Keys.Contains(PropertyNames.Key(key)));

        /// <summary>Completes what the fields leave open: the component, the mode and the type names.</summary>
        /// <param name="written">The names of the fields that were given.</param>
        public static void Settle(Listener listener, HashSet<string> written, ReferenceValues references)
        {
            if (listener.State == UnityEventCallState.Off && written.SetEquals(new[] { "m_CallState" })) return;
            var path = SerializedTree.ShortPath(listener.Saved);
            var (modes, callee) = (PossibleModes(listener, written), listener.Callee);
            var argument = listener.ArgumentField(Mode.Object).objectReferenceValue;
            if (callee == null || callee.Mode != modes[0] || !Suits(callee))
            {
                if (listener.Target == null)
                    throw new CommandException("missing_param", $"'{path}' needs a target to call. Set that first.");
                var overloads = CalleeSearch.From(listener.Target, !written.Contains("m_Target"),
                        target => new CalleeSearch(references.PartsOf(target), listener.Method, listener.Passed, path))
                    .In(modes.Select(mode => mode == Mode.EventDefined && !listener.Passed.Any() ? Mode.Void : mode));
                callee = overloads.Find(Suits) ?? overloads[0];
            }
            if (!Suits(callee))
                listener.ArgumentField(Mode.Object).objectReferenceValue =
                    Targets.As(argument, callee.ObjectType, argument.name);
            listener.Call(callee);

            bool Suits(Callee one) =>
                one.ObjectType == null || argument == null || one.ObjectType.IsInstanceOfType(argument);
        }

        static List<Mode> PossibleModes(Listener listener, HashSet<string> written)
        {
            var own = new List<Mode> { listener.Mode };
            if (written.Contains("m_Mode")) return own;
            var given = Modes.Where(mode => written.Contains($"m_{mode}Argument")).ToList();
            // Where several arguments are given, the empty ones say nothing of the mode.
            if (given.Count > 1) given.RemoveAll(mode => !listener.HasArgument(mode));
            if (given.Count > 0) return given;
            if (!written.Contains("m_MethodName")) return own;
            return own.Where(mode => mode >= Mode.Object).Union(Modes).ToList();
        }
    }
}
