using System;
using System.Collections.Generic;
using StandIn;

namespace UnityEngine
{
    public class Component : Object
    {
        internal GameObject owner;

        public GameObject gameObject => Get(owner);
        public Transform transform => Get(owner).place;
        public string tag { get => gameObject.tag; set => gameObject.tag = value; }

        internal override string StoredName { get => owner.StoredName; set => owner.name = value; }

        /// <summary>Runs after AddComponent, but not after loading or copying.</summary>
        internal virtual void Added() { }

        public bool CompareTag(string tag) => gameObject.CompareTag(tag);
        public int GetComponentIndex() => gameObject.GetComponentIndex(this);
        public void SendMessage(string methodName) => gameObject.SendMessage(methodName);
        public void SendMessage(string methodName, object value) => gameObject.SendMessage(methodName, value);

        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public Component GetComponent(Type type) => gameObject.GetComponent(type);
        public Component GetComponent(string type) => gameObject.GetComponent(type);
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
        public T[] GetComponents<T>() => gameObject.GetComponents<T>();
        public Component[] GetComponents(Type type) => gameObject.GetComponents(type);
        public void GetComponents<T>(List<T> results) => gameObject.GetComponents(results);
        public void GetComponents(Type type, List<Component> results) => gameObject.GetComponents(type, results);

        public bool TryGetComponent(Type type, out Component component) =>
            gameObject.TryGetComponent(type, out component);

        public T GetComponentInChildren<T>() => gameObject.GetComponentInChildren<T>();
        public Component GetComponentInChildren(Type t) => gameObject.GetComponentInChildren(t);
        public T[] GetComponentsInChildren<T>() => gameObject.GetComponentsInChildren<T>();
        public Component[] GetComponentsInChildren(Type t) => gameObject.GetComponentsInChildren(t);
        public void GetComponentsInChildren<T>(List<T> results) => gameObject.GetComponentsInChildren(results);

        public T GetComponentInChildren<T>(bool includeInactive) =>
            gameObject.GetComponentInChildren<T>(includeInactive);

        public Component GetComponentInChildren(Type t, bool includeInactive) =>
            gameObject.GetComponentInChildren(t, includeInactive);

        public T[] GetComponentsInChildren<T>(bool includeInactive) =>
            gameObject.GetComponentsInChildren<T>(includeInactive);

        public Component[] GetComponentsInChildren(Type t, bool includeInactive) =>
            gameObject.GetComponentsInChildren(t, includeInactive);

        public void GetComponentsInChildren<T>(bool includeInactive, List<T> result) =>
            gameObject.GetComponentsInChildren(includeInactive, result);

        public T GetComponentInParent<T>() => gameObject.GetComponentInParent<T>();
        public T GetComponentInParent<T>(bool includeInactive) => gameObject.GetComponentInParent<T>(includeInactive);
        public Component GetComponentInParent(Type t) => gameObject.GetComponentInParent(t);
        public T[] GetComponentsInParent<T>() => gameObject.GetComponentsInParent<T>();
        public Component[] GetComponentsInParent(Type t) => gameObject.GetComponentsInParent(t);

        public Component GetComponentInParent(Type t, bool includeInactive) =>
            gameObject.GetComponentInParent(t, includeInactive);

        public T[] GetComponentsInParent<T>(bool includeInactive) =>
            gameObject.GetComponentsInParent<T>(includeInactive);

        public Component[] GetComponentsInParent(Type t, bool includeInactive) =>
            gameObject.GetComponentsInParent(t, includeInactive);

        public void GetComponentsInParent<T>(bool includeInactive, List<T> results) =>
            gameObject.GetComponentsInParent(includeInactive, results);
    }

    public class Behaviour : Component
    {
        [Saved("m_Enabled", Hidden = true)] bool _enabled = true;

        public bool isActiveAndEnabled => enabled && owner.activeInHierarchy;

        public bool enabled
        {
            get => Get(_enabled);
            set
            {
                Set(ref _enabled, value);
                Lifecycle.Refresh(this);
            }
        }
    }
}
