namespace DSH.UnityBridge.Compiler;

sealed partial class ScriptBuilder
{
    /// <summary>Errors and repairs come from the expressions as they were written. What runs is built as any script is.</summary>
    Reply BuildConditions(Request request)
    {
        var script = new Script(request, parsing);
        var conditions = new ConditionScript(script, request.Conditions);
        Failure ErrorsIn(WrappedText text, out SemanticModel model)
        {
            model = Bind(text.ToString(), request);
            var found = model.GetDiagnostics();
            return found.Any(Problems.IsError) ? conditions.Named(Problems.Describe(found, script, text, model, imports)) : null;
        }
        Reply BuildFile(WrappedText text) => Build(request with { Source = text.ToString(), IsSnippet = false, Conditions = null });

        if ((ErrorsIn(conditions.ForChecking(), out var checking) ?? conditions.FindChange(checking, hooks)) is { } fault) return new Reply { Error = fault };
        var reply = BuildFile(conditions.ForRunning(checking, withParts: true));
        if (reply.Error == null) return reply;
        var bare = conditions.ForRunning(checking, withParts: false);
        return ErrorsIn(bare, out _) is { } error ? new Reply { Error = error } : BuildFile(bare);
    }
}
