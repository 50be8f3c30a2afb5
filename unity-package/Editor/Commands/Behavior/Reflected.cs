using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.ExceptionServices;

namespace DSH.UnityBridge
{
    /// <summary>An object of the Behavior package. A member that is missing or has changed is api_mismatch.</summary>
    readonly struct Reflected
    {
        const BindingFlags Own =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<(Type, string), MemberInfo[]> Known = new Dictionary<(Type, string), MemberInfo[]>();

        public readonly object Value;

        public Reflected(object value) => Value = value is UnityEngine.Object engine && engine == null ? null : value;

        /// <summary>A field or property. Those of null are null.</summary>
        public Reflected this[string name] => new Reflected(Get<object>(name));

        public bool Has(string name) => Value != null && Members(name).Length > 0;

        public T Get<T>(string name)
        {
            if (Value == null) return default;
            var (member, owner) = (Members(name).FirstOrDefault(), Value);
            var found = member is FieldInfo field ? field.GetValue(owner)
                : member is PropertyInfo { CanRead: true } property ? Invoke(property.GetMethod, owner)
                : throw Mismatch(name);
            return found == null ? default : found is T typed ? typed : throw Mismatch(name);
        }

        /// <summary>Without the nulls that Unity leaves for objects whose script is missing.</summary>
        public IEnumerable<Reflected> Items(string name) => (Get<IEnumerable>(name) ?? Array.Empty<object>())
            .Cast<object>().Select(item => new Reflected(item)).Where(item => item.Value != null);

        /// <summary>Finds the setter now, so that a plan can fail before anything has changed.</summary>
        public Action Setter(string name, object value)
        {
            var call = Caller((Members(name).FirstOrDefault() as PropertyInfo)?.SetMethod, new[] { value }) ??
                throw Mismatch(name);
            return () => call();
        }

        /// <summary>The same for a method. Arguments that an older version does not take are left out.</summary>
        public Func<object> Method(string name, params object[] args)
        {
            var self = this;
            return Members(name).OfType<MethodInfo>().Where(method => !method.IsGenericMethod)
                .Select(method => self.Caller(method, args.Take(method.GetParameters().Length).ToArray()))
                .FirstOrDefault(call => call != null) ?? throw Mismatch(name);
        }

        public Func<object> GenericMethod(string name, Type argument, params object[] args)
        {
            var self = this;
            return Members(name).OfType<MethodInfo>().Where(method => method.GetGenericArguments().Length == 1)
                .Select(method => self.Caller(method.MakeGenericMethod(argument), args))
                .FirstOrDefault(call => call != null) ?? throw Mismatch(name);
        }

        Func<object> Caller(MethodInfo method, object[] args)
        {
            var (owner, parameters) = (Value, method?.GetParameters());
            if (parameters?.Length != args.Length) return null;
            if (args.Where((arg, i) => arg != null && !parameters[i].ParameterType.IsInstanceOfType(arg)).Any())
                return null;
            return () => Invoke(method, owner, args);
        }

        static object Invoke(MethodInfo method, object owner, params object[] args)
        {
            try
            {
                return method.Invoke(owner, args);
            }
            catch (TargetInvocationException wrapped) when (wrapped.InnerException != null)
            {
                ExceptionDispatchInfo.Capture(wrapped.InnerException).Throw();
                throw;
            }
        }

        MemberInfo[] Members(string name)
        {
            if (Known.TryGetValue((Value.GetType(), name), out var known)) return known;
            var members = new List<MemberInfo>();
            for (var type = Value.GetType(); type != null; type = type.BaseType)
                members.AddRange(type.GetMember(name, Own));
            return Known[(Value.GetType(), name)] = members.ToArray();
        }

        CommandException Mismatch(string name) => BehaviorPackage.Mismatch($"{Value.GetType().Name}.{name}");
    }
}
