namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Marks a public static method that takes an <see cref="Inquiry"/> and adds the fixes of one kind of mistake. It may
/// act only where the source has one meaning.
/// </summary>
[AttributeUsage(AttributeTargets.Method)]
sealed class RepairAttribute : Attribute { }

/// <summary>Of two fixes that overlap, the later rank waits a round. In one slot, its text stands second.</summary>
enum Rank { First, Mark, Keyword, Word, Statement, Declaration }

/// <summary>The order of texts at one place: what ends there from the inside out, then what starts there.</summary>
enum Slot { Call = -3, ValueEnd, ItemEnd, Usual, StatementStart, ItemStart, ValueStart, Word }

/// <summary>The text for a part of the caller's source.</summary>
sealed record Edit(int Start, int End, string Text, Slot Slot = Slot.Usual)
{
    public static Edit Insert(int at, string text, Slot slot = Slot.Usual) => new(at, at, text, slot);
}

/// <summary>Edits that the host makes together or not at all.</summary>
sealed record Fix(string Code, string Description, params Edit[] Edits)
{
    /// <summary>Shown where the changed line would say less.</summary>
    public string Diff { get; init; }

    /// <summary>The end of a path, or empty for any. While such a file has errors, the fix would be a guess.</summary>
    public string UnlessBroken { get; init; }
}
