using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>The Undo step that a task made, as it left it. It means something only in that run of Unity.</summary>
    sealed class UndoMark
    {
        public string name;
        public int group;
        public bool inPlayMode;

        /// <summary>Restoring the task's files takes all of it back.</summary>
        public bool assetsOnly;

        /// <summary>The id of an object that undoing the step must bring back.</summary>
        public string deleted;

        public List<Fingerprint> objects = new List<Fingerprint>();
    }
}
