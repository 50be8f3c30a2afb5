using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>An array or a List.</summary>
    sealed class ListShape : Shape
    {
        readonly Type type, itemType;

        public ListShape(Type type, Type itemType) => (this.type, this.itemType) = (type, itemType);

        public override object Bind(object json, string path)
        {
            if (!(Unquoted(json) is List<object> items)) throw Mismatch(json, path, "an array");
            var shape = Of(itemType);
            var array = Array.CreateInstance(itemType, items.Count);
            for (var i = 0; i < items.Count; i++) array.SetValue(shape.Bind(items[i], $"{path}[{i}]"), i);
            return type.IsArray ? array : Activator.CreateInstance(type, array);
        }

        public override JsonObject Schema() => OfType("array").With("items", Of(itemType).Schema());
    }
}
