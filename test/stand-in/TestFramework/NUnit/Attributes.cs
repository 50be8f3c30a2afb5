using System;

namespace NUnit.Framework
{
    public class TestFixtureAttribute : Attribute { }

    public class TestAttribute : Attribute { }

    public class SetUpAttribute : Attribute { }

    public class TearDownAttribute : Attribute { }

    public class OneTimeSetUpAttribute : Attribute { }

    public class OneTimeTearDownAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public class TestCaseAttribute : Attribute
    {
        public TestCaseAttribute(params object[] arguments) => Arguments = arguments ?? new object[] { null };

        public object[] Arguments { get; }
    }

    public class IgnoreAttribute : Attribute
    {
        public IgnoreAttribute(string reason) { }
    }

    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    public class CategoryAttribute : Attribute
    {
        public CategoryAttribute(string name) => Name = name;

        public string Name { get; }
    }
}
