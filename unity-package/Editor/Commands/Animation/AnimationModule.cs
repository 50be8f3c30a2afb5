namespace DSH.UnityBridge
{
    /// <summary>What the commands of this family share, with or without Unity's optional module.</summary>
    static class AnimationModule
    {
        public const string Name = "com.unity.modules.animation";
        public const string Discard = "Allow losing what a declaration cannot express.";

        public static CommandException Absent() => new CommandException("unsupported",
            "This project has no Animation module. Add com.unity.modules.animation with the package command, or " +
            "enable it among the Package Manager's built-in packages.");

        public static CommandException Invalid(string message) => new CommandException("invalid_param", message);
    }
}
