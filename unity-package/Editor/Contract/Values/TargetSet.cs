using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>The value of 'targets': a list of them, or a query.</summary>
    sealed class TargetSet
    {
        public static readonly Shape Shape = new SetShape();

        /// <summary>One of the two is null.</summary>
        public List<object> Items;
        public JsonObject Query;

        sealed class SetShape : Shape
        {
            public override object Bind(object json, string path) => Unquoted(json) switch
            {
                List<object> items => new TargetSet { Items = items },
                JsonObject query => new TargetSet { Query = query },
                _ => throw Mismatch(json, path, "a list of targets, or filters such as {\"component\":\"Light\"}"),
            };

            public override JsonObject Schema() =>
                new JsonObject { ["oneOf"] = new[] { Of(typeof(string[])).Schema(), OfType("object") } };
        }
    }

    /// <summary>The parameters of a command that works on one object, or on many at once.</summary>
    class TargetParams : CodeParams
    {
        [Param("Id, path or name.")] public string target = null;
        [Param("In place of target: a list of them, or the filters of find_objects.")] public TargetSet targets = null;

        /// <summary>Throws unless exactly one of the two is given.</summary>
        public bool IsMany => (target == null) != (targets == null) ? targets != null
            : target == null ? throw new CommandException("missing_param", "'target' is required, or 'targets' for many.")
            : throw new CommandException("invalid_param", "Pass either 'target' or 'targets'.");
    }
}
