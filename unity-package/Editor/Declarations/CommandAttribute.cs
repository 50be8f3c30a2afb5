using System;

namespace DSH.UnityBridge
{
    /// <summary>What a command may change.</summary>
    [Flags]
    public enum Changes
    {
        Nothing = 0,

        /// <summary>Objects, through Undo. The command becomes one Undo step, which is reverted if it fails.</summary>
        Objects = 1,

        /// <summary>Files on disk, assets included.</summary>
        Files = 2,

        /// <summary>The Editor's own state, such as the selection, the open scenes or Play mode.</summary>
        Editor = 4,

        Anything = Objects | Files | Editor,
    }

    /// <summary>
    /// Makes a <see cref="Query{T}"/> or a <see cref="Command{T}"/> callable, from any Editor assembly.
    /// </summary>
    [AttributeUsage(AttributeTargets.Class, Inherited = false)]
    public sealed class CommandAttribute : Attribute
    {
        public CommandAttribute(string name, string summary, Changes changes = Changes.Nothing)
        {
            Name = name;
            Summary = summary;
            Changes = changes;
        }

        public string Name { get; }
        public string Summary { get; }
        public Changes Changes { get; }

        /// <summary>Parameters for a typical call, as JSON.</summary>
        public string Example { get; set; }
    }

    /// <summary>Describes a public field of a parameter class. The field's initial value is its default.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class ParamAttribute : Attribute
    {
        public ParamAttribute(string description) => Description = description;

        public string Description { get; }
        public bool Required { get; set; }

        /// <summary>Its value never reaches the history, a result or the window.</summary>
        public bool Secret { get; set; }

        public double Min { get; set; } = double.NegativeInfinity;
        public double Max { get; set; } = double.PositiveInfinity;
    }
}
