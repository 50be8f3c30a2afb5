using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    /// <summary>A renderer keeps the id, which is not the layer's place in the list.</summary>
    public struct SortingLayer
    {
        public int id { get; private set; }
        public string name => IDToName(id);
        public int value => GetLayerValueFromID(id);

        public static SortingLayer[] layers => Stored.Select(one => new SortingLayer { id = (int)one.Id }).ToArray();

        static TagManager.SortingEntry[] Stored => MainThread.Checked(TagManager.Current)._sortingLayers;

        public static bool IsValid(int id) => IndexOf(id) >= 0;
        public static int NameToID(string name) => (int)(Array.Find(Stored, one => one.Name == name)?.Id ?? 0);
        public static string IDToName(int id) => IsValid(id) ? Stored[IndexOf(id)].Name : "<unknown layer>";
        public static int GetLayerValueFromID(int id) => IsValid(id) ? IndexOf(id) - IndexOf(0) : 0;
        public static int GetLayerValueFromName(string name) => GetLayerValueFromID(NameToID(name));

        static int IndexOf(int id) => Array.FindIndex(Stored, one => (int)one.Id == id);
    }
}
