namespace DSH.UnityBridge.Compiler;

/// <summary>What tracking changes in a script's text, never adding a line. Guards writes it out.</summary>
sealed class Edits
{
    readonly Dictionary<SyntaxNode, List<(string before, string after)>> wraps = new();
    readonly Dictionary<SyntaxNode, string> receivers = new();
    readonly Dictionary<SyntaxToken, string> tokens = new();
    readonly Dictionary<SyntaxNode, List<string>> notes = new();

    public bool IsEmpty => wraps.Count + receivers.Count + tokens.Count + notes.Count == 0;

    public void Wrap(SyntaxNode node, string before, string after) => Add(wraps, node, (before, after));

    /// <summary>The receiver that is spelled out in front of a name which had none; null if there is none.</summary>
    public string ReceiverOf(SyntaxNode name) => receivers.GetValueOrDefault(name);

    public void SetReceiver(SyntaxNode name, string receiver) => receivers[name] = receiver;

    public void Replace(SyntaxToken token, string text) => tokens[token] = text;

    /// <summary>Token by token, which keeps the line breaks and directives between them.</summary>
    public void Replace(SyntaxNode node, string text)
    {
        foreach (var token in node.DescendantTokens()) tokens[token] = "";
        tokens[node.GetFirstToken()] = text;
    }

    /// <summary>Puts a statement before the one that holds the site, or at the start of its function.</summary>
    public void Note(SyntaxNode site, string statement)
    {
        var holder = site.Ancestors().FirstOrDefault(node => node is StatementSyntax || Function.Of(node) != null);
        // An initializer is in neither, and runs when the script does.
        IEnumerable<SyntaxNode> places =
            holder != null ? new[] { holder } : EntryPoint.Candidates(site.SyntaxTree.GetRoot());
        foreach (var place in places) Add(notes, place, statement);
    }

    public string NotesAt(SyntaxNode node) => notes.TryGetValue(node, out var all) ? string.Concat(all) : "";

    public string ReplacementOf(SyntaxToken token) => tokens.GetValueOrDefault(token);

    public (string before, string after) Around(SyntaxNode node)
    {
        var (before, after) = (receivers.TryGetValue(node, out var receiver) ? $" {receiver}." : "", "");
        if (wraps.TryGetValue(node, out var all))
            foreach (var wrap in all) (before, after) = (wrap.before + before, after + wrap.after);
        return (before, after);
    }

    public bool Touch(SyntaxNode node) => !IsEmpty && node.DescendantNodesAndTokensAndSelf().Any(part => part.IsToken
        ? tokens.ContainsKey(part.AsToken())
        : wraps.ContainsKey(part.AsNode()) || receivers.ContainsKey(part.AsNode()));

    static void Add<T>(Dictionary<SyntaxNode, List<T>> lists, SyntaxNode node, T item)
    {
        if (!lists.TryGetValue(node, out var list)) lists[node] = list = new();
        if (!list.Contains(item)) list.Add(item);
    }
}
