using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    [Command("find_api", "C# signatures and obsolescence of types and members in this Editor and project.",
        UsesCode = CodeUse.WhenMet, Example = "{\"name\":\"Rigidbody.AddForce\"}")]
    sealed class FindApi : Query<FindApi.Params>
    {
        const int MostNameChars = 300;
        const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;

        public sealed class Params : CodeParams
        {
            [Param("A type, Type.Member, member, namespace, or part of a type's name.", Required = true)]
            public string name = null;

            [Param("List a type's inherited members too.")] public bool inherited = false;
            [Param(Min = 1)] public int limit = 100;
            [Param("The 'next' of the previous page.", Min = 0)] public int cursor = 0;
        }

        protected override object Read(Params p, TaskContext task)
        {
            if (p.name.Length > MostNameChars || Bare(p.name) == "")
                throw new CommandException("invalid_param", "'name' must be one name, such as Rigidbody.AddForce.");
            var (owner, found) = Find(Bare(p.name), p.inherited);
            var all = found.ToList();
            var page = new Page<MemberInfo>(all.Skip(p.cursor), member => Describe(member, owner),
                task.MaxReplyBytes, p.limit);
            return new JsonObject()
                .With("type", owner == null ? null : Describe(owner, null))
                .With("total", all.Count)
                .With("matches", page.Items)
                .With("next", page.Next == null ? (int?)null : p.cursor + page.Items.Count);
        }

        // People paste "List<T>.Add()" and "Outer+Inner".
        static string Bare(string name) =>
            Regex.Replace(name, @"global::|\(.*|<.*?>+|`\d+|\s", "").Replace('+', '.').Trim('.');

        static (Type owner, IEnumerable<MemberInfo> found) Find(string name, bool inherited)
        {
            var types = ApiTypes.Named(name);
            var dot = name.LastIndexOf('.');
            var owners = dot < 0 ? Type.EmptyTypes : ApiTypes.Named(name.Substring(0, dot));
            var last = name.Substring(dot + 1);
            foreach (var type in types.Concat(owners)) ProjectCode.Note(type);
            // "Camera.renderingPath" is a member even if a nested type differs from it only in letter case.
            var members = owners.SelectMany(type => MembersNamed(type, last)).Distinct().ToList();
            if (members.Any(member => !(member is Type))) return (owners.Length == 1 ? owners[0] : null, members);
            if (types.Length == 1) return (types[0], MembersOf(types[0], inherited));
            if (types.Length > 1) return (null, types);

            // A search goes through all loaded code.
            ProjectCode.Note();
            var found = TypesWhere(type => name.Equals(type.Namespace, AnyCase) && !type.IsNested).ToList();
            if (found.Count == 0 && owners.Length > 0) throw NoMember(owners, last);
            if (found.Count == 0 && dot < 0)
                found = TypesWhere(_ => true).SelectMany(type => ApiTypes.Members((Type)type, name))
                    .Concat(TypesWhere(type => type.Name.IndexOf(name, AnyCase) >= 0))
                    .Distinct()
                    .ToList();
            return found.Count > 0 ? (null, found) : throw NoType(name);
        }

        static IEnumerable<MemberInfo> TypesWhere(Func<Type, bool> matches) =>
            ApiTypes.InOrder(ApiTypes.All().Select(entry => entry.type).Where(matches));

        static IEnumerable<MemberInfo> MembersOf(Type type, bool inherited) => ApiTypes.Lineage(type)
            .TakeWhile(level => level == type || inherited && level != typeof(object) && !type.IsEnum)
            .SelectMany(level => ApiTypes.Members(level)
                .Where(member => level == type || !(member is ConstructorInfo))
                .OrderBy(member => type.IsEnum ? "" : member.Name, StringComparer.OrdinalIgnoreCase));

        static IEnumerable<MemberInfo> MembersNamed(Type type, string name) => name == Signatures.BareName(type)
            ? ApiTypes.Members(type, ConstructorInfo.ConstructorName)
            : ApiTypes.Lineage(type).SelectMany(level => ApiTypes.Members(level, name))
                .Concat(ApiTypes.Extensions(type, name));

        static JsonObject Describe(MemberInfo member, Type owner)
        {
            try
            {
                var obsolete = member.GetCustomAttribute<ObsoleteAttribute>(false);
                var isOwn = member is Type || member.DeclaringType == owner;
                return new JsonObject { ["signature"] = Signatures.Of(member) }
                    .With("in", isOwn ? null : Signatures.FullName(member.DeclaringType))
                    .With("assembly", owner == null ? (member as Type)?.Assembly.ShortName() : null)
                    .With(obsolete?.IsError == true ? "removed" : "obsolete",
                        obsolete == null ? null : Bounded.Text(obsolete.Message ?? "", 300));
            }
            catch (Exception error) when (ApiTypes.IsUnloadable(error))
            {
                return new JsonObject { ["signature"] = member.Name, ["unusable"] = Bounded.Text(error.Message, 200) };
            }
        }

        static CommandException NoMember(Type[] owners, string name)
        {
            var names = owners.SelectMany(type => MembersOf(type, true)).Select(member => member.Name);
            return new CommandException("not_found", $"{Signatures.FullName(owners[0])} has no member '{name}'." +
                $"{NearNames.Hint(name, names)} Ask for the type alone to list its members.");
        }

        static CommandException NoType(string name)
        {
            var names = TypesWhere(_ => true).Cast<Type>().Select(Signatures.BareName).ToList();
            var hint = Enumerable.Reverse(name.Split('.')).Take(2).Select(part => NearNames.Hint(part, names))
                .FirstOrDefault(near => near != "");
            return new CommandException("not_found",
                $"Nothing that a script can use is named '{name}'.{hint} New code is known only after refresh_assets.");
        }
    }
}
