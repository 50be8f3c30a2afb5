using System;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>OnMouseDown and its relatives, which Unity makes from the legacy Input Manager's mouse.</summary>
    sealed class MouseMessages : IPointerRoute
    {
        const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly string[] OfButton = { "OnMouseDown", "OnMouseUp", "OnMouseUpAsButton", "OnMouseDrag" };

        readonly GameObject receiver;
        readonly Func<Vector2, bool> isUnder;
        bool wasOver, isHeld;

        public MouseMessages(GameObject receiver, Func<Vector2, bool> isUnder) => (this.receiver, this.isUnder) = (receiver, isUnder);

        /// <summary>Only where a person's mouse would cause them, and the Input System's cannot.</summary>
        public static bool AreOursToSend =>
#if !ENABLE_LEGACY_INPUT_MANAGER
            false;
#elif UNITY_6000_4_OR_NEWER
            !InputFeed.IsAvailable;
#else
            true;
#endif

        public static string WhyNotSent =>
#if UNITY_6000_4_OR_NEWER
            "Whether it was called depends on the version of the Input System, and is not known.";
#else
            "It was not called: Unity does not call it while the Input System alone handles input.";
#endif

        public static bool AreHandledBy(GameObject target) =>
            target.GetComponents<MonoBehaviour>().Any(script => script != null && Declares(script.GetType()));

        public void Send(PointerPhase phase, Vector2 point, int button, int clicks)
        {
            var isOver = isUnder(point);
            if (isOver != wasOver) Tell(isOver ? "OnMouseEnter" : "OnMouseExit");
            if (phase == PointerPhase.Press && isOver) Tell("OnMouseDown");
            if (phase == PointerPhase.Move && isHeld) Tell("OnMouseDrag");
            if (phase == PointerPhase.Release && isHeld && isOver) Tell("OnMouseUpAsButton");
            if (phase == PointerPhase.Release && isHeld) Tell("OnMouseUp");
            if (isOver) Tell("OnMouseOver");
            (wasOver, isHeld) = (isOver, phase == PointerPhase.Press ? isOver : isHeld && phase == PointerPhase.Move);
        }

        static bool Declares(Type type) =>
            type != typeof(MonoBehaviour) && (type.GetMethods(Declared).Any(method => OfButton.Contains(method.Name)) || Declares(type.BaseType));

        void Tell(string message)
        {
            if (receiver != null) receiver.SendMessage(message, SendMessageOptions.DontRequireReceiver);
        }
    }
}
