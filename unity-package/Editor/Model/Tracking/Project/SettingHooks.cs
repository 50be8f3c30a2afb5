using System;
using System.ComponentModel;

namespace DSH.UnityBridge
{
    /// <summary>The static members through which a script changes the project's settings or a scene's.</summary>
    [ScriptHooks, EditorBrowsable(EditorBrowsableState.Never)]
    public static class SettingHooks
    {
        const string Player = "UnityEditor.PlayerSettings";

        [Before(Player, "set_*", "Set*"), Before(Player + ".*", "set_*", "Set*")]
        [Before("UnityEditor.EditorBuildSettings", "set_*", "AddConfigObject", "RemoveConfigObject")]
        [Before("UnityEditor.EditorSettings", "set_*"), Before("UnityEngine.Time", "set_*")]
        [Before("UnityEngine.Physics", "set_*", "IgnoreLayerCollision")]
        [Before("UnityEngine.Physics2D", "set_*", "IgnoreLayerCollision", "SetLayerCollisionMask")]
        [Before("UnityEngine.QualitySettings", "set_*", "Set*", "IncreaseLevel", "DecreaseLevel")]
        [Before("UnityEngine.Rendering.GraphicsSettings", "set_*", "Set*")]
        [Before("UnityEditor.Rendering.EditorGraphicsSettings", "set_*", "Set*")]
        [Before("UnityEditorInternal.InternalEditorUtility", "AddTag", "RemoveTag")]
        [Before("UnityEngine.RenderSettings", "set_*")]
        public static void WillSet(string member, Func<object> getter = null, Action<object> setter = null) =>
            ProjectJournal.Guard(journal => journal.Settings.WillSet(member, getter, setter));

        /// <summary>Only the Editor's own classes can write a file.</summary>
        [After(Player, "set_*", "Set*"), After(Player + ".*", "set_*", "Set*")]
        [After("UnityEditor.EditorSettings", "set_*")]
        [After("UnityEditor.EditorBuildSettings", "set_*", "AddConfigObject", "RemoveConfigObject")]
        [After("UnityEditorInternal.InternalEditorUtility", "AddTag", "RemoveTag")]
        public static void HasSet() => ProjectJournal.OnMainThread?.Settings.HasSet();
    }
}
