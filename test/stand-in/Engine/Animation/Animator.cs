using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using StandIn;
using Parameter = UnityEngine.AnimatorControllerParameterType;

namespace UnityEngine
{
    /// <summary>Plays the first layer, once a frame. There is no avatar, root motion or culling.</summary>
    [Native(95, Version = 5), DisallowMultipleComponent]
    public class Animator : Behaviour
    {
        static readonly HashSet<int> Known = new();
        static readonly Dictionary<int, (int Controller, AnimatorRun Run)> Runs = new();

        [Saved("m_Avatar")] internal Link<Object> avatarLink = default;
        [Saved("m_Controller")] Link<RuntimeAnimatorController> _controller;
        [Saved("m_CullingMode")] AnimatorCullingMode _cullingMode;
        [Saved("m_UpdateMode")] AnimatorUpdateMode _updateMode;
        [Saved("m_ApplyRootMotion")] bool _applyRootMotion;

        public AnimatorCullingMode cullingMode { get => Get(_cullingMode); set => Set(ref _cullingMode, value); }
        public AnimatorUpdateMode updateMode { get => Get(_updateMode); set => Set(ref _updateMode, value); }
        public bool applyRootMotion { get => Get(_applyRootMotion); set => Set(ref _applyRootMotion, value); }
        public float speed { get; set; } = 1;
        public bool isInitialized => Run != null;
        public AnimatorControllerParameter[] parameters => Run?.Parameters ?? new AnimatorControllerParameter[0];
        public int parameterCount => parameters.Length;

        public RuntimeAnimatorController runtimeAnimatorController
        {
            get => Get(_controller).Target;
            set => Set(ref _controller, value);
        }

        /// <summary>The Animator of an inactive object forgets its state and parameters.</summary>
        AnimatorRun Run
        {
            get
            {
                if (!Self(this).owner.activeInHierarchy || owner.home == null || !Application.Playing ||
                    _controller.Target is not { } controller)
                {
                    Runs.Remove(id);
                    return null;
                }
                if (Runs.GetValueOrDefault(id).Controller != controller.id)
                    Runs[id] = (controller.id, controller.Start(this));
                return Runs[id].Run;
            }
        }

        AnimatorRun Playing
        {
            get
            {
                if (Run == null) Debug.LogWarning("Animator is not playing an AnimatorController", this);
                return Run;
            }
        }

        /// <summary>CRC-32.</summary>
        public static int StringToHash(string name)
        {
            var sum = uint.MaxValue;
            foreach (var part in Encoding.UTF8.GetBytes(name ?? ""))
            {
                sum ^= part;
                for (var bit = 0; bit < 8; bit++) sum = sum >> 1 ^ (sum & 1) * 0xEDB88320;
            }
            return (int)~sum;
        }

        public void SetFloat(string name, float value) => Write(name, value, Parameter.Float);
        public void SetFloat(int id, float value) => Write(id, value, Parameter.Float);
        public void SetInteger(string name, int value) => Write(name, value, Parameter.Int);
        public void SetInteger(int id, int value) => Write(id, value, Parameter.Int);
        public void SetBool(string name, bool value) => Write(name, value ? 1 : 0, Parameter.Bool);
        public void SetBool(int id, bool value) => Write(id, value ? 1 : 0, Parameter.Bool);
        public void SetTrigger(string name) => SetBool(name, true);
        public void SetTrigger(int id) => SetBool(id, true);
        public void ResetTrigger(string name) => SetBool(name, false);
        public void ResetTrigger(int id) => SetBool(id, false);
        public float GetFloat(string name) => (float)Read(name, Parameter.Float);
        public float GetFloat(int id) => (float)Read(id, Parameter.Float);
        public int GetInteger(string name) => (int)Read(name, Parameter.Int);
        public int GetInteger(int id) => (int)Read(id, Parameter.Int);
        public bool GetBool(string name) => Read(name, Parameter.Bool) != 0;
        public bool GetBool(int id) => Read(id, Parameter.Bool) != 0;

        public AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex) => On(layerIndex)?.Current ?? default;
        public AnimatorStateInfo GetNextAnimatorStateInfo(int layerIndex) => On(layerIndex)?.Next ?? default;
        public bool IsInTransition(int layerIndex) => On(layerIndex)?.Next != null;
        public void Play(string stateName) => Play(StringToHash(stateName));
        public void Play(int stateNameHash) => Playing?.GoTo(stateNameHash, 0);
        public void CrossFade(string stateName, float normalizedTransitionDuration) =>
            Playing?.GoTo(StringToHash(stateName), normalizedTransitionDuration);

        public void Update(float deltaTime) => Playing?.Advance(deltaTime * speed);
        public void Rebind() => Runs.Remove(Self(this).id);

        internal override void AfterWrite() => Known.Add(id);

        internal static void AdvanceAll()
        {
            Known.RemoveWhere(one => Registry.Find(one) is not Animator);
            foreach (var animator in Known.Select(Registry.Find).Cast<Animator>().ToList())
                Callbacks.Raise(() =>
                {
                    if (!animator || animator.Run == null || !animator.enabled) return;
                    var isUnscaled = animator._updateMode == AnimatorUpdateMode.UnscaledTime;
                    animator.Update(isUnscaled ? Time.unscaledDeltaTime : Time.deltaTime);
                });
        }

        internal static void StopAll() => Runs.Clear();

        AnimatorRun On(int layer) =>
            layer == 0 ? Playing : throw new NotSupportedException("The stand-in plays only the first layer.");

        double Read(object key, Parameter type) => Find(key, type) is { } name ? Run.Values[name] : 0;

        void Write(object key, double value, Parameter type)
        {
            if (Find(key, type) is { } name) Run.Values[name] = value;
        }

        string Find(object key, Parameter type)
        {
            if (Playing is not { } run) return null;
            var found = Array.Find(run.Parameters, one => key.Equals(one.name) || key.Equals(one.nameHash));
            var shown = key is int hash ? $"Hash {hash}" : key;
            if (found == null) Debug.LogWarning($"Parameter '{shown}' does not exist.", this);
            else if ((found.type == Parameter.Trigger ? Parameter.Bool : found.type) == type) return found.name;
            else Debug.LogWarning($"Parameter type '{shown}' does not match.", this);
            return null;
        }
    }
}
