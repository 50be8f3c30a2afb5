#if DSH_ANIMATION
using System;
using System.Collections.Generic;
using UnityEditor;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Changes the objects of one asset file through Undo. Unity's own AddState and AddTransition do not record what
    /// they create, so undoing them leaves orphans in the file.
    /// </summary>
    sealed class SubAssets : IDisposable
    {
        readonly Object main;
        readonly bool isUndoable;
        readonly HashSet<Object> known = new HashSet<Object>();
        readonly List<Object> added = new List<Object>(), removed = new List<Object>();

        public SubAssets(Object main, bool isUndoable)
        {
            (this.main, this.isUndoable) = (main, isUndoable);
            Changing(main);
        }

        public T Changing<T>(T part) where T : Object
        {
            if (known.Add(part) && isUndoable) Undo.RegisterCompleteObjectUndo(part, Undo.GetCurrentGroupName());
            return part;
        }

        public T Add<T>(T part) where T : Object
        {
            AssetDatabase.AddObjectToAsset(part, main);
            known.Add(part);
            added.Add(part);
            return part;
        }

        /// <summary>At the end, when nothing refers to it. A part of another file stays.</summary>
        public void Remove(Object part)
        {
            if (part != null && AssetNames.ShareFile(part, main)) removed.Add(part);
        }

        public void Dispose()
        {
            // Redo brings an object back as it was when it was registered, so that comes last.
            if (isUndoable) added.ForEach(part => Undo.RegisterCreatedObjectUndo(part, Undo.GetCurrentGroupName()));
            foreach (var part in removed)
                if (part != null) Undo.DestroyObjectImmediate(part);
            foreach (var part in known)
                if (part != null) EditorUtility.SetDirty(part);
        }
    }
}
#endif
