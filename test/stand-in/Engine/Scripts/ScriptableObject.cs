using System;
using StandIn;

namespace UnityEngine
{
    [Native(114)]
    public class ScriptableObject : Object
    {
        [Saved("m_Enabled", Hidden = true)] internal bool _enabled = true;
        [Saved("m_EditorHideFlags", Hidden = true)] internal uint _editorHideFlags = 0;
        [Saved("m_Script")] internal Link<Object> _script;
        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("m_EditorClassIdentifier", Hidden = true)] internal string _classIdentifier = "";

        internal ScriptProgress progress;
        internal bool isRunning;

        public ScriptableObject()
        {
            if (Factory.Constructing == GetType()) return;
            MainThread.Check("ScriptableObject.ctor");
            Registry.Add(this);
            Debug.LogWarning($"{GetType()} must be instantiated using the ScriptableObject.CreateInstance method " +
                $"instead of new {GetType().Name}.");
        }

        internal override string StoredName { get => _name; set => _name = value; }
        internal override bool KeepsUnknownFields => false;

        internal override object Payload
        {
            get => progress;
            set => progress = value as ScriptProgress? ?? ScriptProgress.Asleep;
        }

        public static T CreateInstance<T>() where T : ScriptableObject => (T)CreateInstance(typeof(T));

        public static ScriptableObject CreateInstance(Type type)
        {
            MainThread.Check("CreateScriptableObjectInstanceFromType");
            if (!typeof(ScriptableObject).IsAssignableFrom(type) || type.IsAbstract || type.ContainsGenericParameters)
            {
                Debug.LogError($"Instance of {type?.Name} couldn't be created. The script class needs to derive from " +
                    "ScriptableObject and can't be abstract.");
                return null;
            }
            var created = (ScriptableObject)Factory.Create(type);
            Lifecycle.Refresh(created);
            if (!PlayLoop.IsPlaying) Messages.Send(created, "Reset");
            return created;
        }
    }
}
