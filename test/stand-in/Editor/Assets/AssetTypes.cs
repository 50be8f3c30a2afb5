using System;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    [Native(1029)]
    public class DefaultAsset : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";

        protected DefaultAsset() { }

        internal override string StoredName { get => _name; set => _name = value; }
    }

    [Native(1029)]
    public class SceneAsset : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";

        SceneAsset() { }

        internal override string StoredName { get => _name; set => _name = value; }
    }

    [Native(115)]
    public class MonoScript : TextAsset
    {
        internal MonoScript(Blank blank) : base(blank) { }

        public Type GetClass() => Project.Current.ClassOf(Self(this).id);

        public static MonoScript FromMonoBehaviour(MonoBehaviour behaviour) =>
            Required(behaviour, nameof(behaviour))._script.Target as MonoScript;

        public static MonoScript FromScriptableObject(ScriptableObject scriptableObject) =>
            Required(scriptableObject, nameof(scriptableObject))._script.Target as MonoScript;
    }
}
