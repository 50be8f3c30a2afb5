using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The fields that a script writes and Unity does not save, with the items of their collections. Undo knows nothing of these.</summary>
    sealed class FieldJournal : TransactionPart
    {
        const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        readonly ConditionalWeakTable<object, HashSet<string>> seen = new ConditionalWeakTable<object, HashSet<string>>();
        readonly List<Kept> kept = new List<Kept>();
        bool hasFailed;

        /// <param name="owner">Null for a static member.</param>
        public void Keep(object owner, Type type, string member)
        {
            if (!seen.GetOrCreateValue(owner ?? type).Add(member)) return;
            var flags = Declared | (owner == null ? BindingFlags.Static : BindingFlags.Instance);
            for (; type != null; type = type.BaseType)
                if ((type.GetField(member, flags) ?? type.GetField($"<{member}>k__BackingField", flags)) is FieldInfo field &&
                    !(owner is UnityEngine.Object && CanBeSaved(field)))
                    kept.Add(new Kept(owner, field, member));
        }

        public override void RollBack()
        {
            hasFailed = true;
            // The saved fields of a running game stay as they are too.
            if (EditorApplication.isPlaying) return;
            foreach (var one in Enumerable.Reverse(kept).Where(one => one.HasChanged)) one.PutBack();
        }

        public override void Finish()
        {
            var changed = kept.Where(one => one.HasChanged).ToList();
            if (hasFailed)
                foreach (var name in changed.Select(one => one.Name).Distinct()) Transaction.NoteLeft($"{name} stays changed.");
            else
                foreach (var field in changed.Select(one => one.Field).Where(field => !field.DeclaringType.IsSerializable || !CanBeSaved(field)))
                    Transaction.NoteBlindSpot(field.IsStatic ? "static fields" : "fields that Unity does not save");
        }

        static bool CanBeSaved(FieldInfo field) => !field.IsStatic && !field.IsInitOnly && !field.IsNotSerialized &&
            (field.IsDefined(typeof(SerializeReference)) || (field.IsPublic || field.IsDefined(typeof(SerializeField))) && CanBeSaved(field.FieldType));

        static bool CanBeSaved(Type type)
        {
            if (type.IsArray) return type.GetArrayRank() == 1 && CanBeSaved(type.GetElementType());
            if (type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>)) return CanBeSaved(type.GetGenericArguments()[0]);
            var space = type.Namespace?.Split('.')[0];
            return type.IsPrimitive || type.IsEnum || type == typeof(string) || typeof(UnityEngine.Object).IsAssignableFrom(type) ||
                !type.IsSubclassOf(typeof(Delegate)) && (space == "UnityEngine" || space != "System" && type.IsSerializable);
        }

        sealed class Kept
        {
            public readonly FieldInfo Field;
            public readonly string Name;

            readonly object owner, value;
            readonly object[] items;

            public Kept(object owner, FieldInfo field, string member)
            {
                (this.owner, Field, Name) = (owner, field, $"{field.DeclaringType.Name}.{member}");
                value = field.GetValue(owner);
                items = ItemsNow();
            }

            public bool HasChanged => !Equals(value, Field.GetValue(owner)) || items != null && !items.SequenceEqual(ItemsNow());

            public void PutBack()
            {
                if (!Field.IsInitOnly || !Field.IsStatic) Field.SetValue(owner, value);
                if (items == null || items.SequenceEqual(ItemsNow())) return;
                if (value is Array array)
                {
                    if (array.Rank == 1) Array.Copy(items, array, items.Length);
                    return;
                }
                var type = value.GetType();
                var add = type.GetInterfaces().FirstOrDefault(face => face.Name == typeof(ICollection<>).Name)?.GetMethod("Add") ??
                    type.GetMethod("Enqueue") ?? type.GetMethod("Push");
                if (add == null || !(type.GetMethod("Clear", Type.EmptyTypes) is MethodInfo clear)) return;
                clear.Invoke(value, null);
                foreach (var item in add.Name == "Push" ? Enumerable.Reverse(items) : items) add.Invoke(value, new[] { item });
            }

            // Only .NET's own collections: going through any other sequence would run the project's code.
            object[] ItemsNow() => value is Array || value?.GetType().Namespace == "System.Collections.Generic"
                ? (value as IEnumerable)?.Cast<object>().ToArray()
                : null;
        }
    }
}
