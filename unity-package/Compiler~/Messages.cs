namespace DSH.UnityBridge.Compiler;

sealed record Request(string Environment, string AssemblyName, string Source, string File, bool IsSnippet, Condition[] Conditions = null);

/// <summary>What the scripts of one Editor domain compile against.</summary>
sealed record Surroundings(string[] References, string[] Defines);

sealed record Reply
{
    public byte[] Assembly { get; init; }
    public byte[] Symbols { get; init; }
    public string EntryType { get; init; }

    /// <summary>The assembly's name, if the script has static state, of which each run needs its own.</summary>
    public string StatefulName { get; init; }

    public Failure Error { get; init; }

    /// <summary>The source does not parse or has no Run(), as is so with a file that is still being written.</summary>
    public bool Unfinished { get; init; }
}

sealed record Failure(string Code, string Message, Problem[] Diagnostics = null)
{
    /// <summary>Called only when the failure is sent: one that another form of the snippet avoids costs less.</summary>
    internal Func<RepairFacts> FindFacts { get; init; }

    public RepairFacts RepairFacts => FindFacts?.Invoke();
}

/// <summary>
/// For the host's repairs: the first error code of each line that has one, and the fixes. Offsets count UTF-16 units.
/// </summary>
sealed record RepairFacts(Dictionary<int, string> Lines, Fix[] Fixes);

/// <summary>A compile error, placed in the text that the caller sent.</summary>
sealed record Problem(string Code, string Message, string File, int Line, int Column, string Source, string Caret)
{
    /// <summary>The namespaces that would each make the unknown name known.</summary>
    public string[] Namespaces { get; init; }

    public string[] Candidates { get; init; }
    public KnownNames Known { get; init; }
}

sealed record KnownNames(string Wanted, string[] Names);
