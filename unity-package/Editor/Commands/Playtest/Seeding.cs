using System;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Seeds UnityEngine.Random for a run, and makes it random again once Play mode has ended.</summary>
    static class Seeding
    {
        const string Key = "DSHUnityBridge.PlaytestSeeded";

        enum Seeded { Never, MidGame, FromStart }

        static Seeded Game
        {
            get => (Seeded)SessionState.GetInt(Key, 0);
            set => SessionState.SetInt(Key, (int)value);
        }

        public static void Seed(int? seed, bool isEntry)
        {
            // A game that a playtest started goes on with its own numbers, so that two runs in a row equal one.
            if (isEntry || seed != null || Game != Seeded.FromStart) UnityEngine.Random.InitState(seed ?? 0);
            if (isEntry || Game == Seeded.Never) Game = isEntry ? Seeded.FromStart : Seeded.MidGame;
        }

        // Unity seeds it once for the whole process, so the person's next game would get the same numbers after each playtest.
        [InitializeOnLoadMethod]
        static void Watch() => EditorApplication.playModeStateChanged += change =>
        {
            if (change != PlayModeStateChange.EnteredEditMode || Game == Seeded.Never) return;
            Game = Seeded.Never;
            UnityEngine.Random.InitState(Guid.NewGuid().GetHashCode());
        };
    }
}
