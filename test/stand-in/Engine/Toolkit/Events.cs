using System;
using System.Collections.Generic;

namespace UnityEngine.UIElements
{
    public enum TrickleDown { NoTrickleDown = 0, TrickleDown = 1 }

    public delegate void EventCallback<in TEventType>(TEventType evt);

    public interface IEventHandler { }

    public abstract class CallbackEventHandler : IEventHandler
    {
        readonly List<(Delegate Given, TrickleDown Phase, Action<EventBase> Call)> callbacks = new();

        public abstract void SendEvent(EventBase e);

        public void RegisterCallback<TEventType>(EventCallback<TEventType> callback, TrickleDown useTrickleDown = default) where TEventType : EventBase
        {
            UnregisterCallback(callback, useTrickleDown);
            callbacks.Add((callback, useTrickleDown, any => { if (any is TEventType fitting) callback(fitting); }));
        }

        public void UnregisterCallback<TEventType>(EventCallback<TEventType> callback, TrickleDown useTrickleDown = default) where TEventType : EventBase =>
            callbacks.RemoveAll(one => one.Given.Equals(callback) && one.Phase == useTrickleDown);

        internal void Handle(EventBase e, TrickleDown phase)
        {
            e.currentTarget = this;
            foreach (var one in callbacks.FindAll(one => one.Phase == phase)) one.Call(e);
        }
    }

    public abstract class EventBase : IDisposable
    {
        public IEventHandler target { get; set; }
        public IEventHandler currentTarget { get; internal set; }
        public bool isPropagationStopped { get; private set; }

        public void StopPropagation() => isPropagationStopped = true;
        public void Dispose() { }
    }

    public abstract class EventBase<T> : EventBase where T : EventBase<T>, new()
    {
        public static T GetPooled() => new();
    }

    public interface IPointerEvent
    {
        Vector3 position { get; }
        Vector3 deltaPosition { get; }
        int pointerId { get; }
        int button { get; }
        int clickCount { get; }
    }

    public abstract class PointerEventBase<T> : EventBase<T>, IPointerEvent where T : PointerEventBase<T>, new()
    {
        public Vector3 position { get; private set; }
        public Vector3 deltaPosition { get; private set; }
        public Vector3 localPosition => (Vector2)position - ((VisualElement)currentTarget).worldBound.position;
        public int pointerId => 0;
        public int button { get; private set; }
        public int clickCount { get; private set; }

        public static T GetPooled(Event systemEvent)
        {
            if (systemEvent.type > EventType.MouseDrag) Debug.LogError($"Unexpected event type: {systemEvent.type}");
            var button = systemEvent.type == EventType.MouseMove ? -1 : systemEvent.button;
            return new() { position = systemEvent.mousePosition, deltaPosition = systemEvent.delta, button = button, clickCount = systemEvent.clickCount };
        }

        public static T GetPooled(IPointerEvent triggerEvent) =>
            new() { position = triggerEvent.position, button = triggerEvent.button, clickCount = triggerEvent.clickCount };
    }

    public sealed class PointerDownEvent : PointerEventBase<PointerDownEvent> { }

    public sealed class PointerMoveEvent : PointerEventBase<PointerMoveEvent> { }

    public sealed class PointerUpEvent : PointerEventBase<PointerUpEvent> { }

    /// <summary>It follows a click, and presses no Button.</summary>
    public sealed class ClickEvent : PointerEventBase<ClickEvent> { }

    public class NavigationSubmitEvent : EventBase<NavigationSubmitEvent> { }

    public class FocusOutEvent : EventBase<FocusOutEvent> { }

    public class FocusInEvent : EventBase<FocusInEvent> { }

    public class KeyDownEvent : EventBase<KeyDownEvent>
    {
        public char character { get; private set; }
        public KeyCode keyCode { get; private set; }
        public EventModifiers modifiers { get; private set; }

        public static KeyDownEvent GetPooled(char c, KeyCode keyCode, EventModifiers modifiers) =>
            new() { character = c, keyCode = keyCode, modifiers = modifiers };
    }

    public class ChangeEvent<T> : EventBase<ChangeEvent<T>>
    {
        public T previousValue { get; private set; }
        public T newValue { get; private set; }

        public static ChangeEvent<T> GetPooled(T previousValue, T newValue) => new() { previousValue = previousValue, newValue = newValue };
    }

    public static class PointerCaptureHelper
    {
        public static bool HasPointerCapture(this IEventHandler handler, int pointerId) => ((VisualElement)handler).Panel?.Captor == handler;

        public static void CapturePointer(this IEventHandler handler, int pointerId)
        {
            if (handler is VisualElement { Panel: { } panel } element) panel.Captor = element;
        }

        public static void ReleasePointer(this IEventHandler handler, int pointerId)
        {
            if (handler.HasPointerCapture(pointerId)) ((VisualElement)handler).Panel.Captor = null;
        }
    }
}
