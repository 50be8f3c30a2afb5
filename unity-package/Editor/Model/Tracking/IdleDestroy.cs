using System;
using System.ComponentModel;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// In Edit mode Unity's Destroy only logs an error, so the script would pass for a success. DestroyImmediate is
    /// not called in its place, because a loop over children would then skip every other one.
    /// </summary>
    [ScriptHooks, EditorBrowsable(EditorBrowsableState.Never)]
    public static class IdleDestroy
    {
        [Before("UnityEngine.Object", "Destroy")]
        public static void Refuse(UnityEngine.Object arg0)
        {
            if (Transaction.OnThisThread == null || Application.isPlaying || arg0 == null) return;
            throw new InvalidOperationException("Destroy does nothing in Edit mode. Use Object.DestroyImmediate, " +
                "and loop over a copy or backwards when you destroy children.");
        }
    }
}
