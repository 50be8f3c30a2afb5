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

        readonly GameObject receiver;
        readonly Func<Vector2, bool> isUnder;
        bool wasOver, isHeld;

        public MouseMessages(GameObject receiver, Func<Vector2, bool> isUnder) => (this.receiver, this.isUnder) = (receiver, isUnder);

        /// <summary>Only where a person's mouse would cause them, and the Input System's cannot.</summary>
        public static bool AreOursToSend =>
#if ENABLE_LEGACY_INPUT_MANAGER
            !MayComeFromInputSystem;
#else
            false;
#endif

        public static bool MayComeFromInputSystem =>
#if UNITY_6000_4_OR_NEWER
            InputFeed.IsAvailable;
#else
            false;
#endif

        public static string WhyNotSent => MayComeFromInputSystem
            ? "Whether it was called depends on the version of the Input System, and is not known."
            : "It was not called: Unity does not call it while the Input System alone handles input.";

        public static bool IsOfButton(string method) => method is "OnMouseDown" or "OnMouseUp" or "OnMouseUpAsButton" or "OnMouseDrag";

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
            type != typeof(MonoBehaviour) && (type.GetMethods(Declared).Any(method => IsOfButton(method.Name)) || Declares(type.BaseType));

        void Tell(string message)
        {
            if (receiver != null) receiver.SendMessage(message, SendMessageOptions.DontRequireReceiver);
        }
    }
}
