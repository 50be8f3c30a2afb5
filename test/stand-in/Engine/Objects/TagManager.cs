using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace StandIn
{
    [Native(78, Version = 2)]
    sealed class TagManager : UnityEngine.Object
    {
        public const string Untagged = "Untagged";

        static readonly string[] BuiltInTags =
            { Untagged, "Respawn", "Finish", "EditorOnly", "MainCamera", "Player", "GameController" };

        [Saved("tags")] internal List<string> _tags = new();
        [Saved("layers")] internal string[] _layers =
            { "Default", "TransparentFX", "Ignore Raycast", "", "Water", "UI" };

        [Saved("m_SortingLayers")] internal SortingEntry[] _sortingLayers = { new() { Name = "Default" } };

        static TagManager current;

        [BuiltInValue]
        internal sealed class SortingEntry
        {
            [Saved("name")] public string Name = "";
            [Saved("uniqueID")] public uint Id;
            [Saved("locked")] public bool IsLocked;
        }

        TagManager() => AfterWrite();

        public static TagManager Current => current ? current : current = SettingsAsset.Load<TagManager>();

        public string[] AllTags => BuiltInTags.Concat(_tags).ToArray();

        public bool HasTag(string tag) => Array.IndexOf(BuiltInTags, tag) >= 0 || _tags.Contains(tag);

        public static string Defined(string tag) =>
            Current.HasTag(tag) ? tag : throw new UnityException($"Tag: {tag} is not defined.");

        internal override void AfterWrite() =>
            _layers = Enumerable.Range(0, 32).Select(layer => _layers.ElementAtOrDefault(layer) ?? "").ToArray();
    }
}

namespace UnityEngine
{
    [BuiltInValue(Version = 2)]
    public struct LayerMask
    {
        [Saved("m_Bits")] uint _bits;

        public int value { get => (int)_bits; set => _bits = (uint)value; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new() { value = intVal };

        public static string LayerToName(int layer)
        {
            MainThread.Check();
            return TagManager.Current._layers.ElementAtOrDefault(layer) ?? "";
        }

        public static int NameToLayer(string layerName)
        {
            MainThread.Check();
            return layerName == "" ? -1 : Array.IndexOf(TagManager.Current._layers, layerName);
        }

        public static int GetMask(params string[] layerNames) =>
            layerNames.Select(NameToLayer).Where(layer => layer >= 0).Aggregate(0, (mask, layer) => mask | 1 << layer);
    }
}
