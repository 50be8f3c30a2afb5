using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Who in the running game could see an input, going by the code of the scripts in its scenes.</summary>
    sealed class InputAudience
    {
        readonly List<InputRead> reads;
        readonly HashSet<string> components;
        readonly bool hasSelection = false, wasOverUi = IsOverUi;

        public InputAudience()
        {
            var scripts = Resources.FindObjectsOfTypeAll<MonoBehaviour>().Where(script => script.gameObject.activeInHierarchy)
                .Select(script => script.GetType()).Distinct().OrderBy(type => type.FullName, System.StringComparer.Ordinal).ToArray();
            (reads, components) = (InputReads.From(scripts), new HashSet<string>(scripts.Select(type => type.Name)));
#if DSH_UGUI
            var system = UnityEngine.EventSystems.EventSystem.current;
            hasSelection = system && system.currentSelectedGameObject && system.currentSelectedGameObject.activeInHierarchy;
#endif
        }

        static bool IsOverUi =>
#if DSH_UGUI
            UnityEngine.EventSystems.EventSystem.current is var system && system && system.IsPointerOverGameObject();
#else
            false;
#endif

        /// <param name="hasAction">It proves little alone: Unity 6 enables a project's actions whether or not any script listens.</param>
        /// <returns>Whether the input cannot have worked, and otherwise perhaps a reason to doubt that it has.</returns>
        public (bool isUnseen, string doubt) Judge(DeviceInput input, bool hasAction)
        {
            var byWay = reads.Where(read => read.Devices.Contains(input.Device)).ToLookup(read => read.Through);
            var usesActions = byWay[InputRead.Way.Actions].Any() || components.Contains("PlayerInput");
            var isSeen = hasAction && usesActions || byWay[InputRead.Way.Polling].Any(read => read.MayBeOf(input));
            var named = byWay[InputRead.Way.Legacy].FirstOrDefault(read => read.Names(input));
            var isSeenByUi = components.Contains("InputSystemUIInputModule") && (input.IsPointer ? wasOverUi || IsOverUi : hasSelection && named == null);
            var legacy = (named ?? byWay[InputRead.Way.Legacy].FirstOrDefault(read => read.MayBeOf(input)))?.Place;
            if (isSeen || isSeenByUi)
                return (false, legacy == null ? null : $"{legacy} reads the legacy Input Manager, which sees no input of a playtest.");

            if (!usesActions && !byWay[InputRead.Way.Polling].Any()) legacy ??= byWay[InputRead.Way.Legacy].FirstOrDefault()?.Place;
            if (input.IsPointer && components.Contains("StandaloneInputModule")) legacy ??= "The UI's StandaloneInputModule";
            return legacy == null
                ? (false, $"No script or enabled action seems to read {input}.")
                : (true, $"The game cannot see {input}: {legacy} reads the legacy Input Manager, which only real hardware moves, " +
                    "and nothing reads this control through the Input System.");
        }
    }
}
