using System;
using System.Collections;
using StandIn;

namespace UnityEngine
{
    [Native(114)]
    public class MonoBehaviour : Behaviour
    {
        internal bool allowPrefabModeInPlayMode =>
            !GetType().IsDefined(typeof(ExecuteInEditMode), true) || GetType().IsDefined(typeof(ExecuteAlways), true);

        [Saved("m_EditorHideFlags", Hidden = true)] internal uint _editorHideFlags = 0;
        [Saved("m_Script")] internal Link<Object> _script;
        [Saved("m_Name", Hidden = true)] internal string _unusedName = "";
        [Saved("m_EditorClassIdentifier", Hidden = true)] internal string _classIdentifier = "";

        internal ScriptProgress progress;
        internal bool isRunning;

        public MonoBehaviour()
        {
            if (Factory.Constructing == GetType()) return;
            Debug.LogWarning(
                "You are trying to create a MonoBehaviour using the 'new' keyword.  This is not allowed.  " +
                "MonoBehaviours can only be added using AddComponent(). Alternatively, your script can inherit from " +
                "ScriptableObject or no base class at all");
        }

        internal override bool KeepsUnknownFields => false;

        internal override object Payload
        {
            get => progress;
            set => progress = value as ScriptProgress? ?? ScriptProgress.Asleep;
        }

        internal override void Added()
        {
            if (!PlayLoop.IsPlaying) Messages.Send(this, "Reset");
            Lifecycle.Loaded(new Object[] { this });
        }

        public static void print(object message) => Debug.Log(message);

        public Coroutine StartCoroutine(IEnumerator routine) =>
            Coroutines.Start(Self(this), routine ?? throw new NullReferenceException("routine is null"), null);

        public Coroutine StartCoroutine(string methodName)
        {
            if (Messages.Ask(Self(this), methodName) is IEnumerator routine)
                return Coroutines.Start(this, routine, methodName);
            Debug.LogError($"Coroutine '{methodName}' couldn't be started!", this);
            return null;
        }

        public void StopCoroutine(IEnumerator routine) => Coroutines.Stop(this, run => run.routine == routine);
        public void StopCoroutine(Coroutine routine) => Coroutines.Stop(this, run => run == routine);
        public void StopCoroutine(string methodName) => Coroutines.Stop(this, run => run.method == methodName);
        public void StopAllCoroutines() => Coroutines.Stop(this, _ => true);

        public void Invoke(string methodName, float time) => InvokeRepeating(methodName, time, 0);
        public void CancelInvoke() => CancelInvoke(null);
        public void CancelInvoke(string methodName) => DelayedCalls.Cancel(Self(this), methodName);
        public bool IsInvoking() => IsInvoking(null);
        public bool IsInvoking(string methodName) => DelayedCalls.Has(Self(this), methodName);

        public void InvokeRepeating(string methodName, float time, float repeatRate) =>
            DelayedCalls.Add(Self(this), methodName, time, repeatRate);
    }
}
