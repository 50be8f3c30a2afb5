namespace DSH.UnityBridge.Compiler;

sealed record Request(string Environment, string AssemblyName, string Source, string File, bool IsSnippet);

/// <summary>What the scripts of one Editor domain compile against.</summary>
sealed record Surroundings(string[] References, string[] Defines);

sealed record Reply
{
    public byte[] Assembly { get; init; }
    public byte[] Symbols { get; init; }
    public string EntryType { get; init; }
    public Failure Error { get; init; }

    /// <summary>The source does not parse or has no Run(), as is so with a file that is still being written.</summary>
    public bool Unfinished { get; init; }
}

sealed record Failure(string Code, string Message, Problem[] Diagnostics = null);

/// <summary>A compile error, placed in the text that the caller sent. Start and Length count UTF-16 units.</summary>
sealed record Problem(string Code, string Message, string File, int Line, int Column, int Start, int Length)
{
    /// <summary>The namespaces that would each make the unknown name known.</summary>
    public string[] Namespaces { get; init; }

    /// <summary>The offset at which a using directive may go.</summary>
    public int? ImportAt { get; init; }
}
