using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Passes imports on to <see cref="ScriptWatch"/>. Unity finds both hooks by their names.</summary>
    sealed class AssetWatch : AssetPostprocessor
    {
        static readonly HashSet<string> New = new HashSet<string>();

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            for (var index = 0; index < moved.Length; index++)
                ScriptWatch.NoteFile(ChangeKind.moved, moved[index], movedFrom[index]);
            foreach (var path in imported.Except(moved))
                ScriptWatch.NoteFile(New.Contains(path) ? ChangeKind.created : ChangeKind.modified, path);
            foreach (var path in deleted) ScriptWatch.NoteFile(ChangeKind.deleted, path);
            New.Clear();
        }

        // An import does not say whether its asset is new.
        sealed class Creations : AssetModificationProcessor
        {
            static void OnWillCreateAsset(string path) => New.Add(ProjectPath.OwnerOf(path));
        }
    }
}
