using System.Text;

namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Text made of pieces of the caller's source and of glue, which remembers where each piece came from.
/// </summary>
sealed class WrappedText
{
    readonly SourceText source;
    readonly StringBuilder text = new();
    readonly List<(int at, TextSpan origin)> pieces = new();

    public WrappedText(SourceText source) => this.source = source;

    public WrappedText Glue(string glue)
    {
        text.Append(glue);
        return this;
    }

    /// <summary>Starts a line that has the number of a place in the source, for stack traces.</summary>
    public WrappedText StartLineOf(int position) => Glue($"\n#line {source.Lines.IndexOf(position) + 1}\n");

    public WrappedText Copy(TextSpan span) => StartLineOf(span.Start).Continue(span);

    /// <summary>Copies a piece onto the current line.</summary>
    public WrappedText Continue(TextSpan span)
    {
        pieces.Add((text.Length, span));
        return Glue(source.ToString(span));
    }

    /// <summary>A place in glue counts as the end of the piece before it.</summary>
    public int ToSource(int position)
    {
        var index = pieces.FindLastIndex(piece => piece.at <= position);
        if (index < 0) return 0;
        var (at, origin) = pieces[index];
        return origin.Start + Math.Min(position - at, origin.Length);
    }

    public override string ToString() => text.ToString();
}
