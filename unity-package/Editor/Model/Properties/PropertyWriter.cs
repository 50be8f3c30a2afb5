using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Sets properties by name: <see cref="Check"/> in a plan, <see cref="Write"/> in its change.</summary>
    static class PropertyWriter
    {
        /// <summary>Throws what <see cref="Write"/> would, and changes nothing.</summary>
        public static void Check(Object target, JsonObject values, ReferenceValues references = null)
        {
            references ??= new ReferenceValues(target);
            using (var properties = Open(target, values, references)) Stage(properties, values, references);
        }

        /// <summary>Sets all or none, through Undo. An asset still needs <see cref="AssetEdits.Save"/>.</summary>
        public static void Write(Object target, JsonObject values)
        {
            var references = new ReferenceValues(target);
            using (var properties = Open(target, values, references))
            {
                var setters = Stage(properties, values, references);
                if (target is Material material) setters.Add(MaterialKeywords.Following(material, values));
                properties.Serialized.ApplyModifiedProperties();
                if (setters.Count > 0) Edit(target, () => setters.ForEach(set => set()));
            }
        }

        /// <summary>Makes a change through the C# API count for Undo, for prefab overrides and for saving.</summary>
        public static void Edit(Object target, Action change)
        {
            Undo.RecordObject(target, Undo.GetCurrentGroupName());
            change();
            if (PrefabUtility.IsPartOfPrefabInstance(target))
                PrefabUtility.RecordPrefabInstancePropertyModifications(target);
            if (EditorUtility.IsPersistent(target)) EditorUtility.SetDirty(target);
        }

        static bool IsShader(KeyValuePair<string, object> value) => PropertyNames.Key(value.Key) == "shader";

        static PropertySet Open(Object target, JsonObject values, ReferenceValues references)
        {
            var shader = target is Material ? values.FirstOrDefault(IsShader).Value : null;
            return new PropertySet(target, (Shader)references.Bind(shader, typeof(Shader), "shader"));
        }

        static List<Action> Stage(PropertySet properties, JsonObject values, ReferenceValues references)
        {
            var (writer, setters) = (new ValueWriter(references), new List<Action>());
            foreach (var value in values.OrderByDescending(IsShader))
            {
                var property = properties.Get(value.Key, mayAppend: true);
                if (property.Serialized != null) writer.Write(property.Serialized, value.Value);
                else setters.Add(Setter(property, value.Value, references));
            }
            writer.Events.Finish();
            return setters;
        }

        static Action Setter(Property property, object json, ReferenceValues references)
        {
            var accessor = property.Accessor;
            if (property.Member != null) json = new JsonObject { [property.Member] = json };
            object Bound() => accessor.Checked(typeof(Object).IsAssignableFrom(accessor.Type)
                ? references.Bind(json, accessor.Type, accessor.Name)
                : PlainValues.Bind(accessor.Type, json, accessor.Get(), accessor.Name));
            var value = Bound();
            // A partial value is completed again, from what the setters before it have left.
            return () => accessor.Set(TupleShape.Fits(accessor.Type) ? Bound() : value);
        }
    }
}
