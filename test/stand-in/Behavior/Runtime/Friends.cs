using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Unity.Behavior.Authoring")]
[assembly: InternalsVisibleTo("Assembly-CSharp-Editor")]
