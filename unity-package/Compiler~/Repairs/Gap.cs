namespace DSH.UnityBridge.Compiler;

/// <summary>The place between two tokens at which the parser stopped.</summary>
sealed record Gap(Draft Draft, Diagnostic Error, int Index)
{
    public SyntaxToken Previous => Draft.Tokens[Index - 1];
    public SyntaxToken Next => Draft.Tokens[Index];
    public SyntaxToken AfterNext => Draft.Tokens.ElementAtOrDefault(Index + 1);

    public bool EndsLine => Draft.Text.Lines.IndexOf(Previous.Span.End) < Draft.Text.Lines.IndexOf(Next.SpanStart);

    /// <summary>The first token on the line of the next one.</summary>
    public SyntaxToken LineStart => Draft.Root.FindToken(Draft.Text.Lines.GetLineFromPosition(Next.SpanStart).Start);

    /// <summary>Whether the parser gets past this place after a change.</summary>
    public bool IsMendedBy(TextChange change)
    {
        if (!Draft.IsWritten(Previous.Span) || !Draft.IsWritten(change.Span)) return false;
        if (Draft.With(change).SyntaxError is not { } later) return true;
        var at = later.Location.SourceSpan.Start - (change.NewText.Length - change.Span.Length);
        // One mistake may follow another at once, as in "new List<int>" without its semicolon.
        return at > Next.SpanStart || change.NewText == "()" && later.Id != Error.Id;
    }
}
