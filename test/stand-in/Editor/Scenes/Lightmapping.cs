using System;
using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace UnityEditor
{
    /// <summary>Nothing is baked. As in Unity, a scene that was never saved cannot be.</summary>
    public static class Lightmapping
    {
        public static event Action bakeStarted, bakeCompleted;

        public static bool isRunning => MainThread.Checked(false);

        public static bool Bake()
        {
            if (string.IsNullOrEmpty(SceneManager.GetActiveScene().path) || Application.isPlaying) return false;
            bakeStarted?.Invoke();
            bakeCompleted?.Invoke();
            return true;
        }
    }
}
