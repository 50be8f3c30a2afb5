#if DSH_ANIMATION
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using static DSH.UnityBridge.AnimationModule;
using static DSH.UnityBridge.CurveNames;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Finds what a curve names. Unity stores a curve under any name, and then animates nothing.</summary>
    sealed class CurveBindings
    {
        const int MostListed = 25;

        static readonly string[] RotationKeys = { "eulerangles", "localeulerangles", "localrotation" };

        readonly GameObject root;
        readonly ILookup<string, EditorCurveBinding> existing;
        readonly Dictionary<EditorCurveBinding, Type> assetTypes = new Dictionary<EditorCurveBinding, Type>();
        readonly Dictionary<(string, string), List<EditorCurveBinding>> known =
            new Dictionary<(string, string), List<EditorCurveBinding>>();

        /// <param name="root">Without one, names are checked against a new component.</param>
        public CurveBindings(GameObject root, AnimationClip clip) =>
            (this.root, existing) = (root, In(clip).Where(one => one.type != null).ToLookup(one => one.path));

        public static IEnumerable<EditorCurveBinding> In(AnimationClip clip) => clip == null
            ? Enumerable.Empty<EditorCurveBinding>()
            : AnimationUtility.GetCurveBindings(clip).Concat(AnimationUtility.GetObjectReferenceCurveBindings(clip));

        public static void NoteUnbound(AnimationClip clip, GameObject target, WriteReport report)
        {
            var unbound = In(clip).Where(binding => binding.type != null && binding.type != typeof(Animator) &&
                AnimationUtility.GetAnimatedObject(target, binding) == null).ToList();
            if (unbound.Count > 0)
                report.Note($"{unbound.Count} curves of '{clip.name}' animate nothing on '{target.name}', such as " +
                    $"{Whole(unbound[0])}.");
        }

        public Type AssetTypeOf(EditorCurveBinding binding) => assetTypes.GetValueOrDefault(binding);

        /// <returns>One binding, or those of a vector or colour in order.</returns>
        public List<EditorCurveBinding> Find(CurveForm curve, string where)
        {
            var (path, stem) = (curve.path ?? "", StemOf(curve.property));
            var animatable = Animatable(path, curve.component);
            // What the clip has already, such as a muscle or a quaternion, needs no proof.
            var own = existing[path].Where(one => curve.component == null
                ? one.type == typeof(Transform) || one.type == typeof(GameObject)
                : ComponentTypes.IsNamed(one.type, curve.component)).ToList();
            var key = RotationKeys.Contains(PropertyNames.Key(stem)) ? "rotation" : stem;
            var found = new[]
            {
                animatable.FindAll(one => StemOf(one.propertyName) == stem),
                own.FindAll(one => StemOf(one.propertyName) == stem),
                PropertyNames.Match(key, animatable, Short),
                PropertyNames.Match(stem, animatable, one => StemOf(one.propertyName)),
                own.FindAll(one => Short(one) == stem),
            }.Select(all => all.FindAll(one => stem == curve.property || one.propertyName.EndsWith(
                curve.property[stem.Length..], StringComparison.Ordinal))).FirstOrDefault(all => all.Count > 0);
            if (found == null) throw Missing(curve, path, animatable, where);

            var types = found.Select(one => one.type).Distinct().ToList();
            if (types.Count > 1)
                throw new CommandException("ambiguous_target", $"'{curve.property}' of '{where}' is a property of " +
                    $"{string.Join(" and ", types.Select(type => type.Name))}. Pass 'component'.");
            if (path == "" && types[0] == typeof(GameObject))
                throw Invalid($"'{where}' would switch the Animator's own object on or off, which a clip cannot do. " +
                    "Give the 'path' of a child, or animate a renderer's 'enabled'.");

            // A curve that the clip has under this very name stays what it is.
            EditorCurveBinding Live(EditorCurveBinding one)
            {
                var name = LiveCurves.NameFor(one, Child(path));
                return name == one.propertyName || StemOf(one.propertyName) == stem && existing[path].Any(old => IdOf(old) == IdOf(one))
                    ? one
                    : animatable.Where(other => other.type == one.type && other.propertyName == name).Append(one).First();
            }

            return found.Select(Live).Distinct().OrderBy(one => MemberOf(one.propertyName)).ToList();
        }

        List<EditorCurveBinding> Animatable(string path, string component)
        {
            if (known.TryGetValue((path, component), out var found)) return found;
            var all = root == null ? OnTrial(path, component)
                : Child(path) is Transform child ? On(child.gameObject, root, path)
                : new List<EditorCurveBinding>();
            return known[(path, component)] =
                all.FindAll(one => component == null || ComponentTypes.IsKindOf(one.type, component));
        }

        public Transform Child(string path) =>
            root == null ? null : path == "" ? root.transform : root.transform.Find(path);

        List<EditorCurveBinding> OnTrial(string path, string component)
        {
            var type = component == null || ComponentTypes.IsNamed(typeof(GameObject), component)
                ? typeof(Transform)
                : existing[path].Select(one => one.type).FirstOrDefault(one => one.Name == component) ??
                    ComponentTypes.Find(component);
            var trial = EditorUtility.CreateGameObjectWithHideFlags("Trial", HideFlags.HideAndDontSave);
            try
            {
                trial.SetActive(false);
                if (type != typeof(Transform) && !type.IsAbstract) trial.AddComponent(type);
                return On(trial, trial, path);
            }
            finally
            {
                Object.DestroyImmediate(trial);
            }
        }

        // Unity lists a rotation as a quaternion, and the Animation window keys it as raw Euler angles.
        List<EditorCurveBinding> On(GameObject owner, GameObject top, string path)
        {
            var all = new List<EditorCurveBinding>();
            foreach (var listed in AnimationUtility.GetAnimatableBindings(owner, top).Where(one => one.type != null))
            {
                var (binding, member) = (listed, MemberOf(listed.propertyName));
                binding.path = path;
                if (listed.isPPtrCurve) assetTypes[binding] = AnimationUtility.GetEditorCurveValueType(top, listed);
                if (!IsTransform(listed) || StemOf(listed.propertyName) != "m_LocalRotation") all.Add(binding);
                else if (member < 3) all.Add(Axis(binding, Euler, member));
            }
            return all;
        }

        CommandException Missing(CurveForm curve, string path, List<EditorCurveBinding> animatable, string where)
        {
            if (root != null && Child(path) == null)
            {
                var children = root.GetComponentsInChildren<Transform>(true).Skip(1)
                    .Select(child => AnimationUtility.CalculateTransformPath(child, root.transform));
                return new CommandException("not_found", $"'{root.name}' has no child '{path}', which '{where}' " +
                    $"names.{NearNames.Hint(path, children)} A path starts below the animated object.");
            }
            var owner = root == null ? curve.component ?? "Transform" : $"'{Child(path).name}'";
            if (root != null && animatable.Count == 0)
                return new CommandException("not_found",
                    $"{owner} has no {curve.component} that a clip can animate, which '{where}' names. Add it first.");
            if (animatable.Count == 0)
                return new CommandException("not_found", $"A clip can animate nothing of a new {owner}, which " +
                    $"'{where}' names. Pass the exact type as 'component', or an object that has one as 'target'.");
            var names = animatable.Select(Short).Distinct().ToList();
            return new CommandException("not_found", $"{owner} has no property '{curve.property}' that a clip can " +
                $"animate, which '{where}' names.{NearNames.Hint(StemOf(curve.property), names)} It has " +
                $"{string.Join(", ", names.Take(MostListed))}{(names.Count > MostListed ? " and more" : "")}." +
                (root == null ? " Pass 'component' for another's, or 'target' for materials and blend shapes." : ""));
        }
    }
}
#endif
