using System;
using System.Linq;
using System.Reflection;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The JSON arguments of one run of a script.</summary>
    public sealed class ScriptArgs
    {
        readonly JsonObject given;

        internal ScriptArgs(JsonObject given) => this.given = given ?? new JsonObject();

        /// <summary>As JSON has it: null, bool, string, long, double, a list or a JsonObject.</summary>
        public object this[string name] => given.Get(name);

        public T Get<T>(string name) => (T)Bind(name, typeof(T));

        public T Get<T>(string name, T fallback) => this[name] == null ? fallback : Get<T>(name);

        internal object[] For(MethodInfo run)
        {
            var parameters = run.GetParameters();
            var names = parameters.Select(parameter => parameter.Name).ToArray();
            var unknown = given.Keys.Except(names).FirstOrDefault();
            if (unknown != null && parameters.All(parameter => parameter.ParameterType != typeof(ScriptArgs)))
                throw new CommandException("invalid_param",
                    $"The script takes no argument '{unknown}'.{NearNames.Hint(unknown, names)} " +
                    $"Give Run a parameter of that name or, in statements, read args.Get<T>(\"{unknown}\").");
            return parameters.Select(ValueOf).ToArray();
        }

        object ValueOf(ParameterInfo parameter)
        {
            if (parameter.ParameterType == typeof(ScriptArgs)) return this;
            return this[parameter.Name] == null && parameter.IsOptional
                ? Type.Missing
                : Bind(parameter.Name, parameter.ParameterType);
        }

        object Bind(string name, Type type)
        {
            var path = "args." + name;
            if (!given.TryGetValue(name, out var json))
                throw new CommandException("missing_param",
                    $"'{path}' is required by the script.{NearNames.Hint(name, given.Keys)}");
            if (json == null && (!type.IsValueType || Nullable.GetUnderlyingType(type) != null)) return null;
            if (typeof(Object).IsAssignableFrom(type)) return Targets.Any(Shape.Bind<string>(json, path), type);
            try
            {
                return Shape.Of(type).Bind(json, path);
            }
            catch (NotSupportedException error)
            {
                throw new CommandException("invalid_param", $"'{path}': {error.Message}");
            }
        }
    }
}
