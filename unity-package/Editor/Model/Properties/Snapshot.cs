using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>An object's saved values at one moment, to compare it with later or to put back.</summary>
    sealed class Snapshot : IDisposable
    {
        // Most edits are of these, which cost far less to read than a serialized copy.
        static readonly Member[] OfTransform =
        {
            Member.Of<Transform, Vector3>("m_LocalPosition", t => t.localPosition, (t, to) => t.localPosition = to),
            Member.Of<Transform, Quaternion>("m_LocalRotation", t => t.localRotation, (t, to) => t.localRotation = to),
            Member.Of<Transform, Vector3>("m_LocalScale", t => t.localScale, (t, to) => t.localScale = to),
            Member.HideFlags,
        };

        static readonly Member[] OfGameObject =
        {
            Member.Of<GameObject, string>("m_Name", g => g.name, (g, to) => g.name = to),
            Member.Of<GameObject, bool>("m_IsActive", g => g.activeSelf, (g, to) => g.SetActive(to)),
            Member.Of<GameObject, string>("m_TagString", g => g.tag, (g, to) => g.tag = to),
            Member.Of<GameObject, int>("m_Layer", g => g.layer, (g, to) => g.layer = to),
            Member.Of<GameObject, int>("m_StaticEditorFlags", g => (int)GameObjectUtility.GetStaticEditorFlags(g),
                (g, to) => GameObjectUtility.SetStaticEditorFlags(g, (StaticEditorFlags)to)),
            Member.HideFlags,
        };

        readonly Member[] members;
        readonly object[] values;

        // It keeps its copy of the data until it is updated, which it never is.
        SerializedObject serialized;

        public Snapshot(Object target, bool isWhole = false)
        {
            members = target is GameObject ? OfGameObject
                : target.GetType() == typeof(Transform) ? OfTransform : Array.Empty<Member>();
            values = new object[members.Length];
            for (var index = 0; index < members.Length; index++) values[index] = members[index].Get(target);
            if (isWhole || members.Length == 0) MakeWhole(target);
        }

        /// <summary>Adds the values that a GameObject's or a Transform's own setters do not reach.</summary>
        public void MakeWhole(Object target) => serialized ??= new SerializedObject(target);

        public List<PropertyChange> ChangesIn(Object target)
        {
            var changes = new List<PropertyChange>();
            for (var index = 0; index < members.Length; index++)
                if (members[index].Get(target) is var now && !values[index].Equals(now))
                    changes.Add(new PropertyChange(members[index].Name, JsonValues.From(values[index]),
                        JsonValues.From(now)));
            if (!IsCopyOf(target)) return changes;
            using var live = new SerializedObject(target);
            changes.AddRange(Differences.Between(serialized, live)
                .Where(change => !Array.Exists(members, member => member.Name == change.name)));
            return changes;
        }

        /// <summary>Without Undo. A copy of a [SerializeReference] field would lack its contents.</summary>
        public void WriteTo(Object target)
        {
            if (IsCopyOf(target) && !Differences.MayHoldManaged(target.GetType()))
            {
                using var live = new SerializedObject(target);
                foreach (var (before, _) in Differences.UnequalFields(serialized, live).ToList())
                    live.CopyFromSerializedProperty(before);
                live.ApplyModifiedPropertiesWithoutUndo();
            }
            for (var index = 0; index < members.Length; index++)
                if (!values[index].Equals(members[index].Get(target))) members[index].Set(target, values[index]);
        }

        public void Dispose() => serialized?.Dispose();

        // A RectTransform may have taken the place of the Transform.
        bool IsCopyOf(Object target) => serialized != null && serialized.targetObject == target;

        sealed class Member
        {
            public static readonly Member HideFlags =
                Of<Object, int>("m_ObjectHideFlags", o => (int)o.hideFlags, (o, to) => o.hideFlags = (HideFlags)to);

            public string Name;
            public Func<Object, object> Get;
            public Action<Object, object> Set;

            public static Member Of<T, TValue>(string name, Func<T, TValue> get, Action<T, TValue> set)
                where T : Object =>
                new Member { Name = name, Get = o => get((T)o), Set = (o, value) => set((T)o, (TValue)value) };
        }
    }
}
