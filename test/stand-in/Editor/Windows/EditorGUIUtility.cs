using UnityEngine;

namespace UnityEditor
{
    public sealed partial class EditorGUIUtility
    {
        /// <summary>It feeds the game's IMGUI queue, and never moves Input.</summary>
        public static void QueueGameViewInputEvent(Event evt) => Event.Pending.Enqueue(evt);
    }
}
