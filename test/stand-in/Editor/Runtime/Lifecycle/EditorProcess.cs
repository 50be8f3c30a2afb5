using StandIn;

namespace UnityEditorInternal
{
    public partial class InternalEditorUtility
    {
        public static bool isApplicationActive => MainThread.Checked(Desktop.HasFocus);
        public static bool inBatchMode => MainThread.Checked(Launch.IsBatchMode);
        public static bool isHumanControllingUs => !inBatchMode;

        public static bool CurrentThreadIsMainThread() => MainThread.IsCurrent;
    }
}

namespace UnityEditor
{
    public partial class EditorUtility
    {
        public static bool scriptCompilationFailed => MainThread.Checked(ScriptCompilation.Failed);

        public static void RequestScriptReload()
        {
            MainThread.Check();
            Reload.Requested = true;
        }
    }
}

namespace UnityEditor.MPE
{
    public enum ProcessLevel { Undefined = 0, Main = 1, Secondary = 2 }

    public class ProcessService
    {
        public static ProcessLevel level => MainThread.Checked(
            Launch.ValueOf("-ump-process-role") == null ? ProcessLevel.Main : ProcessLevel.Secondary);
    }
}
