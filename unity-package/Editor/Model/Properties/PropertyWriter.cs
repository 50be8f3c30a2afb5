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

        /// <summary>
        /// Sets all or none, through Undo, and notes each value that then is not as asked. An asset still needs
        /// <see cref="AssetEdits.Save"/>.
        /// </summary>
        public static void Write(Object target, JsonObject values)
        {
            var references = new ReferenceValues(target);
            using var properties = Open(target, values, references);
            var (fields, setters) = Stage(properties, values, references);
            var followKeywords = target is Material material ? MaterialKeywords.Following(material, values) : null;
            var checkFields = Readback.Expecting(target, fields.Select(properties.Serialized.FindProperty), setters.Count > 0);
            properties.Serialized.ApplyModifiedProperties();
            if (setters.Count > 0 || followKeywords != null)
                Edit(target, () =>
                {
                    Run(setters.ConvertAll(one => one.assignment));
                    followKeywords?.Invoke();
                });
            foreach (var (name, assignment) in setters)
                if (assignment.NeedsField) WriteField(target, name, values[name], references);
            checkFields();
            setters.ForEach(one => one.assignment.Report());
            Readback.WarnIfDriven(target);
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

        static (List<string> fields, List<(string name, Assignment assignment)> setters) Stage(
            PropertySet properties, JsonObject values, ReferenceValues references)
        {
            var writer = new ValueWriter(references);
            var (fields, setters) = (new List<string>(), new List<(string, Assignment)>());
            foreach (var value in values.OrderByDescending(IsShader))
            {
                var property = properties.Get(value.Key, mayAppend: true);
                if (ValueReader.IsCut(value.Value) || ValueReader.IsMissing(value.Value)) continue;
                if (Assigning(properties, property, value.Value, references) is Assignment assignment)
                {
                    // A derived field that is written back as it was read must not undo a change to its sources.
                    if (!value.Key.StartsWith("m_", StringComparison.Ordinal) || !assignment.Holds)
                        setters.Add((value.Key, assignment));
                    continue;
                }
                writer.Write(property.Serialized, value.Value);
                fields.Add(property.Serialized.propertyPath);
            }
            writer.Events.Finish();
            return (fields, setters);
        }

        /// <summary>Null where the field is written: it may take more, such as an enum's labels.</summary>
        static Assignment Assigning(PropertySet properties, Property property, object json, ReferenceValues references)
        {
            if (property.Serialized != null && property.Accessor?.Set == null) return null;
            try
            {
                return new Assignment(properties.Serialized.targetObject, property, json, references);
            }
            catch (CommandException) when (property.Serialized != null)
            {
                return null;
            }
        }

        // One value may have been limited by another that came later, as a Slider's value is by its maxValue.
        static void Run(List<Assignment> assignments)
        {
            assignments.ForEach(one => one.Run());
            if (assignments.Take(assignments.Count - 1).All(one => one.Holds)) return;
            foreach (var unmet in assignments.Where(one => !one.Holds)) unmet.Run();
        }

        static void WriteField(Object target, string name, object json, ReferenceValues references)
        {
            Undo.FlushUndoRecordObjects();
            using var owner = new SerializedObject(target);
            new ValueWriter(references).Write(PropertyPaths.Find(owner, name), json);
            owner.ApplyModifiedProperties();
        }
    }
}
