using System.Reflection;

namespace DSH.UnityBridge
{
    static class AssemblyNames
    {
        /// <summary>GetName() also reads the file's path, and on Windows throws if that is not ASCII.</summary>
        public static string ShortName(this Assembly assembly) => assembly.FullName.Split(',')[0];
    }
}
