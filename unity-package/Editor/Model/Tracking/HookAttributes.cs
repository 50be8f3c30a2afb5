using System;

namespace DSH.UnityBridge
{
    /// <summary>Marks a public static class in which the script compiler looks for hooks.</summary>
    [AttributeUsage(AttributeTargets.Class)]
    sealed class ScriptHooksAttribute : Attribute { }

    /// <summary>
    /// Has scripts call a public static method wherever they use an API. The compiler reads these from metadata, and
    /// fills the method's parameters by name. docs/contributing/tracking.md has the rules.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    abstract class HookAttribute : Attribute
    {
        protected HookAttribute(string type, string[] members) => (Type, Members) = (type, members);

        /// <summary>The full name of the type that declares the members. It need not exist.</summary>
        public string Type { get; }

        /// <summary>Names such as "Delete", "set_parent" or ".ctor". A final * stands for any ending.</summary>
        public string[] Members { get; }
    }

    /// <summary>Runs once the arguments are evaluated, and may throw to prevent the call.</summary>
    sealed class BeforeAttribute : HookAttribute
    {
        public BeforeAttribute(string type, params string[] members) : base(type, members) { }
    }

    /// <summary>Runs if the call returns.</summary>
    sealed class AfterAttribute : HookAttribute
    {
        public AfterAttribute(string type, params string[] members) : base(type, members) { }
    }

    /// <summary>Runs in place of the call, for each overload of which it takes all the parameters.</summary>
    sealed class InsteadAttribute : HookAttribute
    {
        public InsteadAttribute(string type, params string[] members) : base(type, members) { }
    }
}
