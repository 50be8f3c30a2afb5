using System;
using System.Linq;
using UnityEditor.PackageManager;

namespace DSH.UnityBridge
{
    /// <summary>Unity's Behavior package, which is optional and keeps most of its types internal.</summary>
    static class BehaviorPackage
    {
        public const string Name = "com.unity.behavior";

        const string AgentName = "Unity.Behavior.BehaviorGraphAgent, Unity.Behavior";
        const string RuntimeGraphName = "Unity.Behavior.BehaviorGraph, Unity.Behavior";
        const string GraphName = "Unity.Behavior.BehaviorAuthoringGraph, Unity.Behavior.Authoring";

        public static readonly string[] TypeNames = { AgentName, RuntimeGraphName, GraphName };

        /// <summary>Null if it is not installed.</summary>
        public static string Version =>
            PackageInfo.GetAllRegisteredPackages().FirstOrDefault(package => package.name == Name)?.version;

        public static Type Agent => Require(AgentName);
        public static Type RuntimeGraph => Require(RuntimeGraphName);
        public static Type Graph => Require(GraphName);

        public static CommandException Mismatch(string member) => new CommandException("api_mismatch",
                $"{Name} {Version} has no {member} of the kind that the bridge knows. Fix any compile errors; " +
                "else update the bridge, or use version 1.0.13 of the package.")
            .With("member", member);

        static Type Require(string name) => Type.GetType(name) ?? throw (Version != null
            ? Mismatch(name.Split(',')[0])
            : new CommandException("package_not_installed",
                $"The project lacks {Name}. Add it with the Package Manager; it needs Unity 6000.0.16 or later."));
    }
}
