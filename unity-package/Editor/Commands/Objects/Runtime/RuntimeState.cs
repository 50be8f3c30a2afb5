using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The part of inspect_object that shows what Unity does not save.</summary>
    sealed class RuntimeState
    {
        const int RoomForTheRest = 3000, ItemsInOverview = 10, BytesInOverview = 600, MostNames = 40;

        const string Advice = "For a runtime value marked $cut, pass its name as property, such as items.0.count. Properties in 'unread' " +
            "may have effects: a script can read them.";

        int room;
        bool hasOmitted;

        RuntimeState(int room) => this.room = room;

        /// <param name="readSaved">Gives the usual reply, within so many bytes.</param>
        public static JsonObject Inspect(InspectObject.Params p, string name, string cursor, int maxBytes, Func<int, JsonObject> readSaved)
        {
            var whole = new RuntimeState(Math.Max(maxBytes - RoomForTheRest, BytesInOverview));
            Object target;
            try
            {
                target = Targets.Part(name, p.component, p.componentIndex);
            }
            catch (CommandException error) when (error.Code == "not_found")
            {
                return (p.component == null ? whole.OfClass(name, p.property, cursor) : null) ?? readSaved(maxBytes);
            }
            var owners = (target is GameObject gameObject ? gameObject.GetComponents<Component>() : new[] { target }).Where(one => one != null).ToList();
            if (p.property != null)
                return owners.Select(owner => whole.One(References.ToSubject(owner), RuntimeMembers.Of(owner.GetType()), owner, p.property, cursor))
                    .FirstOrDefault(found => found != null) ?? readSaved(maxBytes);

            var half = new RuntimeState(whole.room / 2);
            var reply = readSaved(maxBytes - half.room);
            foreach (var entry in (reply.Get("components") as List<object>)?.Cast<JsonObject>() ?? new[] { reply })
                if ((entry == reply ? target : owners.Find(owner => Equals(ObjectIds.Of(owner), entry.Get("id")))) is Object owner) half.AddTo(entry, owner);
            return half.Explained(reply);
        }

        void AddTo(JsonObject entry, Object target)
        {
            var members = RuntimeMembers.Of(target.GetType());
            using var saved = new PropertySet(target);
            var shown = saved.Shown().Select(property => property.Path).ToHashSet();
            entry.With("runtime", Values(members.OfInstance.Where(one => !shown.Contains(one.name)), target));
            AddStatics(entry, members);
        }

        JsonObject Explained(JsonObject reply) => reply.With("omitted", hasOmitted ? $"{reply.Text("omitted")} {Advice}".TrimStart() : null);

        /// <summary>The statics of a class of the project, which need no object; null if the name is no such class's.</summary>
        JsonObject OfClass(string name, string path, string cursor)
        {
            ProjectCode.Note();
            var types = ProjectCode.Types()
                .Where(type => !type.ContainsGenericParameters && (type.Name == name || type.FullName.Replace('+', '.') == name)).ToList();
            if (types.Count == 0) return null;
            if (types.Count > 1)
                throw new CommandException("ambiguous_target",
                    $"'{name}' may be {string.Join(" or ", types.Select(type => type.FullName))}. Give one of these.");
            var (reply, members) = (new JsonObject { ["type"] = types[0].FullName }, RuntimeMembers.Of(types[0]));
            if (path != null) return One(reply, members, null, path, cursor) ?? throw Missing(path, members.Statics.Select(one => one.name));
            AddStatics(reply, members);
            return Explained(reply);
        }

        /// <summary>One member or a part of it; null if there is no such member.</summary>
        JsonObject One(JsonObject reply, RuntimeMembers members, Object owner, string path, string cursor)
        {
            var names = path.Split(new[] { '.', '[', ']', '"' }, StringSplitOptions.RemoveEmptyEntries);
            var (name, member) = (owner == null ? members.Statics : members.OfInstance.Concat(members.Statics))
                .FirstOrDefault(one => one.name == names.FirstOrDefault());
            if (member == null && members.Unread.Contains(names.FirstOrDefault()))
                throw new CommandException("invalid_param", $"The getter of '{names[0]}' may have effects, so it was not called. A script can read it.");
            if (member == null) return null;
            var value = RuntimeMembers.Read(member, owner);
            foreach (var step in names.Skip(1))
            {
                var parts = value is Object gone && gone == null ? null : RuntimeValues.PartsOf(value);
                var read = parts?.FirstOrDefault(part => part.name == step).read;
                value = read != null ? read() : throw Missing(step, parts?.Take(MostNames).Select(part => part.name));
                if (!RuntimeValues.IsSecret(name)) name = step;
            }
            return Page(reply.With("property", path), name, value, PropertyReader.Position(cursor));
        }

        JsonObject Page(JsonObject reply, string name, object value, int first)
        {
            var whole = new RuntimeValues(room, int.MaxValue).Of(name, value);
            var parts = whole is string ? null : RuntimeValues.PartsOf(value);
            var isCut = (whole is List<object> items ? items.LastOrDefault() : whole) is JsonObject last && last.ContainsKey(ValueReader.CutKey);
            if (parts == null || first == 0 && !isCut)
            {
                reply["value"] = whole;
                return reply;
            }
            var (page, left) = (new JsonObject(), room);
            foreach (var (part, read) in parts.Skip(first))
            {
                var json = new RuntimeValues(BytesInOverview, ItemsInOverview).Of(RuntimeValues.IsSecret(name) ? name : part, read());
                if ((left -= JsonWriter.ByteCount(new[] { part, json })) < 0 && page.Count > 0)
                    return reply.With("properties", page).With("next", TextValues.Print(first + page.Count));
                page[part] = json;
            }
            return reply.With("properties", page);
        }

        void AddStatics(JsonObject entry, RuntimeMembers members)
        {
            entry.With("statics", Values(members.Statics, null));
            if (members.Unread.Count == 0 || room <= 0) return;
            entry["unread"] = members.Unread.Take(MostNames).ToList<object>();
            (room, hasOmitted) = (room - JsonWriter.ByteCount(entry["unread"]), true);
        }

        JsonObject Values(IEnumerable<(string name, MemberInfo member)> members, object owner)
        {
            var (values, all) = (new JsonObject(), members.ToList());
            foreach (var (name, member) in all)
            {
                if (room <= 0)
                {
                    values[ValueReader.CutKey] = $"{all.Count - values.Count} more";
                    break;
                }
                values[name] = new RuntimeValues(Math.Min(room, BytesInOverview), ItemsInOverview).Of(name, RuntimeMembers.Read(member, owner));
                room -= JsonWriter.ByteCount(new[] { name, values[name] });
            }
            hasOmitted |= JsonWriter.Write(values).Contains(ValueReader.CutKey);
            return values.Count == 0 ? null : values;
        }

        static CommandException Missing(string name, IEnumerable<string> known) =>
            new CommandException("not_found",
                $"There is no '{name}' in it.{NearNames.Hint(name, known ?? Array.Empty<string>())} Leave out 'property' to see what there is.");
    }
}
