namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>Finds words in code by their text, so that only those places are bound.</summary>
static class SourceSearch
{
    public static IEnumerable<int> PositionsOf(string word, string text)
    {
        for (var at = text.IndexOf(word, StringComparison.Ordinal); at >= 0; at = text.IndexOf(word, at + word.Length, StringComparison.Ordinal))
            if (!IsWordAt(text, at - 1) && !IsWordAt(text, at + word.Length)) yield return at;
    }

    public static IEnumerable<int> PositionsOf(this SyntaxTree tree, string word) => PositionsOf(word, tree.GetText().ToString());

    public static IEnumerable<SyntaxToken> TokensOf(this SyntaxTree tree, string word) =>
        tree.PositionsOf(word).Select(at => tree.GetRoot().FindToken(at)).Where(token => token.ValueText == word).Distinct();

    public static Place PlaceOf(this SyntaxTree tree, string kind, int position)
    {
        var line = tree.GetText().Lines.GetLineFromPosition(position);
        return new Place(kind, tree.FilePath, line.LineNumber + 1, line.ToString().Trim());
    }

    static bool IsWordAt(string text, int at) => at >= 0 && at < text.Length && SyntaxFacts.IsIdentifierPartCharacter(text[at]);
}
