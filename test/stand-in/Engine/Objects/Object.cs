using System;
using System.Runtime.CompilerServices;
using StandIn;

namespace UnityEngine
{
    [Flags]
    public enum HideFlags
    {
        None = 0, HideInHierarchy = 1, HideInInspector = 2, DontSaveInEditor = 4, NotEditable = 8,
        DontSaveInBuild = 16, DontUnloadUnusedAsset = 32, DontSave = 52, HideAndDontSave = 61,
    }

    public enum FindObjectsInactive { Exclude = 0, Include = 1 }

    public enum FindObjectsSortMode { None = 0, InstanceID = 1 }

    public class MissingReferenceException : SystemException
    {
        public MissingReferenceException(string message) : base(message) { }
    }

    public class MissingComponentException : SystemException
    {
        public MissingComponentException(string message) : base(message) { }
    }

    public partial class Object
    {
        [Saved("m_ObjectHideFlags", Hidden = true)] HideFlags _hideFlags;

        internal int id;
        internal bool isAlive;
        internal int dirtyCount;
        internal Provenance provenance;

        internal bool needsSaving { get => dirtyCount > 0; set => dirtyCount = value ? dirtyCount + 1 : 0; }

        /// <summary>The data that was last written, when it has fields that the stand-in does not model.</summary>
        internal Map retained;

        /// <summary>Set on the null object that GetComponent gives for a built-in component that is absent.</summary>
        internal string missingFrom;

        public string name
        {
            get => Self(this).StoredName;
            set => Changing(this).StoredName = value ?? "";
        }

        public HideFlags hideFlags { get => Get(_hideFlags); set => Set(ref _hideFlags, value); }

        internal virtual string StoredName { get => retained?["m_Name"] as string ?? ""; set { } }
        internal virtual bool KeepsUnknownFields => true;

        /// <summary>
        /// State that survives reloads and Undo but is no serialized field. Replace it, never change it.
        /// </summary>
        internal virtual object Payload { get => null; set { } }

        /// <summary>Brings fields back within their limits after they were written as data.</summary>
        internal virtual void AfterWrite() { }

        public int GetInstanceID()
        {
            MainThread.Check("EnsureRunningOnMainThread");
            return id;
        }

        public override int GetHashCode() => id;
        public override bool Equals(object other) => other is null or Object && this == (Object)other;

        public override string ToString()
        {
            MainThread.Check();
            return isAlive ? $"{StoredName} ({GetType().FullName})" : "null";
        }

        public static implicit operator bool(Object exists) => exists is { isAlive: true };
        public static bool operator ==(Object x, Object y) => x is null ? !y : y is null ? !x : x.id == y.id;
        public static bool operator !=(Object x, Object y) => !(x == y);

        /// <summary>What every call into native code checks first.</summary>
        internal void Use([CallerMemberName] string member = null, string prefix = null)
        {
            if (!MainThread.IsCurrent) MainThread.Check(prefix + member);
            if (isAlive) return;
            var type = GetType().Name;
            if (missingFrom != null)
                throw new MissingComponentException(
                    $"There is no '{type}' attached to the \"{missingFrom}\" game object, but a script is trying to " +
                    $"access it.\nYou probably need to add a {type} to the game object \"{missingFrom}\". Or your " +
                    "script needs to check if the component is attached before using it.");
            if (id == 0) throw new NullReferenceException();
            throw new MissingReferenceException(
                $"The object of type '{type}' has been destroyed but you are still trying to access it.\n" +
                "Your script should either check if it is null or you should not destroy the object.");
        }

        internal T Get<T>(T value, [CallerMemberName] string property = null)
        {
            Use(property, "get_");
            return value;
        }

        internal void Set<T>(ref T field, T value, [CallerMemberName] string property = null)
        {
            Changing(this, property);
            field = value;
            AfterWrite();
        }

        internal static T Self<T>(T target, [CallerMemberName] string property = null) where T : Object =>
            target.Get(target, property);

        internal static T Changing<T>(T target, [CallerMemberName] string property = null) where T : Object
        {
            target.Use(property, "set_");
            target.needsSaving = true;
            return target;
        }

        /// <summary>Checks an argument that native code refuses when it is null or destroyed.</summary>
        internal static T Required<T>(T argument, string name, [CallerMemberName] string member = null)
            where T : Object
        {
            MainThread.Check(member);
            return argument ? argument : throw new ArgumentNullException(name);
        }
    }
}
