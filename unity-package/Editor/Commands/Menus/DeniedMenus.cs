using System.Linq;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>Menu items that would stop the Editor until a person answers, or that are for people alone.</summary>
    static class DeniedMenus
    {
        public const string BridgeRoot = "Tools/DSH/Unity Bridge/";
        const string Dialog = "opens a dialog, which would block the Editor.";

        static readonly (string pattern, string reason)[] Rules =
        {
            ("^" + BridgeRoot, "controls the bridge. Leave that to the user."),
            ("^File/(New|Open) Project", Dialog + " Ask the user."),
            ("^File/(New Scene|Open)", Dialog + " Use open_scene."),
            ("^File/Save As", Dialog + " Use save_scene with a path."),
            ("^File/Build And Run", Dialog + " Use build."),
            ("^Assets/Import Package/", Dialog + " Use import_package."),
            ("^Assets/Reimport All", Dialog + " Ask the user."),
            ("^Edit/Clear All PlayerPrefs", Dialog + " Ask the user, or call PlayerPrefs.DeleteAll with eval."),
            ("^Help/Reset Packages", Dialog + " Use package."),
            (@"^Window/Analysis/Profiler \(Standalone", Dialog + " Open Window/Analysis/Profiler."),
            ("^Assets/Open$", "may ask about unsaved work. Use open_scene or open_prefab."),
            ("^Component/", "opens a dialog when components conflict. Use add_component."),
            (@"(\.\.\.|…)$", "ends in '...', so it probably " + Dialog + " Call the code behind it with eval."),
        };

        public static void Check(string path)
        {
            foreach (var (pattern, reason) in Rules)
                if (Matches(path, pattern)) throw new CommandException("menu_denied", $"'{path}' {reason}");
            if (Matches(path, "^File/Save$") && UnsavedChanges.LoadedScenes.Any(scene => scene.path == ""))
                throw new CommandException("menu_denied",
                    $"With an untitled scene, '{path}' {Dialog} Use save_scene with a path.");
            if (!Matches(path, "^Edit/(Play Mode/)?Play$") || !PlayState.IsEditing) return;
            ProjectCode.Note();
            PlayState.RequireCanEnter();
        }

        public static bool Matches(string path, string pattern) =>
            Regex.IsMatch(path, pattern, RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);
    }
}
