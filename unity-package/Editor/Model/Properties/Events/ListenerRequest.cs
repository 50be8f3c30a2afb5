using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;
using Mode = UnityEngine.Events.PersistentListenerMode;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>A listener in its short form: { target, method, argument }.</summary>
    sealed class ListenerRequest
    {
        static readonly string[] Keys = { "target", "component", "method", "argument", "dynamic", "state", "dead" };

        readonly JsonObject given;
        readonly ReferenceValues references;
        readonly string path;

        public ListenerRequest(JsonObject given, ReferenceValues references, string path)
        {
            (this.given, this.references, this.path) = (given, references, path);
            if (given.Keys.FirstOrDefault(key => !Keys.Contains(key)) is string unknown)
                throw new CommandException("invalid_param", $"'{path}' has no '{unknown}'. A listener has target, " +
                    "method and argument, and where needed component, dynamic and state.");
        }

        /// <summary>What it leaves out stays as in <paramref name="kept"/>, which is null for a new listener.</summary>
        public void ApplyTo(Listener listener, JsonObject kept)
        {
            var state = Optional<UnityEventCallState?>("state") ??
                (kept == null ? UnityEventCallState.RuntimeOnly : listener.State);
            // Even a dead listener can be switched off.
            if (kept == null || state != UnityEventCallState.Off || given.Keys.Any(key => key != "state"))
                Connect(listener, kept);
            listener.State = state;
        }

        void Connect(Listener listener, JsonObject kept)
        {
            var method = (Optional<string>("method") ?? kept?.Text("method") ?? "").Replace("()", "");
            if (method == "") throw new CommandException("missing_param", $"'{path}' needs 'method', what to call.");
            var dot = method.LastIndexOf('.');
            var component = Optional<string>("component") ?? (dot > 0 ? method.Substring(0, dot) : null);
            method = method.Substring(dot + 1);

            var isSameCall = kept != null && method == kept.Text("method") &&
                !given.ContainsKey("argument") && !given.ContainsKey("dynamic");
            var call = isSameCall ? kept : given;
            var keepsTarget = kept != null && !given.ContainsKey("target");
            var target = keepsTarget ? listener.Target
                : given.ContainsKey("target") ? references.Bind(given["target"], typeof(Object), $"{path}.target")
                : references.Holder;
            if (target == null) throw new CommandException("missing_param", $"'{path}' needs a 'target' to call.");
            var search = CalleeSearch.From(
                target, keepsTarget, owner => new CalleeSearch(Parts(owner, component), method, listener.Passed, path));

            var (callee, argument) = Choose(search, call);
            listener.Call(callee);
            listener.SetArgument(argument);
        }

        List<Object> Parts(Object target, string component)
        {
            if (component == null) return references.PartsOf(target);
            var all = references.PartsOf(target is Component part && !ComponentTypes.IsKindOf(part.GetType(), component)
                ? part.gameObject
                : target);
            var named = all.FindAll(one => ComponentTypes.IsNamed(one.GetType(), component));
            if (named.Count == 0) named = all.FindAll(one => ComponentTypes.IsKindOf(one.GetType(), component));
            return named.Count > 0 ? named : throw new CommandException("not_found", $"'{target.name}' has no " +
                $"component '{component}'. It has {string.Join(", ", all.Select(one => one.GetType().Name))}.");
        }

        (Callee, object) Choose(CalleeSearch search, JsonObject call)
        {
            var isDynamic = call.Get("dynamic") == null ? null : Shape.Bind<bool?>(call["dynamic"], $"{path}.dynamic");
            var hasArgument = call.TryGetValue("argument", out var json);
            if (isDynamic == true && json != null)
                throw new CommandException("invalid_param",
                    $"'{path}' is dynamic, so the event gives its argument. Leave out 'argument' or 'dynamic'.");
            var bare = new[] { Mode.EventDefined, Mode.Void }
                .Where(mode => isDynamic == null || isDynamic == (mode == Mode.EventDefined));
            // A null argument is an empty reference where the method takes one, and else no argument.
            var overloads = search.In(json != null ? CalleeSearch.ModesFor(json)
                : hasArgument && isDynamic != true ? bare.Prepend(Mode.Object)
                : bare);
            foreach (var callee in overloads.Take(overloads.Count - 1))
                try
                {
                    return (callee, Argument(callee, json));
                }
                catch (CommandException error) when (error.Code != "ambiguous_target")
                {
                    // The next overload may take this object.
                }
            return (overloads.Last(), Argument(overloads.Last(), json));
        }

        object Argument(Callee callee, object json) => callee.Mode switch
        {
            Mode.Object => references.Bind(json, callee.ObjectType, $"{path}.argument"),
            Mode.Int => Shape.Bind<int>(json, $"{path}.argument"),
            Mode.Float => Shape.Bind<float>(json, $"{path}.argument"),
            Mode.String => Shape.Bind<string>(json, $"{path}.argument"),
            Mode.Bool => Shape.Bind<bool>(json, $"{path}.argument"),
            _ => (object)null,
        };

        T Optional<T>(string key) => given.Get(key) == null ? default : Shape.Bind<T>(given[key], $"{path}.{key}");
    }
}
