#if DSH_ANIMATION
using System.Collections.Generic;
using System.Linq;
using UnityEditor.Animations;
using UnityEngine;
using static DSH.UnityBridge.AnimationModule;

namespace DSH.UnityBridge
{
    /// <summary>A declaration's states. One that keeps its name stays the same object, with all that it has.</summary>
    sealed class StatePlan
    {
        const int Columns = 3, ColumnWidth = 260, RowHeight = 100;

        readonly ControllerParts parts;
        readonly List<Planned> planned;
        readonly Dictionary<string, AnimatorState> staying = new Dictionary<string, AnimatorState>();
        readonly HashSet<AnimatorState> removed = new HashSet<AnimatorState>(), moved = new HashSet<AnimatorState>();
        readonly HashSet<Motion> unused = new HashSet<Motion>(), inlined = new HashSet<Motion>();
        readonly string defaultName;

        public StatePlan(SetAnimator.Params form, ControllerParts parts, GameObject target, WriteReport report)
        {
            this.parts = parts;
            Names = new HashSet<string>(form.states?.Select(one => one.name) ?? parts.States.Select(one => one.name));
            foreach (var state in parts.States)
                if (!(Names.Contains(state.name) && staying.TryAdd(state.name, state)) && form.states != null)
                    removed.Add(state);
            planned = form.states?.Select((state, index) => Plan(state, $"states[{index}]", target, report)).ToList();
            defaultName = form.defaultState ?? (parts.HasInnerDefault ? null : form.states?.FirstOrDefault()?.name);
            if (defaultName != null && !Names.Contains(defaultName)) throw Unknown(defaultName, "'defaultState'");
            if (planned != null) ReportLosses(report);
        }

        public HashSet<string> Names { get; }

        public bool Removes(AnimatorState state) => state != null && removed.Contains(state);
        public bool KeepsMotionOf(AnimatorState state) => !removed.Contains(state) && !moved.Contains(state);

        public CommandException Unknown(string name, string user) => Invalid(
            $"{user} names '{name}', which is no state.{NearNames.Hint(name, Names)} Declare it in 'states'.");

        /// <returns>The states by name.</returns>
        public Dictionary<string, AnimatorState> Apply(AnimatorStateMachine machine, SubAssets file)
        {
            if (planned != null)
            {
                var innerDefault = machine.defaultState;
                foreach (var state in planned) staying[state.Form.name] = Write(state, file);
                machine.states = Placed(machine.states);
                if (defaultName == null) machine.defaultState = parts.HasInnerDefault ? innerDefault : null;
                foreach (var part in removed.SelectMany(state => state.behaviours)) file.Remove(part);
                foreach (var part in removed.Concat<Object>(unused)) file.Remove(part);
            }
            if (defaultName != null) machine.defaultState = staying[defaultName];
            return staying;
        }

        Planned Plan(StateForm form, string where, GameObject target, WriteReport report)
        {
            var state = staying.GetValueOrDefault(form.name);
            if (state == null && form.name.Contains("."))
                throw Invalid($"Unity allows no '.' in the name of a state, as in '{form.name}'. Rename it.");
            var (plan, now) = (new Planned { Form = form }, state == null ? null : state.motion);
            if (Shape.Unquoted(form.clip) is JsonObject inline)
            {
                var own = parts.OwnClipOf(state) is AnimationClip clip && inlined.Add(clip) ? clip : null;
                var declared = Shape.Bind<ClipForm>(inline, where + ".clip");
                (plan.Motion, plan.Clip) = (own, new ClipPlan(declared, where + ".clip.", own, target, report));
            }
            else if (form.clip != null)
            {
                var name = Shape.Bind<string>(form.clip, where + ".clip");
                plan.Motion = name == AssetNames.Of(now) ? now : AssetNames.Clip(name);
            }
            else if (now is BlendTree) plan.Motion = now;
            if (state != null && plan.Motion != now) moved.Add(state);
            return plan;
        }

        void ReportLosses(WriteReport report)
        {
            var used = new HashSet<Motion>(parts.AllStates.Where(KeepsMotionOf).Select(state => state.motion)
                .Concat(planned.Select(state => state.Motion)).SelectMany(ControllerParts.Within));
            foreach (var state in removed.Concat(moved))
            {
                var dropped = ControllerParts.Within(state.motion).Where(motion => !used.Contains(motion)).ToList();
                // A synced layer may play them.
                if (parts.Layers.All(layer => layer.syncedLayerIndex < 0)) unused.UnionWith(dropped);
                if (dropped.Count > 0) report.Lose(Unexpressed.InMotionOf(state, parts));
            }
            report.Lose(removed.SelectMany(state => Unexpressed.Of(state, parts)));
            report.RemovedStates.AddRange(removed.Select(state => state.name));
        }

        AnimatorState Write(Planned plan, SubAssets file)
        {
            var name = plan.Form.name;
            var state = staying.TryGetValue(name, out var old)
                ? file.Changing(old)
                : file.Add(new AnimatorState { name = name, hideFlags = HideFlags.HideInHierarchy });
            if (plan.Clip != null && plan.Motion == null) plan.Motion = file.Add(new AnimationClip { name = name });
            plan.Clip?.Apply(file.Changing((AnimationClip)plan.Motion));
            // A motion whose file is missing equals null, and stays.
            if (state.motion != plan.Motion) state.motion = plan.Motion;
            state.speed = plan.Form.speed;
            return state;
        }

        // New states go in rows below those that someone has arranged.
        ChildAnimatorState[] Placed(ChildAnimatorState[] before)
        {
            var places = before.Where(child => child.state != null && !Removes(child.state))
                .ToLookup(child => child.state, child => child.position);
            var (top, count) = (places.Select(place => place.First().y + RowHeight).DefaultIfEmpty(0).Max(), 0);
            Vector3 Next(int index) =>
                new Vector3((1 + index % Columns) * ColumnWidth, top + index / Columns * RowHeight);
            return planned.Select(plan => staying[plan.Form.name]).Select(state => new ChildAnimatorState
            {
                state = state,
                position = places.Contains(state) ? places[state].First() : Next(count++),
            }).ToArray();
        }

        sealed class Planned
        {
            public StateForm Form;
            public Motion Motion;
            public ClipPlan Clip;
        }
    }
}
#endif
