using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    [Native(1, Version = 6)]
    public sealed partial class GameObject : Object
    {
        [Saved("m_Layer", Hidden = true)] int _layer;
        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("m_TagString", Hidden = true)] string _tag = TagManager.Untagged;
        [Saved("m_StaticEditorFlags", Hidden = true)] internal uint _staticFlags;
        [Saved("m_IsActive", Hidden = true)] bool _active = true;

        /// <summary>The transform comes first.</summary>
        internal readonly List<Component> components = new(2);

        /// <summary>Null inside a prefab asset.</summary>
        internal SceneData home;

        internal GameObject(Blank _) { }

        public GameObject() : this((string)null) { }

        public GameObject(string name)
        {
            MainThread.Check("Internal_CreateGameObject");
            _name = name ?? "New Game Object";
            Registry.Add(this);
            Attach(Registry.Add(new Transform()));
            place.Place(null, Scenes.Active);
        }

        public GameObject(string name, params Type[] components) : this(name)
        {
            foreach (var type in components) AddComponent(type);
        }

        internal Transform place => (Transform)components[0];

        internal override string StoredName
        {
            get => _name;
            set => (_name, Scenes.HierarchyChanged) = (value, true);
        }

        public GameObject gameObject => this;
        public Transform transform => Self(this).place;
        public Scene scene => new(Get(home));
        public bool activeSelf => Get(_active);
        public bool isStatic { get => Get(_staticFlags) != 0; set => Set(ref _staticFlags, value ? int.MaxValue : 0u); }

        public bool activeInHierarchy => Self(this).home != null && IsActiveInItsTree;

        internal bool IsActiveInItsTree
        {
            get
            {
                for (var level = place; level is not null; level = level.father)
                    if (!level.owner._active) return false;
                return true;
            }
        }

        public int layer
        {
            get => Get(_layer);
            set
            {
                if (value is >= 0 and < 32) Set(ref _layer, value);
                else Debug.LogError(
                    "A game object can only be in one layer. The layer needs to be in the range [0...31]");
            }
        }

        public string tag
        {
            get => Get(_tag);
            set => Changing(this)._tag = TagManager.Defined(value);
        }

        public bool CompareTag(string tag)
        {
            Use();
            if (!TagManager.Current.HasTag(tag)) Debug.LogError($"Tag: {tag} is not defined.", this);
            return _tag == tag;
        }

        public void SetActive(bool value)
        {
            Use();
            if (_active == value) return;
            Set(ref _active, value);
            Lifecycle.Refresh(this);
        }

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var created = new GameObject(type.ToString());
            created.AddComponent<MeshFilter>().sharedMesh = BuiltIns.MeshOf(type);
            created.AddComponent<MeshRenderer>().sharedMaterial = BuiltIns.DefaultMaterial;
            if (type == PrimitiveType.Cube) created.AddComponent<BoxCollider>();
            else if (type == PrimitiveType.Sphere) created.AddComponent<SphereCollider>();
            else if (type is PrimitiveType.Plane or PrimitiveType.Quad) created.AddComponent<MeshCollider>();
            else created.AddComponent<CapsuleCollider>();
            return created;
        }

        public static GameObject Find(string name)
        {
            MainThread.Check();
            if (string.IsNullOrEmpty(name)) return null;
            var steps = name.TrimStart('/').Split('/');
            bool EndsPath(Transform level)
            {
                for (var step = steps.Length - 1; step >= 0; step--, level = level.father)
                    if (level?.owner._name != steps[step]) return false;
                return name[0] != '/' || level is null;
            }
            return AllActive().FirstOrDefault(candidate => EndsPath(candidate.place));
        }

        public static GameObject FindWithTag(string tag) => FindGameObjectWithTag(tag);
        public static GameObject FindGameObjectWithTag(string tag) => Tagged(tag).FirstOrDefault();
        public static GameObject[] FindGameObjectsWithTag(string tag) => Tagged(tag).ToArray();

        static IEnumerable<GameObject> Tagged(string tag)
        {
            MainThread.Check("FindGameObjectsWithTag");
            TagManager.Defined(tag);
            return AllActive().Where(candidate => candidate._tag == tag && tag != TagManager.Untagged);
        }

        static IEnumerable<GameObject> AllActive() =>
            Scenes.WorldRoots.Where(root => root._active).SelectMany(root => root.WithDescendants(false));

        internal static GameObject Of(Object part) => part as GameObject ?? (part as Component)?.owner;

        /// <summary>Depth first, in sibling order, with no recursion: hierarchies can be very deep.</summary>
        internal IEnumerable<GameObject> WithDescendants(bool includeInactive = true)
        {
            var pending = new Stack<GameObject>();
            for (pending.Push(this); pending.Count > 0;)
            {
                var next = pending.Pop();
                yield return next;
                var children = next.place.children;
                for (var index = (children?.Count ?? 0) - 1; index >= 0; index--)
                    if (includeInactive || children[index].owner._active) pending.Push(children[index].owner);
            }
        }

        /// <summary>Each GameObject of this hierarchy, followed by its components.</summary>
        internal List<Object> WithAllParts()
        {
            var parts = new List<Object>();
            foreach (var member in WithDescendants())
            {
                parts.Add(member);
                foreach (var component in member.components) parts.Add(component);
            }
            return parts;
        }

        public void SendMessage(string methodName) => SendMessage(methodName, null, default);
        public void SendMessage(string methodName, object value) => SendMessage(methodName, value, default);

        public void SendMessage(string methodName, SendMessageOptions options) =>
            SendMessage(methodName, null, options);

        public void SendMessage(string methodName, object value, SendMessageOptions options)
        {
            var scripts = activeInHierarchy ? components.OfType<MonoBehaviour>().ToArray() : new MonoBehaviour[0];
            var receivers = scripts.Count(script => Messages.Send(script, methodName, value));
            if (receivers == 0 && options == SendMessageOptions.RequireReceiver)
                Debug.LogError($"SendMessage {methodName} has no receiver!", this);
        }
    }

    public enum SendMessageOptions { RequireReceiver = 0, DontRequireReceiver = 1 }

    public enum PrimitiveType { Sphere = 0, Capsule = 1, Cylinder = 2, Cube = 3, Plane = 4, Quad = 5 }
}
