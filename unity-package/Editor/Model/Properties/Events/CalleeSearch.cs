using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Mode = UnityEngine.Events.PersistentListenerMode;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Chooses the part of a target and the overload that a method's name means, or says why not.</summary>
    sealed class CalleeSearch
    {
        const int MostListed = 12;

        readonly List<Object> parts;
        readonly List<(Object part, MethodInfo method)> named;
        readonly Type[] passed;
        readonly string name, path;

        /// <param name="parts">The objects that may have the method, such as a GameObject and its components.</param>
        public CalleeSearch(List<Object> parts, string name, Type[] passed, string path)
        {
            (this.parts, this.name, this.passed, this.path) = (parts, name, passed, path);
            var all = parts.SelectMany(part => Callee.MethodsOf(part).Select(method => (part, method))).ToList();
            named = all.FindAll(one => IsNamed(one.method, StringComparison.Ordinal));
            if (named.Count == 0) named = all.FindAll(one => IsNamed(one.method, StringComparison.OrdinalIgnoreCase));
            foreach (var part in named.Count == 0 ? parts : named.Select(one => one.part)) ProjectCode.Note(part.GetType());
        }

        /// <param name="mayWiden">Whether a component that lacks the name stands for its whole GameObject.</param>
        public static CalleeSearch From(Object target, bool mayWiden, Func<Object, CalleeSearch> search)
        {
            var near = search(target);
            return mayWiden && near.named.Count == 0 && target is Component part ? search(part.gameObject) : near;
        }

        /// <summary>The modes that can carry a JSON value, best first.</summary>
        public static Mode[] ModesFor(object argument) => argument switch
        {
            bool _ => new[] { Mode.Bool },
            long _ => new[] { Mode.Int, Mode.Float, Mode.String, Mode.Object },
            ulong _ => new[] { Mode.Float, Mode.String, Mode.Object },
            double _ => new[] { Mode.Float, Mode.Int },
            string _ => new[] { Mode.String, Mode.Object }
                .Concat(Shape.Unquoted(argument) is var inner && !(inner is string) ? ModesFor(inner) : new Mode[0])
                .Distinct().ToArray(),
            _ => new[] { Mode.Object },
        };

        /// <summary>The overloads of one part in the first of the modes that it has, the narrowest first.</summary>
        public List<Callee> In(IEnumerable<Mode> modes)
        {
            if (named.Count == 0) throw Unknown();
            var fitting = named.GroupBy(one => one.part, one => one.method)
                .Select(part => Callee.All(part.Key, part.ToList(), passed).ToLookup(callee => callee.Mode))
                .Select(byMode => modes.Where(byMode.Contains).Take(1).SelectMany(mode => byMode[mode]).ToList())
                .Where(overloads => overloads.Count > 0).ToList();
            // Every component repeats its GameObject's name, tag and SendMessage.
            if (fitting.Exists(overloads => overloads[0].Target is GameObject))
                fitting.RemoveAll(overloads => overloads[0].Target is Component &&
                    overloads[0].Method.DeclaringType.IsAssignableFrom(typeof(Component)));
            if (fitting.Exists(overloads => overloads[0].Method.IsPublic))
                fitting.RemoveAll(overloads => !overloads[0].Method.IsPublic);
            if (fitting.Count == 0) throw Unfit();
            Targets.Single(fitting.ConvertAll(overloads => overloads[0].Target),
                $"parts of '{parts[0].name}' have '{name}'", $"'component' in '{path}', or an id as its target");
            return fitting[0].OrderByDescending(callee => Depth(callee.ObjectType)).ToList();
        }

        static int Depth(Type type) => type == null ? 0 : 1 + Depth(type.BaseType);

        bool IsNamed(MethodInfo method, StringComparison comparison) =>
            method.Name.Equals(name, comparison) || Callee.Spoken(method.Name).Equals(name, comparison);

        CommandException Unknown()
        {
            var methods = parts.SelectMany(Callee.MethodsOf)
                .Where(method => method.IsPublic && method.ReturnType == typeof(void)).ToList();
            var advice = NearNames.Hint(name, methods.Select(method => Callee.Spoken(method.Name)));
            var scripts = methods.Where(method => method.DeclaringType.Assembly != typeof(Object).Assembly)
                .OrderBy(method => method.IsSpecialName).Select(method => Callee.Spoken(method.Name)).Distinct()
                .Take(MostListed).ToList();
            if (advice == "" && scripts.Count > 0) advice = $" Its methods include {string.Join(", ", scripts)}.";
            var searched = string.Join(", ", parts.Select(part => part.GetType().Name).Distinct());
            return new CommandException("not_found",
                $"'{path}' would never be called: '{parts[0].name}' has no method or settable property '{name}' " +
                $"in {searched}.{advice}");
        }

        CommandException Unfit()
        {
            static string Listed(IEnumerable<Type> types) => string.Join(", ", types.Select(type => type.Name));
            var signatures = named.Select(one => one.method).Distinct().Take(MostListed).Select(method =>
                $"{(method.ReturnType == typeof(void) ? "" : method.ReturnType.Name + " ")}" +
                $"{method.DeclaringType.Name}.{Callee.Spoken(method.Name)}" +
                $"({Listed(method.GetParameters().Select(parameter => parameter.ParameterType))})");
            var dynamic = passed.Length == 0 ? "" : $", or else the event's own ({Listed(passed)}) with no 'argument'";
            return new CommandException("invalid_param",
                $"'{path}' would never be called: it does not fit {string.Join(" or ", signatures)}. A listener's " +
                "method returns void and takes nothing, or one int, float, string, bool or Unity object that " +
                $"'argument' gives{dynamic}. Change the argument, or add such a method to a script.");
        }
    }
}
