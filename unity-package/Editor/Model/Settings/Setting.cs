using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>One value of an importer or of the project, reached through the C# API that Unity obeys.</summary>
    sealed class Setting
    {
        static readonly Regex Secret = new Regex("Pass$|[Pp]ass(word|code)");

        /// <summary>A group, such as a platform, comes first: "Android.maxTextureSize".</summary>
        public string Name;

        public Type Type;
        public Func<object> Get;
        public Action<object> Set;

        /// <summary>Turns JSON into a value or refuses it, where the type alone does not say how.</summary>
        public Func<object, object> Bind;

        /// <summary>Lower ones are set first, because they change what others mean.</summary>
        public int Turn;

        /// <summary>Whether inspect_object shows it without being asked.</summary>
        public Func<bool> IsListed = () => true;

        public string Group => Name.Contains('.') ? Name[..Name.IndexOf('.')] : null;

        public static Setting Of<T>(string name, Func<T> get, Action<T> set, Func<object, T> bind = null) => new Setting
        {
            Name = name,
            Type = typeof(T),
            Get = () => get(),
            Set = value => set((T)value),
            Bind = bind == null ? null : new Func<object, object>(json => bind(json)),
        };

        /// <summary>The static properties of a class, which may be absent with its module.</summary>
        public static IEnumerable<Setting> OfStatics(Type type, string prefix = "") => type == null
            ? Enumerable.Empty<Setting>()
            : OfMembers(type, BindingFlags.Static, () => null, _ => { }, prefix);

        /// <param name="write">Takes the changed holder back, for the many that are copies.</param>
        public static IEnumerable<Setting> OfParts<T>(Func<T> read, Action<T> write, string prefix = "") =>
            OfMembers(typeof(T), BindingFlags.Instance, () => read(), holder => write((T)holder), prefix);

        public static IEnumerable<Setting> OfMembers(Type type, BindingFlags kind, Func<object> read,
            Action<object> write, string prefix = "")
        {
            Setting Made(MemberInfo member, Type held, Func<object, object> get, Action<object, object> set) =>
                !IsCurrent(member) || !Fits(held) || Secret.IsMatch(member.Name) ? null : new Setting
                {
                    Name = prefix + member.Name,
                    Type = held,
                    Get = () => Calling(member.Name, () => get(read())),
                    Set = value => Calling(member.Name, () =>
                    {
                        var holder = read();
                        set(holder, value);
                        write(holder);
                        return null;
                    }),
                };

            var properties = type.GetProperties(BindingFlags.Public | kind)
                .Where(one => one.DeclaringType != typeof(Object) && one.GetIndexParameters().Length == 0 &&
                    IsCurrent(one.GetGetMethod()) && IsCurrent(one.GetSetMethod()))
                .Select(one => Made(one, one.PropertyType, one.GetValue, one.SetValue));
            var fields = type.IsValueType ? type.GetFields(BindingFlags.Public | kind) : Array.Empty<FieldInfo>();
            return properties.Concat(fields.Select(one => Made(one, one.FieldType, one.GetValue, one.SetValue)))
                .Where(one => one != null);
        }

        public static bool IsCurrent(MemberInfo member) =>
            member != null && !member.IsDefined(typeof(ObsoleteAttribute), false);

        public static bool Fits(Type type) => type == typeof(bool) || type == typeof(string) ||
            type == typeof(string[]) || type == typeof(LayerMask) || NumberShape.Fits(type) || TupleShape.Fits(type) ||
            typeof(Object).IsAssignableFrom(type);

        public static object Calling(string name, Func<object> reflectedCall)
        {
            try
            {
                return reflectedCall();
            }
            catch (TargetInvocationException error)
            {
                throw new CommandException("invalid_param", $"'{name}' threw: {error.InnerException?.Message}");
            }
        }

        /// <summary>As the JSON parser would give it, so that it can be compared and patched.</summary>
        public static object ToJson(object value) => JsonReader.Parse(JsonWriter.Write(
            value is Object reference ? References.To(reference) : PlainValues.ToJson(value)));

        public object Read() => ToJson(Get());

        public object Bound(object json, Object holder) =>
            Bind != null ? Bind(json)
            : typeof(Object).IsAssignableFrom(Type) ? new ReferenceValues(holder).Bind(json, Type, Name)
            : PlainValues.Bind(Type, json, Get(), Name);
    }
}
