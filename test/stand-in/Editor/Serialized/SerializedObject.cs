using System;
using System.Linq;
using System.Runtime.CompilerServices;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    /// <summary>
    /// A copy of one object's data, which goes stale until Update and is written back whole by Apply.
    /// </summary>
    public class SerializedObject : IDisposable
    {
        [BuiltInValue]
        sealed class ComponentPair
        {
            [Saved("component")] public Component Component;
        }

        readonly Object target;
        readonly Slot root;
        Map data, links;

        internal readonly Member[] Fields;
        internal bool IsModified;

        public SerializedObject(Object obj)
        {
            MainThread.Check("InternalCreate");
            target = obj ? obj : throw new ArgumentException("Object at index 0 is null");
            root = new(this, Shape.OfRecord(obj.GetType()));
            var linkFields =
                LinksOf(obj).Select(link => new Member { Name = link.Name, Shape = link.Shape, IsHidden = true });
            Fields = root.Shape.Members.Select(WithScriptType).Concat(linkFields).ToArray();
            Update();
        }

        public Object targetObject => Checked().target;
        public Object[] targetObjects => new[] { targetObject };
        public bool isEditingMultipleObjects => false;
        public bool hasModifiedProperties => Checked().IsModified;

        internal Map Data => Checked().data;

        public SerializedProperty GetIterator() => new(Checked().root);
        public SerializedProperty FindProperty(string propertyPath) => GetIterator().FindPropertyRelative(propertyPath);
        public void Dispose() => data = null;

        public void Update()
        {
            MainThread.Check();
            if (!IsTargetAlive()) return;
            (data, links, IsModified) = (Codec.Read(target), new(), false);
            foreach (var (name, shape, value) in LinksOf(target))
            {
                links[name] = new Codec(null).Save(value, shape);
                data[name] = Trees.Copy(links[name]);
            }
            if (data["m_Script"] is Ref script) links["m_Script"] = script;
        }

        public bool UpdateIfRequiredOrScript()
        {
            Update();
            return true;
        }

        public void CopyFromSerializedProperty(SerializedProperty prop) =>
            FindProperty(prop.propertyPath).Slot.Value = Trees.Copy(prop.Slot.Value);

        public bool ApplyModifiedProperties() => Apply(withUndo: true);
        public bool ApplyModifiedPropertiesWithoutUndo() => Apply(withUndo: false);

        bool Apply(bool withUndo)
        {
            if (!hasModifiedProperties || !IsTargetAlive()) return false;
            var fields = (Map)Trees.Copy(data);
            foreach (var (name, value) in links)
            {
                if (!Trees.Same(value, data[name])) throw new NotSupportedException($"The stand-in cannot set {name}.");
                if (name != "m_Script") fields.Remove(name);
            }
            if (withUndo) Undo.RecordObject(target, $"Modified Property in {target.name}");
            Codec.Write(target, fields);
            Lifecycle.Changed(target);
            if (withUndo) UndoHistory.Current.Flush();
            EditorUtility.SetDirty(target);
            PrefabOverrides.Record(target);
            IsModified = false;
            return true;
        }

        bool IsTargetAlive()
        {
            if (!target) Debug.LogError("SerializedObject target has been destroyed.");
            return target;
        }

        SerializedObject Checked([CallerMemberName] string member = null)
        {
            MainThread.Check(member);
            return data != null ? this : throw new NullReferenceException("SerializedObject has been Disposed.");
        }

        static Member WithScriptType(Member member) => member.Name == "m_Script" && member.Shape.LinkType != null
            ? new() { Name = member.Name, Shape = Shape.OfField(typeof(MonoScript)) }
            : member;

        /// <summary>The hierarchy's links, which can be read here but not written.</summary>
        static (string Name, Shape Shape, object Value)[] LinksOf(Object target)
        {
            static (string, Shape, object) Of<T>(string name, T value) => (name, Shape.OfField(typeof(T)), value);
            return target switch
            {
                GameObject whole => new[]
                {
                    Of("m_Component", whole.components.ConvertAll(one => new ComponentPair { Component = one })),
                },
                Transform place => new[]
                {
                    Of("m_GameObject", place.owner),
                    Of("m_Children", place.Cast<Transform>().ToList()),
                    Of("m_Father", place.father),
                },
                Component part => new[] { Of("m_GameObject", part.owner) },
                _ => new (string, Shape, object)[0],
            };
        }
    }
}
