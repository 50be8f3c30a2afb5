namespace DSH.UnityBridge.Compiler;

sealed partial class ScriptBuilder
{
    /// <summary>Errors and repairs come from the expressions as they were written. What runs is built as any script is.</summary>
    Reply BuildConditions(Request request)
    {
        var script = new Script(request, usual);
        var named = usual.Naming(script.Preamble.Aliases);
        var scope = named;
        var conditions = new ConditionScript(script, request.Conditions);
        Failure ErrorsIn(WrappedText text, out SemanticModel model)
        {
            var reading = new Reading(named, named.Bind(named.Parse(text.ToString(), request.File)));
            var found = reading.Model.GetDiagnostics().Where(Problems.IsError).ToArray();
            if (found.Length > 0 && Widening.Of(reading, found) is var wider && wider != reading)
                (reading, found) = (wider, wider.Model.GetDiagnostics().Where(Problems.IsError).ToArray());
            (scope, model) = (reading.Scope, reading.Model);
            return found.Length > 0 ? conditions.Named(Problems.Describe(found, script, text, model, scope.Imports)) : null;
        }
        Reply BuildFile(WrappedText text) => Build(request with { Source = text.ToString(), IsSnippet = false, Conditions = null });

        if ((ErrorsIn(conditions.ForChecking(), out var checking) ?? conditions.FindChange(checking, scope.Hooks)) is { } fault)
            return new Reply { Error = fault };
        var reply = BuildFile(conditions.ForRunning(checking, withParts: true));
        if (reply.Error == null) return reply;
        var bare = conditions.ForRunning(checking, withParts: false);
        return ErrorsIn(bare, out _) is { } error ? new Reply { Error = error } : BuildFile(bare);
    }
}
