using UnityEngine;

namespace StandIn
{
    /// <summary>An object that scripts never see. It holds its data so that saving loses nothing.</summary>
    interface IUnavailable { }

    /// <summary>What heads a YAML document.</summary>
    sealed class DocumentClass
    {
        public int Id;
        public string Name;
    }

    /// <summary>Like those of Unity's native types that have no C# class, it has only a name.</summary>
    sealed class UnmodelledObject : Object
    {
        internal override object Payload { get; set; }
    }

    /// <summary>Left out of GetComponents, since a null entry there means a missing script.</summary>
    sealed class UnmodelledComponent : Component, IUnavailable
    {
        internal override object Payload { get; set; }
    }

    sealed class MissingBehaviour : MonoBehaviour, IUnavailable
    {
        internal override bool KeepsUnknownFields => true;
    }

    sealed class MissingScriptableObject : ScriptableObject, IUnavailable
    {
        internal override bool KeepsUnknownFields => true;
    }
}
