using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor.Profiling;
using UnityEditorInternal;
using UnityEngine.Profiling;

namespace DSH.UnityBridge
{
    /// <summary>Samples whose names tell which frame of the run a frame of the profiler is. The two count apart.</summary>
    static class FrameStamps
    {
        static readonly string[] Names = Enumerable.Range(0, 512).Select(number => "DSHUnityBridge.Frame" + number).ToArray();

        public static void Stamp(int frame)
        {
            Profiler.BeginSample(Names[frame % Names.Length]);
            Profiler.EndSample();
        }

        /// <summary>The latest frame so far that has this stamp. Null if the name is no stamp.</summary>
        public static int? FrameOf(string name, int now) =>
            name.StartsWith("DSHUnityBridge.", StringComparison.Ordinal) && Array.IndexOf(Names, name) is var rest && rest >= 0
            ? now - (now - rest + Names.Length) % Names.Length
            : (int?)null;
    }

    /// <summary>What the game's main thread did in one frame, without the Editor, the bridge and idle waiting.</summary>
    sealed class ProfiledFrame
    {
        const HierarchyFrameDataView.ViewModes Modes =
            HierarchyFrameDataView.ViewModes.MergeSamplesWithTheSameName | HierarchyFrameDataView.ViewModes.HideEditorOnlySamples;

        readonly HierarchyFrameDataView view;
        readonly int now;
        int? number;

        ProfiledFrame(HierarchyFrameDataView view, int now) => (this.view, this.now) = (view, now);

        public int Number => number.Value;

        /// <summary>Each with its own time and bytes, which leave out those of the samples inside it.</summary>
        public List<(string name, double ms, double bytes, double calls)> Samples { get; } = new List<(string, double, double, double)>();

        /// <summary>Null if the profiler's frame is none of the run's.</summary>
        public static ProfiledFrame Read(int index, int now)
        {
            using var view = ProfilerDriver.GetHierarchyFrameDataView(index, 0, Modes, HierarchyFrameDataView.columnDontSort, false);
            if (view?.valid != true) return null;
            var frame = new ProfiledFrame(view, now);
            foreach (var root in frame.ChildrenOf(view.GetRootItemID()))
                if (view.GetItemName(root) is "PlayerLoop" or "RenderPlayModeViewCameras") frame.Walk(root, isRoot: true, isGames: true);
            return frame.number == null ? null : frame;
        }

        void Walk(int item, bool isRoot, bool isGames)
        {
            var name = view.GetItemName(item);
            if (FrameStamps.FrameOf(name, now) is int stamped)
            {
                number = stamped;
                return;
            }
            var children = ChildrenOf(item).Where(child => view.GetItemName(child) != "GC.Alloc").ToArray();
            var holdsStamp = !isRoot && children.Any(child => FrameStamps.FrameOf(view.GetItemName(child), now) != null);
            isGames &= !holdsStamp && name != "WaitForTargetFPS" && !name.Contains(nameof(LoopHook));
            foreach (var child in children) Walk(child, false, isGames);
            if (!isGames) return;
            var bytes = Column(item, HierarchyFrameDataView.columnGcMemory) - children.Sum(child => Column(child, HierarchyFrameDataView.columnGcMemory));
            Samples.Add((name, Column(item, HierarchyFrameDataView.columnSelfTime), bytes, Column(item, HierarchyFrameDataView.columnCalls)));
        }

        double Column(int item, int column) => view.GetItemColumnDataAsDouble(item, column);

        List<int> ChildrenOf(int item)
        {
            var children = new List<int>();
            view.GetItemChildren(item, children);
            return children;
        }
    }
}
