using System.Collections.Generic;

namespace DSH.UnityBridge
{
    sealed class ParameterForm
    {
        public enum Kind { @float, @int, @bool, trigger }

        [Param(Required = true)] public string name = null;
        [Param(Required = true)] public Kind type = Kind.@float;
        public object @default = null;
    }

    sealed class StateForm
    {
        [Param(Required = true)] public string name = null;
        [Param("A clip's path, or an object with loop, frameRate, sprites and curves, as for set_clip.")]
        public object clip = null;
        public float speed = 1;
    }

    sealed class TransitionForm
    {
        [Param("A state, or Any.", Required = true)] public string from = null;
        [Param("A state, or Exit.", Required = true)] public string to = null;
        [Param("All must hold: Jump, !Grounded, Speed > 0.1, Lives == 0.")] public string[] conditions = null;
        [Param("Waits for this share of the clip; 1 without conditions.", Min = 0)] public float? exitTime = null;
        [Param("Seconds of blending.", Min = 0)] public float duration = 0;
        [Param("False makes duration a share of the clip.")] public bool fixedDuration = true;
        [Param("From Any: restarts its own state. By default only with a trigger.")] public bool? toSelf = null;
    }

    class ClipForm
    {
        public bool? loop = null;
        [Param("By default 12 with frames, else 60.", Min = 1, Max = 1000)] public float? frameRate = null;
        [Param("Frames for the object's SpriteRenderer: path or path#name.")] public string[] sprites = null;
        public CurveForm[] curves = null;
    }

    sealed class CurveForm
    {
        public enum Ease { linear, smooth, step }

        [Param("A child of the animated object, such as Arm/Hand.")] public string path = null;
        [Param("Its type; by default Transform, or the one of target that has the property.")]
        public string component = null;
        [Param("Such as position, rotation.y, scale, active or color.a.", Required = true)]
        public string property = null;
        [Param("[seconds, value], or [seconds, value, inTangent, outTangent].")] public List<List<object>> keys = null;
        [Param("In place of keys: one asset for each frame.")] public string[] frames = null;
        public Ease? ease = null;
    }
}
