using System.Collections.Generic;
using UnityEditor;

namespace DSH.UnityBridge
{
    [Command("profile", "Plays frames, and says why they are slow: frame time, the top methods by time and by allocation, and draw calls.", Changes.Editor,
        TimeLimitMs = 600000, UsesCode = CodeUse.Always, Example = "{\"frames\":120}")]
    sealed class Profile : Command<Profile.Params>, IIntentVaries
    {
        // A game's first frames run Start, and compile each method at its first call.
        const int WarmUpFrames = 5, MostFrames = 36000;

        public sealed class Params
        {
            [Param(Min = 1, Max = MostFrames)] public int frames = 120;
            [Param("How many methods to list.", Min = 1, Max = ProfileOption.MostListed)] public int top = ProfileOption.UsuallyListed;
        }

        public void Refine(Intent intent) => intent.Scenes = SceneUse.Relies;

        protected override Change Plan(Params p, TaskContext task)
        {
            var first = EditorApplication.isPlaying ? Profiling.StartingFrames + 1 : WarmUpFrames + 1;
            var playtest = Playtest.Planned(new JsonObject
            {
                ["steps"] = new List<object> { new JsonObject { ["wait"] = (long)first + p.frames + Profiling.LaggingFrames } },
                ["profile"] = new JsonObject { ["top"] = (long)p.top, ["from"] = (long)first, ["frames"] = (long)p.frames },
                ["allowExceptions"] = true,
            }, task);
            return new Change($"Profile {p.frames} frames", () =>
            {
                Profiling.WholeAnswerOf = task.Id;
                return playtest.Apply();
            });
        }
    }

    sealed class ProfileOption
    {
        public const int UsuallyListed = 5, MostListed = 50;

        [Param(Min = 1, Max = MostListed)] public int top = UsuallyListed;
        [Param("The first frame of the run that counts.", Min = 1)] public int from = 1;
        [Param(Min = 1)] public int frames = int.MaxValue;

        public sealed class Reader : IPlayOption
        {
            public void Prepare(PlayRun run)
            {
                var given = Shape.Unquoted(run.Params.profile);
                if (given is null or false) return;
                run.Part<Profiling>().Option = given is true ? new ProfileOption() : Shape.Bind<ProfileOption>(given, "profile");
            }
        }
    }

    sealed partial class PlaytestParams
    {
        public static readonly IPlayOption ProfileReader = new ProfileOption.Reader();

        [Param("true or {top,from,frames}: also say why frames are slow.")] public object profile = null;
    }
}
