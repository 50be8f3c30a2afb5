using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor.Animations
{
    public enum AnimatorLayerBlendingMode { Override = 0, Additive = 1 }

    [BuiltInValue(Version = 5)]
    public sealed class AnimatorControllerLayer
    {
        [BuiltInValue(Version = 2)]
        internal sealed class StateMotion
        {
            [Saved("m_State")] public Link<AnimatorState> State = default;
            [Saved("m_Motion")] public Link<Motion> Motion = default;
        }

        [BuiltInValue]
        internal sealed class StateBehaviours
        {
            [Saved("m_State")] public Link<AnimatorState> State = default;
            [Saved("m_StateMachineBehaviours")] public Link<ScriptableObject>[] Behaviours = { };
        }

        [Saved("m_Name")] string _name = "";
        [Saved("m_StateMachine")] Link<AnimatorStateMachine> _stateMachine;
        [Saved("m_Mask")] Link<AvatarMask> _avatarMask;
        [Saved("m_Motions")] internal StateMotion[] motions = { };
        [Saved("m_Behaviours")] internal StateBehaviours[] behaviours = { };
        [Saved("m_BlendingMode")] AnimatorLayerBlendingMode _blendingMode;
        [Saved("m_SyncedLayerIndex")] int _syncedLayerIndex = -1;
        [Saved("m_DefaultWeight")] float _defaultWeight;
        [Saved("m_IKPass")] bool _iKPass;
        [Saved("m_SyncedLayerAffectsTiming")] bool _syncedLayerAffectsTiming;
        [Saved("m_Controller")] internal Link<Object> controller;

        public string name { get => _name; set => _name = value; }
        public AnimatorLayerBlendingMode blendingMode { get => _blendingMode; set => _blendingMode = value; }
        public int syncedLayerIndex { get => _syncedLayerIndex; set => _syncedLayerIndex = value; }
        public float defaultWeight { get => _defaultWeight; set => _defaultWeight = value; }
        public bool iKPass { get => _iKPass; set => _iKPass = value; }

        public bool syncedLayerAffectsTiming
        {
            get => _syncedLayerAffectsTiming;
            set => _syncedLayerAffectsTiming = value;
        }
        public AnimatorStateMachine stateMachine { get => _stateMachine.Target; set => _stateMachine = value; }
        public AvatarMask avatarMask { get => _avatarMask.Target; set => _avatarMask = value; }
    }

    /// <summary>Its layers and parameters are copies: changing one does nothing until the array is set again.</summary>
    [Native(91, Version = 5)]
    public sealed class AnimatorController : RuntimeAnimatorController
    {
        [Saved("m_AnimatorParameters")] AnimatorControllerParameter[] _parameters = { };
        [Saved("m_AnimatorLayers")] AnimatorControllerLayer[] _layers = { };

        public AnimatorControllerParameter[] parameters
        {
            get => Codec.Copy(Get(_parameters));
            set => Set(ref _parameters, Codec.Copy(value));
        }

        public AnimatorControllerLayer[] layers
        {
            get => Codec.Copy(Get(_layers));
            set => Set(ref _layers, Codec.Copy(value));
        }

        public AnimatorController() => Registry.Create(this);
        internal AnimatorController(Blank _) { }

        internal override IEnumerable<AnimationClip> Clips => _layers.Where(layer => layer.stateMachine)
            .SelectMany(layer => layer.stateMachine.AllStates).Where(state => state.motion)
            .SelectMany(state => state.motion.Clips);

        /// <summary>An asset that is in the way is replaced. The layer is not saved until the controller is.</summary>
        public static AnimatorController CreateAnimatorControllerAtPath(string path)
        {
            var controller = new AnimatorController();
            AssetDatabase.CreateAsset(controller, path);
            controller.layers = new[] { controller.NewLayer("Base Layer") };
            return controller;
        }

        public static AnimatorController CreateAnimatorControllerAtPathWithClip(string path, AnimationClip clip)
        {
            var controller = CreateAnimatorControllerAtPath(path);
            controller.AddMotion(clip);
            return controller;
        }

        public string MakeUniqueLayerName(string name) => ControllerFiles.Unique(name, layers.Select(one => one.name));

        public string MakeUniqueParameterName(string name) =>
            ControllerFiles.Unique(name, parameters.Select(one => one.name));

        public void AddLayer(string name) => AddLayer(NewLayer(MakeUniqueLayerName(name)));

        public void AddLayer(AnimatorControllerLayer layer)
        {
            Undo.RegisterCompleteObjectUndo(this, "Layer added");
            layers = layers.Append(layer).ToArray();
        }

        public void AddParameter(string name, AnimatorControllerParameterType type) =>
            AddParameter(new() { name = MakeUniqueParameterName(name), type = type });

        public void AddParameter(AnimatorControllerParameter paramater)
        {
            Undo.RegisterCompleteObjectUndo(this, "Parameter added");
            parameters = parameters.Append(paramater).ToArray();
        }

        public void RemoveParameter(int index)
        {
            Undo.RegisterCompleteObjectUndo(this, "Parameter removed");
            var kept = parameters.ToList();
            kept.RemoveAt(index);
            parameters = kept.ToArray();
        }

        public AnimatorState AddMotion(Motion motion, int layerIndex = 0)
        {
            var state = layers[layerIndex].stateMachine.AddState(motion.name);
            state.motion = motion;
            return state;
        }

        public AnimatorState CreateBlendTreeInController(string name, out BlendTree tree, int layerIndex = 0)
        {
            string FirstFloat() =>
                Array.Find(_parameters, one => one.type == AnimatorControllerParameterType.Float)?.name;
            if (FirstFloat() == null) AddParameter("Blend", AnimatorControllerParameterType.Float);
            tree = this.Adopt(
                new BlendTree { name = name, blendParameter = FirstFloat(), blendParameterY = FirstFloat() });
            return AddMotion(tree, layerIndex);
        }

        internal override AnimatorRun Start(Animator animator) => new StateMachineRun(animator, this);

        internal override void AfterWrite()
        {
            foreach (var layer in _layers) layer.controller = this;
            foreach (var parameter in _parameters) parameter.controller = this;
        }

        AnimatorControllerLayer NewLayer(string name) =>
            new() { name = name, stateMachine = this.Adopt(new AnimatorStateMachine { name = name }) };
    }

    /// <summary>The parts of a controller are hidden objects of its file.</summary>
    static class ControllerFiles
    {
        /// <summary>Undo is not told, and a part made before its owner is an asset is never saved.</summary>
        public static T Adopt<T>(this Object owner, T part) where T : Object
        {
            part.hideFlags = HideFlags.HideInHierarchy;
            if (AssetDatabase.Contains(owner)) AssetDatabase.AddObjectToAsset(part, owner);
            return part;
        }

        public static void Discard(this Object owner, Object part)
        {
            if (AssetDatabase.GetAssetPath(owner) == AssetDatabase.GetAssetPath(part))
                Undo.DestroyObjectImmediate(part);
        }

        public static string Unique(string name, IEnumerable<string> taken) => Enumerable.Range(0, int.MaxValue)
            .Select(number => $"{name} {number}").Prepend(name).First(candidate => !taken.Contains(candidate));
    }
}
