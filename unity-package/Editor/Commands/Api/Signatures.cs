using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace DSH.UnityBridge
{
    /// <summary>Types and members as C# declares them. What is not marked otherwise is public.</summary>
    static class Signatures
    {
        static readonly Dictionary<Type, string> Keywords = new Dictionary<Type, string>
        {
            [typeof(void)] = "void", [typeof(object)] = "object", [typeof(string)] = "string", [typeof(bool)] = "bool",
            [typeof(char)] = "char", [typeof(byte)] = "byte", [typeof(sbyte)] = "sbyte", [typeof(short)] = "short",
            [typeof(ushort)] = "ushort", [typeof(int)] = "int", [typeof(uint)] = "uint", [typeof(long)] = "long",
            [typeof(ulong)] = "ulong", [typeof(float)] = "float", [typeof(double)] = "double",
            [typeof(decimal)] = "decimal",
        };

        static readonly Dictionary<string, string> Operators = new Dictionary<string, string>
        {
            ["op_Addition"] = "+", ["op_Subtraction"] = "-", ["op_UnaryNegation"] = "-", ["op_Multiply"] = "*",
            ["op_Division"] = "/", ["op_Modulus"] = "%", ["op_Equality"] = "==", ["op_Inequality"] = "!=",
            ["op_LessThan"] = "<", ["op_GreaterThan"] = ">", ["op_LessThanOrEqual"] = "<=", ["op_LogicalNot"] = "!",
            ["op_GreaterThanOrEqual"] = ">=", ["op_BitwiseAnd"] = "&", ["op_BitwiseOr"] = "|", ["op_ExclusiveOr"] = "^",
            ["op_UnaryPlus"] = "+", ["op_Increment"] = "++", ["op_Decrement"] = "--", ["op_OnesComplement"] = "~",
            ["op_LeftShift"] = "<<", ["op_RightShift"] = ">>", ["op_True"] = "true", ["op_False"] = "false",
        };

        public static string BareName(Type type) => type.Name.Split('`')[0];

        public static string FullName(Type type) =>
            (type.Namespace == null ? "" : type.Namespace + ".") + Name(type, type.GetGenericArguments());

        public static string Of(MemberInfo member) => member switch
        {
            Type type => AccessOf(type) + OfType(type),
            ConstructorInfo made => $"{Modifiers(made)}{BareName(made.DeclaringType)}({List(made.GetParameters())})",
            MethodInfo method => OfMethod(method),
            PropertyInfo property => OfProperty(property),
            EventInfo notice => $"{Modifiers(notice.AddMethod)}event {Name(notice.EventHandlerType)} {notice.Name}",
            _ => OfField((FieldInfo)member),
        };

        static string OfType(Type type)
        {
            if (type.BaseType == typeof(MulticastDelegate) && type.GetMethod("Invoke") is MethodInfo call)
                return $"delegate {Name(call.ReturnType)} {FullName(type)}({List(call.GetParameters())})";
            if (type.IsEnum)
                return $"{(type.IsDefined(typeof(FlagsAttribute)) ? "[Flags] " : "")}enum {FullName(type)}";
            var kind = type.IsInterface ? "interface"
                : type.IsValueType ? "struct"
                : type.IsAbstract ? type.IsSealed ? "static class" : "abstract class"
                : type.IsSealed ? "sealed class" : "class";
            var bases = type.GetInterfaces().Except(type.BaseType?.GetInterfaces() ?? Type.EmptyTypes)
                .Prepend(type.BaseType)
                .Where(other => other != null && other != typeof(object) && other != typeof(ValueType))
                .Where(other => (other.IsGenericType ? other.GetGenericTypeDefinition() : other).IsVisible || ApiTypes.IsOwn(other))
                .ToArray();
            return $"{kind} {FullName(type)}{(bases.Length == 0 ? "" : " : " + Names(bases))}";
        }

        static string OfMethod(MethodInfo method)
        {
            var returned = Name(method.ReturnType);
            var head = method.Name == "op_Implicit" ? $"implicit operator {returned}"
                : method.Name == "op_Explicit" ? $"explicit operator {returned}"
                : Operators.TryGetValue(method.Name, out var sign) ? $"{returned} operator {sign}"
                : $"{returned} {method.Name}";
            if (method.IsGenericMethod) head += $"<{Names(method.GetGenericArguments())}>";
            var extends = method.IsDefined(typeof(ExtensionAttribute), false) ? "this " : "";
            return $"{Modifiers(method)}{head}({extends}{List(method.GetParameters())})" +
                string.Concat(method.GetGenericArguments().Select(Constraints));
        }

        static string OfProperty(PropertyInfo property)
        {
            var main = property.GetAccessors(true).OrderBy(accessor => !accessor.IsPublic).First(ApiTypes.IsOpen);
            string Accessor(MethodInfo accessor, string word) =>
                !ApiTypes.IsOpen(accessor) ? "" : AccessOf(accessor) == AccessOf(main) ? word : AccessOf(accessor) + word;
            var indexes = property.GetIndexParameters();
            var name = indexes.Length == 0 ? property.Name : $"this[{List(indexes)}]";
            return $"{Modifiers(main)}{Name(property.PropertyType)} {name} " +
                $"{{ {Accessor(property.GetMethod, "get; ")}{Accessor(property.SetMethod, "set; ")}}}";
        }

        static string OfField(FieldInfo field)
        {
            var value = field.IsLiteral ? " = " + Literal(field.GetRawConstantValue(), null) : "";
            if (field.DeclaringType.IsEnum) return field.Name + value;
            var kind = field.IsLiteral ? "const "
                : (field.IsStatic ? "static " : "") + (field.IsInitOnly ? "readonly " : "");
            return $"{Access((int)field.Attributes)}{kind}{Name(field.FieldType)} {field.Name}{value}";
        }

        static string Modifiers(MethodBase method) => AccessOf(method) + (
            method.IsStatic ? "static "
            : method.DeclaringType.IsInterface || !method.IsVirtual || method.IsFinal ? ""
            : method.IsAbstract ? "abstract "
            : method.Attributes.HasFlag(MethodAttributes.NewSlot) ? "virtual " : "override ");

        static string AccessOf(Type type) => type.IsPublic || type.IsNestedPublic ? ""
            : type.IsNestedPrivate ? "private "
            : type.IsNestedFamily || type.IsNestedFamORAssem ? "protected " : "internal ";

        static string AccessOf(MethodBase method) => Access((int)method.Attributes);

        // Fields and methods have the same flags for it.
        static string Access(int attributes) => ((MethodAttributes)attributes & MethodAttributes.MemberAccessMask) switch
        {
            MethodAttributes.Public => "",
            MethodAttributes.Private => "private ",
            MethodAttributes.Assembly => "internal ",
            _ => "protected ",
        };

        static string Constraints(Type parameter)
        {
            if (!parameter.IsGenericParameter) return "";
            var flags = parameter.GenericParameterAttributes;
            var isStruct = flags.HasFlag(GenericParameterAttributes.NotNullableValueTypeConstraint);
            var all = parameter.GetGenericParameterConstraints().Where(type => type != typeof(ValueType)).Select(Name);
            if (isStruct) all = all.Prepend("struct");
            else if (flags.HasFlag(GenericParameterAttributes.DefaultConstructorConstraint)) all = all.Append("new()");
            if (flags.HasFlag(GenericParameterAttributes.ReferenceTypeConstraint)) all = all.Prepend("class");
            return all.Any() ? $" where {parameter.Name} : {string.Join(", ", all)}" : "";
        }

        static string List(ParameterInfo[] parameters) => string.Join(", ", parameters.Select(parameter =>
        {
            var type = parameter.ParameterType;
            var way = !type.IsByRef ? parameter.IsDefined(typeof(ParamArrayAttribute)) ? "params " : ""
                : parameter.IsOut ? "out " : parameter.IsIn ? "in " : "ref ";
            var fallback = parameter.IsOptional ? " = " + Literal(parameter.RawDefaultValue, type) : "";
            return $"{way}{Name(type.IsByRef ? type.GetElementType() : type)} {parameter.Name}{fallback}";
        }));

        static string Literal(object value, Type type) => value switch
        {
            null => type != null && type.IsValueType ? "default" : "null",
            Missing _ => "default",
            DBNull _ => "default",
            _ when type != null && type.IsEnum => Enum.GetName(type, value) is string name
                ? $"{Name(type)}.{name}"
                : $"({Name(type)}){Enum.Format(type, value, "D")}",
            string text => JsonWriter.Write(Bounded.Text(text, 100)),
            char letter => $"'{letter}'",
            bool truth => truth ? "true" : "false",
            float number when !float.IsInfinity(number) => number.ToString("R", CultureInfo.InvariantCulture) + "f",
            _ => Convert.ToString(value, CultureInfo.InvariantCulture),
        };

        static string Names(IEnumerable<Type> types) => string.Join(", ", types.Select(Name));

        static string Name(Type type)
        {
            if (Keywords.TryGetValue(type, out var keyword)) return keyword;
            if (type.IsByRef) return "ref " + Name(type.GetElementType());
            if (type.IsPointer) return Name(type.GetElementType()) + "*";
            if (type.IsArray) return $"{Name(type.GetElementType())}[{new string(',', type.GetArrayRank() - 1)}]";
            if (Nullable.GetUnderlyingType(type) is Type inner) return Name(inner) + "?";
            return type.IsGenericParameter ? type.Name : Name(type, type.GetGenericArguments());
        }

        // A nested type lists its outer types' arguments before its own.
        static string Name(Type type, Type[] arguments)
        {
            var outers = type.DeclaringType?.GetGenericArguments().Length ?? 0;
            var outer = type.IsNested ? Name(type.DeclaringType, arguments.Take(outers).ToArray()) + "." : "";
            return outer + BareName(type) + (arguments.Length > outers ? $"<{Names(arguments.Skip(outers))}>" : "");
        }
    }
}
