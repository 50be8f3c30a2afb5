using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using StandIn;
using UnityEditor.Profiling;
using UnityEngine.Profiling;

namespace UnityEditorInternal
{
    public static class ProfilerDriver
    {
        public static bool enabled { get => MainThread.Checked(Sampler.IsEnabled); set => Sampler.IsEnabled = MainThread.Checked(value); }
        public static bool profileEditor { get => Sampler.ProfilesEditor; set => Sampler.ProfilesEditor = value; }
        public static int firstFrameIndex => Sampler.First;
        public static int lastFrameIndex => Sampler.First < 0 ? -1 : Sampler.Last;

        public static void ClearAllFrames() => Sampler.Clear();
        public static bool IsAreaEnabled(ProfilerArea area) => area != ProfilerArea.CPU || Sampler.HasCpuArea;
        public static void SetAreaEnabled(ProfilerArea area, bool enabled) => Sampler.HasCpuArea = area == ProfilerArea.CPU ? enabled : Sampler.HasCpuArea;

        public static HierarchyFrameDataView GetHierarchyFrameDataView(
            int frameIndex, int threadIndex, HierarchyFrameDataView.ViewModes viewMode, int sortColumn, bool sortAscending) =>
            new(threadIndex == 0 ? Sampler.Frame(frameIndex) : null, viewMode.HasFlag(HierarchyFrameDataView.ViewModes.MergeSamplesWithTheSameName));

        // The switches are native, so a reload leaves them as they are.
        internal static void Save(System.IO.BinaryWriter state) =>
            state.Write(new[] { enabled, profileEditor, Sampler.HasCpuArea }.Select(Convert.ToByte).ToArray());

        internal static void Restore(System.IO.BinaryReader state) =>
            (Sampler.IsEnabled, profileEditor, Sampler.HasCpuArea) = (state.ReadBoolean(), state.ReadBoolean(), state.ReadBoolean());
    }
}

namespace UnityEditor.Profiling
{
    /// <summary>Bytes are totals, and what a sample allocates itself is its child GC.Alloc.</summary>
    public class HierarchyFrameDataView : IDisposable
    {
        [Flags]
        public enum ViewModes { Default = 0, MergeSamplesWithTheSameName = 1, HideEditorOnlySamples = 2 }

        public const int columnDontSort = -1, columnName = 0, columnCalls = 3, columnGcMemory = 4, columnTotalTime = 5, columnSelfTime = 6;

        sealed class Item
        {
            public readonly List<int> Children = new();
            public string Name;
            public double Ms, Bytes, Calls;
        }

        List<Item> items;

        internal HierarchyFrameDataView(Sample[] samples, bool merges)
        {
            if (samples == null) return;
            items = new();
            var ids = new int[samples.Length];
            for (var index = 0; index < samples.Length; index++)
            {
                var sample = samples[index];
                var item = items[ids[index] = Child(sample.Parent < 0 ? null : items[ids[sample.Parent]], sample.Name, merges)];
                (item.Ms, item.Bytes, item.Calls) = (item.Ms + sample.Ticks * 1000.0 / Stopwatch.Frequency, item.Bytes + sample.Bytes, item.Calls + 1);
            }
            foreach (var item in items.ToArray())
                if (item.Bytes - item.Children.Sum(child => items[child].Bytes) is > 0 and var own) items[Child(item, "GC.Alloc", false)].Bytes = own;
        }

        public bool valid => items != null;

        /// <summary>The whole frame, with the Editor's work and its rest.</summary>
        public float frameTimeMs => (float)At(0).Ms;

        public int GetRootItemID() => 0;
        public string GetItemName(int id) => At(id).Name;
        public bool HasItemChildren(int id) => At(id).Children.Count > 0;
        public float GetItemColumnDataAsFloat(int id, int column) => (float)GetItemColumnDataAsDouble(id, column);
        public void Dispose() => items = null;

        public void GetItemChildren(int id, List<int> outChildren)
        {
            outChildren.Clear();
            outChildren.AddRange(At(id).Children);
        }

        public double GetItemColumnDataAsDouble(int id, int column) => column switch
        {
            columnCalls => At(id).Calls,
            columnGcMemory => At(id).Bytes,
            columnTotalTime => At(id).Ms,
            columnSelfTime => At(id).Ms - At(id).Children.Sum(child => At(child).Ms),
            _ => throw new ArgumentOutOfRangeException(nameof(column)),
        };

        Item At(int id) => (items ?? throw new InvalidOperationException("The frame data view is not valid."))[id];

        int Child(Item parent, string name, bool merges)
        {
            if (merges && parent?.Children.Find(child => items[child].Name == name) is > 0 and var same) return same;
            parent?.Children.Add(items.Count);
            items.Add(new() { Name = name });
            return items.Count - 1;
        }
    }
}
