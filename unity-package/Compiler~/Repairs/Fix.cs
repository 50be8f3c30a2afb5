namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Marks a public static method that takes an <see cref="Inquiry"/> and adds the fixes of one kind of mistake. It may
/// act only where the source has one meaning.
/// </summary>
[AttributeUsage(AttributeTargets.Method)]
sealed class RepairAttribute : Attribute { }

/// <summary>Of two fixes that overlap, the later rank waits a round. At one place, its text stands second.</summary>
enum Rank { First, Mark, Keyword, Word, Statement, Declaration }

/// <summary>The text for a part of the caller's source.</summary>
sealed record Edit(int Start, int End, string Text)
{
    public static Edit Insert(int at, string text) => new(at, at, text);
}

/// <summary>Edits that the host makes together or not at all.</summary>
sealed record Fix(string Code, string Description, params Edit[] Edits)
{
    /// <summary>Shown where the changed line would say less.</summary>
    public string Diff { get; init; }

    /// <summary>The end of a path, or empty for any. While such a file has errors, the fix would be a guess.</summary>
    public string UnlessBroken { get; init; }
}
