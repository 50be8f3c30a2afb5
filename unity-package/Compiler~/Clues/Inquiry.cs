namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Gathers what the host's repairs need to know. One error hides others, so each step looks at a draft in which the
/// errors of the steps before it are gone: most scripts then need only one retry.
/// </summary>
sealed class Inquiry
{
    const int MostClues = 5000, MostTrials = 60, MostTriedChars = 2_000_000, MostChars = 500_000;

    readonly List<object> clues = new();
    int trials;

    Inquiry(Script script, Draft draft, ImportFinder imports) => (Script, Draft, Imports) = (script, draft, imports);

    public Script Script { get; }
    public ImportFinder Imports { get; }
    public Draft Draft { get; set; }

    public static object[] Into(Script script, Draft draft, ImportFinder imports)
    {
        if (script.Text.Length > MostChars) return Array.Empty<object>();
        var inquiry = new Inquiry(script, draft, imports);
        var collections = CollectionClues.SetAside(inquiry);
        PunctuationClues.Find(inquiry);
        var beforeImports = inquiry.Draft;
        ImportClues.Find(inquiry);
        // The types in text that does not parse are the parser's guesses.
        if (inquiry.Draft.SyntaxError == null)
        {
            NameClues.Find(inquiry, beforeImports);
            CollectionClues.Find(inquiry, collections);
            ImportClues.FindFaulty(inquiry);
            NewSyntaxClues.Find(inquiry);
            FloatClues.Find(inquiry);
            RunClues.Find(inquiry);
            MemberClues.Find(inquiry);
            CallClues.Find(inquiry);
            FlowClues.Find(inquiry);
            ModifierClues.Find(inquiry);
        }
        return inquiry.clues.Take(MostClues).ToArray();
    }

    /// <param name="kind">Names the repair in the host that reads these facts.</param>
    public void Add(string kind, string code, object facts) => clues.Add(new { kind, code, facts });

    public void Punctuate(string code, TextChange change) =>
        Add("punctuation", code, new { at = Draft.Place(change.Span), text = change.NewText });

    /// <param name="span">Empty to add the keyword, which is itself empty to remove one.</param>
    public void SetKeyword(string code, TextSpan span, string keyword) =>
        Add("keyword", code, new { at = Draft.Place(span), keyword });

    public void AddKeyword(string code, int at, string keyword) => SetKeyword(code, new TextSpan(at, 0), keyword);

    /// <summary>Makes a change only if the compiler then has less to say.</summary>
    public void PunctuateIfBetter(Diagnostic error, TextChange change)
    {
        if (MayTry(1) && Draft.With(change).Errors.Length < Draft.Errors.Length) Punctuate(error.Id, change);
    }

    /// <summary>Whether there is time left to compile so many drafts for the sake of one choice.</summary>
    public bool MayTry(int drafts) =>
        (trials += drafts) <= MostTrials && (long)trials * Draft.Text.Length <= MostTriedChars;

    /// <summary>The choices that leave the fewest errors.</summary>
    public T[] Best<T>(T[] choices, Func<T, int> errorsWith) => choices.Length < 2 || !MayTry(choices.Length)
        ? choices
        : choices.GroupBy(errorsWith).OrderBy(same => same.Key).First().ToArray();
}
