using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    enum ScriptProgress { Asleep, Awake, Started }

    /// <summary>Sends scripts Awake, OnEnable, OnDisable, OnDestroy and OnValidate when Unity would.</summary>
    static class Lifecycle
    {
        static readonly Dictionary<Type, bool> EditModeTypes = new();

        public static void Loaded(IReadOnlyList<Object> objects)
        {
            var scripts = objects.Where(found => found is MonoBehaviour or ScriptableObject).OrderBy(OrderOf).ToList();
            foreach (var script in scripts)
                if (script) Messages.Send(script, "OnValidate");
            foreach (var script in scripts) Refresh(script);
        }

        /// <summary>Call after an object's fields were written as data.</summary>
        public static void Changed(Object target)
        {
            if (target is MonoBehaviour or ScriptableObject) Messages.Send(target, "OnValidate");
            Refresh(target);
        }

        public static int OrderOf(Object script) =>
            (Attribute.GetCustomAttribute(script.GetType(), typeof(DefaultExecutionOrder)) as DefaultExecutionOrder)
                ?.order ?? 0;

        /// <summary>Brings scripts in line with whether they are now active and enabled.</summary>
        public static void Refresh(Object target)
        {
            if (!target) return;
            if (target is GameObject root)
                foreach (var script in root.WithAllParts().OfType<MonoBehaviour>()) Refresh(script);
            else if (target is ScriptableObject asset)
            {
                Wake(asset, ref asset.progress);
                if (asset) Switch(asset, ref asset.isRunning, true);
            }
            else if (target is MonoBehaviour script && CanRun(script))
            {
                if (script.owner.activeInHierarchy) Wake(script, ref script.progress);
                else Coroutines.Stop(script, _ => true);
                if (script) Switch(script, ref script.isRunning, script.isActiveAndEnabled);
            }
        }

        public static void Disable(Object target)
        {
            if (target is MonoBehaviour script) Switch(script, ref script.isRunning, false);
            if (target is ScriptableObject asset) Switch(asset, ref asset.isRunning, false);
        }

        public static void BeforeDestroy(Object target)
        {
            if (!target) return;
            Disable(target);
            if (target.Payload is not (ScriptProgress.Awake or ScriptProgress.Started)) return;
            target.Payload = null;
            Messages.Send(target, "OnDestroy");
        }

        static bool CanRun(MonoBehaviour script) =>
            PlayLoop.IsPlaying && script.owner.home is { IsPreview: false } || RunsInEditMode(script);

        public static bool RunsInEditMode(MonoBehaviour script)
        {
            var type = script.GetType();
            if (!EditModeTypes.TryGetValue(type, out var runs))
                EditModeTypes[type] = runs =
                    type.IsDefined(typeof(ExecuteAlways), true) || type.IsDefined(typeof(ExecuteInEditMode), true);
            return runs;
        }

        static void Wake(Object script, ref ScriptProgress progress)
        {
            if (progress != ScriptProgress.Asleep) return;
            progress = ScriptProgress.Awake;
            Messages.Send(script, "Awake");
        }

        static void Switch(Object script, ref bool isRunning, bool shouldRun)
        {
            if (isRunning == shouldRun) return;
            isRunning = shouldRun;
            if (script is MonoBehaviour behaviour) PlayLoop.Track(behaviour);
            Messages.Send(script, shouldRun ? "OnEnable" : "OnDisable");
        }
    }
}
