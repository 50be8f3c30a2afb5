using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace DSH.UnityBridge
{
    /// <summary>Symbolic links and junctions, which Unity's class library has no means to follow.</summary>
    static class Links
    {
        const int MostBytes = 32768;
        const uint ShareAll = 7, OpenExisting = 3, AllowFolders = 0x02000000;

        /// <summary>True for a link that leads nowhere too.</summary>
        public static bool IsLink(string path)
        {
            // A missing file has all bits set.
            var attributes = new FileInfo(path).Attributes;
            if ((int)attributes == -1 || !attributes.HasFlag(FileAttributes.ReparsePoint)) return false;
            // OneDrive's ordinary files are reparse points as well.
            var real = Resolve(path);
            return real == null || real != Path.Combine(Resolve(Path.GetDirectoryName(path)), Path.GetFileName(path));
        }

        /// <summary>The full path with every link followed, or null if nothing is there.</summary>
        public static string Resolve(string path)
        {
            if (Path.DirectorySeparatorChar == '/')
            {
                var bytes = new byte[MostBytes];
                return realpath(Files.Utf8.GetBytes(path + "\0"), bytes) == IntPtr.Zero
                    ? null
                    : Files.Utf8.GetString(bytes, 0, Array.IndexOf(bytes, (byte)0));
            }
            using var file = CreateFileW(path, 0, ShareAll, IntPtr.Zero, OpenExisting, AllowFolders, IntPtr.Zero);
            var name = new StringBuilder(MostBytes);
            return file.IsInvalid || GetFinalPathNameByHandleW(file, name, MostBytes, 0) == 0 ? null : name.ToString();
        }

        [DllImport("libc")]
        static extern IntPtr realpath(byte[] path, [Out] byte[] resolved);

        [DllImport("kernel32", CharSet = CharSet.Unicode)]
        static extern SafeFileHandle CreateFileW(
            string path, uint access, uint share, IntPtr security, uint creation, uint flags, IntPtr template);

        [DllImport("kernel32", CharSet = CharSet.Unicode)]
        static extern uint GetFinalPathNameByHandleW(SafeFileHandle file, StringBuilder name, uint size, uint flags);
    }
}
