using System.Reflection;

namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Gathers the fixes for a script that failed. One error hides others, so each step looks at a draft in which the
/// errors of the steps before it are gone: most scripts then need only one retry.
/// </summary>
sealed class Inquiry
{
    const int MostFixes = 5000, MostTrials = 60, MostTriedChars = 2_000_000, MostChars = 500_000;

    static readonly Action<Inquiry>[] Repairs = typeof(Inquiry).Assembly.GetTypes()
        .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
        .Where(method => method.IsDefined(typeof(RepairAttribute)))
        .OrderBy(method => $"{method.DeclaringType.Name}.{method.Name}", StringComparer.Ordinal)
        .Select(method => method.CreateDelegate<Action<Inquiry>>())
        .ToArray();

    readonly List<(Rank rank, Fix fix)> fixes = new();
    int trials;

    Inquiry(Script script, Draft draft, ImportFinder imports) => (Script, Draft, Imports) = (script, draft, imports);

    public Script Script { get; }
    public ImportFinder Imports { get; }
    public Draft Draft { get; set; }

    public static Fix[] Into(Script script, Draft draft, ImportFinder imports)
    {
        if (script.Text.Length > MostChars) return Array.Empty<Fix>();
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
            foreach (var repair in Repairs) repair(inquiry);
        }
        return inquiry.fixes.Take(MostFixes).OrderBy(each => each.rank).Select(each => each.fix).ToArray();
    }

    public void Add(Rank rank, Fix fix) =>
        fixes.Add((rank, fix with { Edits = Array.ConvertAll(fix.Edits, edit => InSlot(rank, edit)) }));

    // A keyword, an owner's name and a call belong to the word beside them, inside all that other fixes put around it.
    static Edit InSlot(Rank rank, Edit edit) => edit.Slot != Slot.Usual ? edit : rank switch
    {
        Rank.Keyword or Rank.Word => edit with { Slot = Slot.Word },
        Rank.Mark when edit.Text == "()" => edit with { Slot = Slot.Call },
        _ => edit,
    };

    /// <param name="changes">At their places in the current draft.</param>
    public void Add(Rank rank, string code, string description, params TextChange[] changes) =>
        Add(rank, new Fix(code, description, changes.Select(change => Draft.Place(change)).ToArray()));

    /// <summary>What the caller wrote at a place of the draft, without the changes that were tried there.</summary>
    public string Written(TextSpan span) => Script.Text.ToString(
        new TextSpan(Draft.Place(span.Start), Math.Max(0, Draft.Place(span.End) - Draft.Place(span.Start))));

    public void Punctuate(string code, TextChange change) =>
        Add(Rank.Mark, code, Describe(Written(change.Span), change.NewText), change);

    /// <param name="span">Empty to add the keyword, which is itself empty to remove one.</param>
    public void SetKeyword(string code, TextSpan span, string keyword)
    {
        var old = Written(span);
        var edit = Draft.Place(new TextChange(span, old == "" ? keyword + " " : keyword));
        if (edit.Text == "" && edit.End < Script.Text.Length && Script.Text[edit.End] == ' ')
            edit = edit with { End = edit.End + 1 };
        Add(Rank.Keyword, new Fix(code, Describe(old, keyword), edit));
    }

    static string Describe(string old, string text) =>
        old == "" ? $"Added '{text.Trim()}'" : text == "" ? $"Removed '{old}'" : $"Replaced '{old}' with '{text}'";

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
