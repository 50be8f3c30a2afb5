using System.Collections.Generic;

namespace StandIn
{
    /// <summary>Where an object came from: its place in a file, and its link to a prefab.</summary>
    struct Provenance
    {
        /// <summary>0 until the object is first saved.</summary>
        public long FileId;

        /// <summary>In a prefab instance: the corresponding object in the prefab.</summary>
        public int Source;

        /// <summary>In a prefab instance: the instance's root GameObject.</summary>
        public int Root;

        /// <summary>In a prefab instance: the recorded differences from Source. May be null.</summary>
        public Override[] Overrides;

        /// <summary>Set on the root GameObject of a prefab instance.</summary>
        public InstanceLink Link;

        public bool IsInsideInstance => Root != 0 && Link == null;
    }

    sealed class Override
    {
        public int Target;
        public string Path;

        /// <summary>A scalar or a Ref.</summary>
        public object Value;
    }

    /// <summary>
    /// What a PrefabInstance document holds beyond the instance's objects. Replace it, never change it.
    /// </summary>
    sealed class InstanceLink
    {
        public long FileId;
        public string Guid;

        /// <summary>The prefab's objects when the instance was last built. Those that it lacks were removed.</summary>
        public int[] Sources;

        /// <summary>Overrides whose target the prefab does not have.</summary>
        public Override[] Unused;

        /// <summary>When the prefab cannot be loaded: the objects of it that the file refers to.</summary>
        public List<UnloadedPart> UnloadedParts = new();
    }

    sealed class UnloadedPart
    {
        public int Id, Source;
        public long FileId;
        public DocumentClass Class;
    }
}
