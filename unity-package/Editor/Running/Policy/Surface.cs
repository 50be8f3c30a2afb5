using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>What each profile hides. Reads are never hidden.</summary>
    static class Surface
    {
        const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;

        public static bool Lists(SurfaceProfile profile, CommandAttribute command) =>
            !Hides(profile, command) || command.Is<IMayOnlyRead>() || command.Is<IRunsSteps>();

        public static void Require(Settings settings, Intent intent)
        {
            var profile = settings.Profile;
            if (profile == SurfaceProfile.full) return;
            if (Hides(profile, intent.Declaration)) throw Excluded(settings, intent.Command);
            if (intent.HasCode) throw Excluded(settings, $"C#, as in this {intent.Command}");
            if (!intent.Declaration.Changes.HasFlag(Changes.Files)) return;
            if (StepReferences.IsOne(intent.Params) || intent.Params.Values.Any(StepReferences.IsOne))
                throw Excluded(settings, $"{intent.Command} on a file that is not named beforehand");
            // test/contract/hidden-files.json holds offline edits to the same.
            var hidden = profile == SurfaceProfile.guide ? @"\.(unity|mat)\s*$" : @"\.(unity|mat|prefab)\s*$";
            if (PathsIn(intent).FirstOrDefault(path => Regex.IsMatch(path, hidden, AnyCase)) is string file)
                throw Excluded(settings, $"changes to {Bounded.Text(file, 200)}");
        }

        public static CommandException Excluded(Settings settings, string what) =>
            new CommandException("surface_excluded", settings.Fault != null
                ? $"{settings.Fault} Only reads run until the user chooses a mode and a profile again."
                : $"The user's profile '{settings.Profile}' excludes {what}. " +
                "Do not work around it: tell the user what to do by hand.").With("ran", "no");

        static IEnumerable<string> PathsIn(Intent intent)
        {
            var named = intent.Params.Where(one => one.Key != "content").Select(one => one.Value).OfType<string>();
            return intent.Declaration.FolderParam is string param && intent.Params.Text(param) is string root
                ? named.Concat(PathGuard.Writable(root).Tree().Select(path => path.Relative))
                : named;
        }

        static bool Hides(SurfaceProfile profile, CommandAttribute command)
        {
            if (profile == SurfaceProfile.full || command.Changes == Changes.Nothing) return false;
            if (profile == SurfaceProfile.readOnly) return true;
            if (command.Authors == Authoring.Prefabs) return profile != SurfaceProfile.guide;
            return command.Changes.HasFlag(Changes.Objects) || command.Authors == Authoring.Scenes;
        }
    }
}
