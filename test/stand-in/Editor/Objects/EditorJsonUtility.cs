using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using StandIn;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public static class EditorJsonUtility
    {
        /// <summary>Only for engine objects. A reference into a scene is written as null is.</summary>
        public static string ToJson(object obj)
        {
            var json = new StringBuilder($"{{\"{obj.GetType().Name}\":");
            Write(json, Codec.Read(Object.Required(MainThread.Checked((Object)obj), nameof(obj))));
            return json.Append('}').ToString();
        }

        public static string ToJson(object obj, bool prettyPrint) => ToJson(obj);

        public static void FromJsonOverwrite(string json, object objectToOverwrite)
        {
            var target = Object.Required((Object)objectToOverwrite, nameof(objectToOverwrite));
            Codec.Write(target, Trees.Overlay(Codec.Read(target), (Map)((Map)JsonData.Read(json)).At(0).Value));
            Lifecycle.Changed(target);
        }

        static void Write(StringBuilder json, object value)
        {
            switch (value)
            {
                case Map map:
                    json.Append('{');
                    for (var index = 0; index < map.Count; index++)
                        Write(json.Append(index > 0 ? ",\"" : "\"").Append(map.At(index).Key).Append("\":"),
                            map.At(index).Value);
                    json.Append('}');
                    break;
                case List<object> items:
                    json.Append('[');
                    for (var index = 0; index < items.Count; index++)
                        Write(json.Append(index > 0 ? "," : ""), items[index]);
                    json.Append(']');
                    break;
                case Ref reference:
                    json.Append(Addresses.Of(reference.Id) is { } at
                        ? $"{{\"fileID\":{at.FileId},\"guid\":\"{at.Guid}\",\"type\":{at.Type}}}"
                        : "{\"instanceID\":0}");
                    break;
                case string text:
                    json.Append('"').Append(text.Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("\n", "\\n"))
                        .Append('"');
                    break;
                default:
                    json.Append(Convert.ToString(value, CultureInfo.InvariantCulture));
                    break;
            }
        }
    }
}
