using System.IO;

namespace DSH.UnityBridge
{
    [Command("self_test_scene", "Sets up or removes the scratch scene of doctor --self-test.",
        Changes.Files | Changes.Editor)]
    sealed class SelfTestScene : Command<SelfTestScene.Params>
    {
        public enum Action { begin, end }

        public sealed class Params
        {
            [Param(Required = true)] public Action action = Action.begin;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            EditMode.Require("The self-test");
            if (p.action == Action.end) return new Change("End the self-test", Scratch.Remove);
            if (SceneObjects.OpenPrefab != null)
                throw new CommandException("invalid_state", "A prefab is open. Leave Prefab Mode first.");
            if (Scratch.IsSetUp)
                throw new CommandException("invalid_state", "Another self-test is running, or was cut off. " +
                    "Wait for it, or call self_test_scene with action 'end'.");
            if (Directory.Exists(Scratch.FullFolder) || File.Exists(Scratch.FullFolder))
                throw new CommandException("invalid_state", $"{Scratch.Folder} exists. Delete or rename it.");
            return new Change("Begin the self-test", Scratch.SetUp);
        }
    }
}
