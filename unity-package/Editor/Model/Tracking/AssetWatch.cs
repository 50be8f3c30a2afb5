using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Passes on what Unity tells of anybody's changes to assets. It finds the hooks by name.</summary>
    sealed class AssetWatch : AssetPostprocessor
    {
        static readonly HashSet<string> New = new HashSet<string>();

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            for (var index = 0; index < moved.Length; index++) Note(ChangeKind.moved, moved[index], movedFrom[index]);
            foreach (var path in imported.Except(moved))
                Note(New.Contains(path) ? ChangeKind.created : ChangeKind.modified, path);
            foreach (var path in deleted) Note(ChangeKind.deleted, path);
            New.Clear();
        }

        static void Note(ChangeKind kind, string path, string from = null)
        {
            if (Transaction.Current == null) ScriptWatch.NoteFile(kind, path, from);
            else ProjectJournal.OnMainThread?.Files.NoteImport(kind, path, from);
        }

        sealed class Beforehand : AssetModificationProcessor
        {
            // An import does not say whether its asset is new.
            static void OnWillCreateAsset(string path)
            {
                New.Add(ProjectPath.OwnerOf(path));
                ProjectJournal.OnMainThread?.Files.WillCreateAsset(path);
            }

            // Scenes have an event of their own.
            static string[] OnWillSaveAssets(string[] paths)
            {
                if (ProjectJournal.OnMainThread is ProjectJournal journal)
                    foreach (var path in paths.Where(path => !path.EndsWith(".unity"))) journal.Assets.WillSave(path);
                return paths;
            }

            static AssetDeleteResult OnWillDeleteAsset(string path, RemoveAssetOptions _)
            {
                ProjectJournal.OnMainThread?.Files.WillChangeAsset(path);
                return AssetDeleteResult.DidNotDelete;
            }

            static AssetMoveResult OnWillMoveAsset(string from, string to)
            {
                ProjectJournal.OnMainThread?.Assets.WillMove(from, to);
                return AssetMoveResult.DidNotMove;
            }
        }
    }
}
