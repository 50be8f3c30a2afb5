using System;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("execute_menu", "Runs a menu item. Those that open a dialog are refused.", Changes.Anything,
        MayShowDialog = true, UsesCode = CodeUse.WhenMet, Example = "{\"path\":\"File/Save Project\"}")]
    sealed class ExecuteMenu : Command<ExecuteMenu.Params>, IIntentVaries
    {
        public sealed class Params : CodeParams
        {
            [Param("The item's whole path, without its shortcut.", Required = true)] public string path = null;
        }

        public void Refine(Intent intent)
        {
            intent.Destroys = "of an item that is not named beforehand may destroy work";
            intent.AllowedBy = intent.Bound<Params>().path.Trim();
            intent.Destroys = DestructiveMenus.LossFrom(intent.AllowedBy);
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var path = p.path.Trim();
            DeniedMenus.Check(path);
            MenuItems.Require(path);
            if (DeniedMenus.Matches(path, "^File/Save$")) SaveGuard.Require(UnsavedChanges.OpenFiles());
            if (DeniedMenus.Matches(path, "^File/Save( Project)?$")) SaveGuard.Require(UnsavedChanges.DirtyAssets());
            var refreshes = path.Equals("Assets/Refresh", StringComparison.OrdinalIgnoreCase);
            var scenes = ScenesAside.Plan(Array.Empty<ProjectPath>(), refreshes);
            return new Change($"Run {path}", () => scenes.During(() => Execute(path)));
        }

        static string NoteOn(string path) => DeniedMenus.Matches(path, "^Assets/Create/")
            ? "Unity may make the asset only once a person confirms its name. create_asset and write_file need nobody."
            : null;

        static JsonObject Execute(string path)
        {
            // Unity logs what an item throws, and reports success.
            CommandException thrown = null;
            void Catch(string text, string stack, LogType type)
            {
                if (type != LogType.Exception) return;
                thrown ??= new CommandException("runtime_error", $"'{path}' failed: {text}")
                    .With("stack", StackTraces.Tidy(stack));
            }

            Application.logMessageReceived += Catch;
            try
            {
                var ran = EditorApplication.ExecuteMenuItem(path);
                if (thrown != null) throw thrown;
                if (ran) return new JsonObject { ["executed"] = path }.With("note", NoteOn(path));
                throw new CommandException("invalid_state",
                    $"'{path}' is disabled at the moment. It may need a selection, or another mode.");
            }
            finally
            {
                Application.logMessageReceived -= Catch;
            }
        }
    }
}
