using System;
using System.ComponentModel;
using System.IO;
using System.Threading.Tasks;

namespace DSH.UnityBridge
{
    /// <summary>A script's own writes to files, of which Unity knows nothing. They may come from any thread.</summary>
    [ScriptHooks, EditorBrowsable(EditorBrowsableState.Never)]
    public static class DiskHooks
    {
        const string OfFile = "System.IO.File", OfFolder = "System.IO.Directory", OfUnity = "UnityEditor.FileUtil";
        const string FileObject = "System.IO.FileInfo", FolderObject = "System.IO.DirectoryInfo";

        [Before(OfFile, "Write*", "Append*", "Create*", "OpenWrite", "Delete")]
        [Before(OfFolder, "Delete"), Before(OfUnity, "DeleteFileOrDirectory")]
        [Before("System.IO.StreamWriter", ".ctor")]
        [Before("System.Xml.XmlWriter", "Create"), Before("System.Xml.XmlTextWriter", ".ctor")]
        [Before("System.Xml.XmlDocument", "Save")]
        [Before("System.Xml.Linq.XDocument", "Save"), Before("System.Xml.Linq.XElement", "Save")]
        [Before("System.IO.Compression.ZipFile", "Open")]
        [Before("UnityEngine.Windows.File", "Write*", "Delete"), Before("UnityEngine.Windows.Directory", "Delete")]
        [Before("UnityEditor.ModelImporter", "ExtractTextures")]
        [Before("UnityEditor.ProjectWindowUtil", "CreateScriptAssetWithContent")]
        public static void WillWrite(string arg0)
        {
            RequireNoEdits(arg0);
            Keep(arg0);
        }

        [Before(OfFile, "Copy")]
        [Before(OfUnity, "CopyFileOrDirectory*", "ReplaceFile", "ReplaceDirectory")]
        [Before("System.IO.Compression.ZipFile", "CreateFromDirectory", "ExtractToDirectory")]
        [Before("System.IO.Compression.ZipFileExtensions", "ExtractTo*")]
        [Before("System.Net.WebClient", "DownloadFile*")]
        [Before("UnityEditor.AssetDatabase", "ExportPackage")]
        [Before("UnityEditorInternal.InternalEditorUtility", "SaveToSerializedFileAndForget")]
        [Before("UnityEditor.U2D.SpriteAtlasAsset", "Save")]
        public static void WillWriteSecond(string arg1) => WillWrite(arg1);

        [Before(FileObject, "CopyTo")]
        public static void WillCopyTo(string arg0) => WillWrite(arg0);

        [Before(OfFolder, "CreateDirectory"), Before("UnityEngine.Windows.Directory", "CreateDirectory")]
        public static void WillMakeFolder(string arg0)
        {
            if (!Directory.Exists(arg0)) WillWrite(arg0);
        }

        /// <summary>A file that is merely opened is usually only read, whatever access is asked for.</summary>
        [Before(OfFile, "Open"), Before("System.IO.FileStream", ".ctor")]
        public static void WillOpen(string arg0, FileMode arg1, FileAccess access = FileAccess.ReadWrite)
        {
            if (access == FileAccess.Read) return;
            if (arg1 != FileMode.Open) RequireNoEdits(arg0);
            Keep(arg0);
        }

        [Before(OfFile, "Move"), Before(OfFolder, "Move"), Before(OfUnity, "MoveFileOrDirectory")]
        public static void WillMove(string arg0, string arg1)
        {
            if (!(ProjectJournal.OnAnyThread is ProjectJournal journal)) return;
            var (from, to) = (ScriptPaths.Absolute(arg0), ScriptPaths.Absolute(arg1));
            if (from != null && to != null) journal.Files.WillMoveFile(from, to);
        }

        [Before(OfFile, "Replace")]
        public static void WillReplace(string arg0, string arg1, string arg2)
        {
            WillWrite(arg2);
            WillWrite(arg1);
            WillMove(arg0, arg1);
        }

        [Before(FileObject, "Create*", "AppendText", "OpenWrite", "Delete")]
        [Before(FolderObject, "Delete"), Before("System.IO.FileSystemInfo", "Delete")]
        public static void WillWriteOwn(FileSystemInfo self) => WillWrite(self?.FullName);

        [Before(FileObject, "Open")]
        public static void WillOpenOwn(FileInfo self, FileMode arg0, FileAccess access = FileAccess.ReadWrite) =>
            WillOpen(self?.FullName, arg0, access);

        [Before(FileObject, "MoveTo"), Before(FolderObject, "MoveTo")]
        public static void WillMoveOwn(FileSystemInfo self, string arg0) => WillMove(self?.FullName, arg0);

        [Before(FileObject, "Replace")]
        public static void WillReplaceWithOwn(FileInfo self, string arg0, string arg1) =>
            WillReplace(self?.FullName, arg0, arg1);

        [Before(FolderObject, "Create", "CreateSubdirectory")]
        public static void WillMakeOwnFolder(DirectoryInfo self, string arg0 = "") =>
            WillMakeFolder($"{self?.FullName}/{arg0}");

        [After(OfFile, "Create*", "Append*", "Open*"), After(FileObject, "Create*", "AppendText", "Open*")]
        public static void Opened(IDisposable result)
        {
            if (!(result is Task)) ProjectJournal.OnAnyThread?.Open.Streams.Enqueue(result);
        }

        [After("System.IO.FileStream", ".ctor"), After("System.IO.StreamWriter", ".ctor")]
        public static void OpenedByPath(IDisposable result, string arg0)
        {
            if (arg0 != null) Opened(result);
        }

        [After(OfFile, "Write*", "Append*")]
        public static void Writes(Task result) => ProjectJournal.OnAnyThread?.Open.Writes.Enqueue(result);

        static void Keep(string given)
        {
            if (ProjectJournal.OnAnyThread is ProjectJournal journal && ScriptPaths.Absolute(given) is string full)
                journal.Files.WillChangeFile(full);
        }

        // The next import would drop them.
        static void RequireNoEdits(string given) => ProjectJournal.Guard(journal =>
        {
            var full = ScriptPaths.Absolute(given);
            if ((File.Exists(full) || Directory.Exists(full)) && journal.Files.Paths.OfFile(full) is string path)
                journal.WillReplace(new ProjectPath(path).Asset);
        });
    }
}
