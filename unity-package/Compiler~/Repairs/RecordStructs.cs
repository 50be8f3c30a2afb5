using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler;

/// <summary>A positional record struct of C# 10 becomes a struct with the members that C# would have made.</summary>
static class RecordStructs
{
    [Repair]
    public static void Find(Inquiry inquiry)
    {
        foreach (var type in NewSyntaxClues.Nodes(inquiry.Draft).OfType<RecordDeclarationSyntax>().Where(IsPlain))
        {
            var parameters = Regex.Replace(inquiry.Written(type.ParameterList.Span), @"\s*[\r\n]\s*", " ");
            var members = Members(type, parameters);
            var body = type.Members.Any() || type.SemicolonToken.RawKind == 0
                ? new TextChange(type.OpenBraceToken.Span, $"{{ {members}")
                : new TextChange(type.SemicolonToken.Span, $"{{ {members} }}");
            // "readonly" only restricts other code, and "with" needs the setters.
            var removed = type.Modifiers.Where(word => word.Text == "readonly").Append(type.Keyword)
                .Select(word => word.Span).Append(type.ParameterList.Span);
            inquiry.Add(Rank.Declaration, NewSyntaxClues.Code, "Rewrote a record struct for C# 9",
                removed.Select(span => new TextChange(span, "")).Append(body).ToArray());
        }
    }

    static bool IsPlain(RecordDeclarationSyntax type) =>
        type.ClassOrStructKeyword.Text == "struct" && type.ParameterList?.Parameters.Count > 0 &&
        type.ParameterList.Parameters.All(parameter => parameter.AttributeLists.Count == 0) &&
        !type.Modifiers.Any(SyntaxKind.PartialKeyword) &&
        // C# would make its other members call these two.
        type.Members.All(member => member is PropertyDeclarationSyntax { ExpressionBody: not null } or
            MethodDeclarationSyntax { Identifier.Text: not ("Equals" or "PrintMembers") });

    static string Members(RecordDeclarationSyntax record, string parameters)
    {
        string Each(string between, Func<string, TypeSyntax, string> form) => string.Join(between,
            record.ParameterList.Parameters.Select(field => form(field.Identifier.Text, field.Type)));
        string Values(string owner) => $"(0, {Each(", ", (field, _) => $"{owner}.{field}")})";
        var name = record.Identifier.Text;
        var self = name + record.TypeParameterList;
        var printed = record.ParameterList.Parameters.Select(field => field.Identifier)
            .Concat(record.Members.OfType<PropertyDeclarationSyntax>()
                .Where(each => each.Modifiers.Any(SyntaxKind.PublicKeyword))
                .Where(each => !each.Modifiers.Any(SyntaxKind.StaticKeyword))
                .Select(each => each.Identifier));
        var shown = string.Join(", ", printed.Select(field => field.ValueText + " = {" + field.Text + "}"));
        var prints = record.Members.Any(member => member is MethodDeclarationSyntax { Identifier.Text: "ToString" });
        return string.Join(" ",
            Each(" ", (field, type) => $"public {type} {field} {{ get; set; }}"),
            $"public {name}{parameters} {{ {Each(" ", (field, _) => $"this.{field} = {field};")} }}",
            $"public void Deconstruct({Each(", ", (field, type) => $"out {type} {field}")})",
            $"{{ {Each(" ", (field, _) => $"{field} = this.{field};")} }}",
            "public override bool Equals(object other) =>",
            $"other is {self} same && {Values("this")}.Equals({Values("same")});",
            $"public override int GetHashCode() => {Values("this")}.GetHashCode();",
            $"public static bool operator ==({self} a, {self} b) => a.Equals(b);",
            $"public static bool operator !=({self} a, {self} b) => !a.Equals(b);",
            prints ? "" : "public override string ToString() => $\"" + name + " {{ " + shown + " }}\";");
    }
}
