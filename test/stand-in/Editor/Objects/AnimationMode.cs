namespace UnityEditor
{
    /// <summary>The switch alone: there are no clips to sample.</summary>
    public class AnimationMode
    {
        const string Key = "StandIn.AnimationMode";

        public static bool InAnimationMode() => SessionState.GetBool(Key, false);
        public static void StartAnimationMode() => SessionState.SetBool(Key, true);
        public static void StopAnimationMode() => SessionState.SetBool(Key, false);
        public static void StartAnimationMode(AnimationModeDriver driver) => StartAnimationMode();
        public static void StopAnimationMode(AnimationModeDriver driver) => StopAnimationMode();
    }

    public class AnimationModeDriver : UnityEngine.ScriptableObject { }
}
