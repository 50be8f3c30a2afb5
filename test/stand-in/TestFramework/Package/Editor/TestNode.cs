using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEditor.Compilation;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEngine.TestTools;

namespace UnityEditor.TestTools.TestRunner.TestRun
{
    /// <summary>A suite or a test. The tree holds every test of a mode, whatever the filter.</summary>
    sealed class TestNode : ITestAdaptor
    {
        public readonly List<TestNode> Nodes = new List<TestNode>();
        public Type Fixture;
        public MethodInfo Method;
        public object[] Arguments;

        public string Name { get; private set; }
        public string FullName { get; private set; }
        public int TestCaseCount => IsSuite ? Nodes.Sum(node => node.TestCaseCount) : 1;
        public bool HasChildren => Nodes.Count > 0;
        public bool IsSuite => Method == null;
        public bool IsTestAssembly => Fixture == null && Name.EndsWith(".dll", StringComparison.Ordinal);
        public IEnumerable<ITestAdaptor> Children => Nodes;

        public string[] Categories => IsSuite
            ? new string[0]
            : Marks<CategoryAttribute>().Select(mark => mark.Name).DefaultIfEmpty("Uncategorized").ToArray();

        public static TestNode Discover(TestMode mode)
        {
            var names = CompilationPipeline.GetAssemblies(AssembliesType.Editor)
                .Where(script => script.flags.HasFlag(AssemblyFlags.EditorAssembly) == (mode == TestMode.EditMode))
                .Select(script => script.name).ToList();
            var loaded = mode == TestMode.EditMode
                ? UnityEngine.Assemblies.CurrentAssemblies.GetLoadedAssemblies().ToList()
                : UnityEngine.TestTools.Utils.PlayerTestAssemblyProvider.Loaded;
            var assemblies = loaded.Where(one => names.Contains(one.GetName().Name));
            return Suite(PlayerSettings.productName, null, assemblies.Select(assembly =>
                Suite(assembly.GetName().Name + ".dll", null, assembly.GetTypes()
                    .Where(type => !type.IsAbstract)
                    .Select(type => Suite(type.FullName, type, type.GetMethods().SelectMany(m => Cases(type, m)))))));
        }

        public IEnumerable<T> Marks<T>() where T : Attribute =>
            Method.GetCustomAttributes<T>().Concat(Fixture.GetCustomAttributes<T>());

        public bool Passes(Filter filter)
        {
            if (IsSuite) return Nodes.Exists(node => node.Passes(filter));
            string[] names = { FullName, Fixture.FullName, $"{Fixture.FullName}.{Method.Name}" };
            return Any(filter.testNames, names.Contains) &&
                Any(filter.groupNames, pattern => names.Any(name => Regex.IsMatch(name, pattern))) &&
                Any(filter.assemblyNames, name => name == Fixture.Assembly.GetName().Name) &&
                Any(filter.categoryNames,
                    pattern => Marks<CategoryAttribute>().Any(c => Regex.IsMatch(c.Name, pattern)));
        }

        static bool Any(string[] values, Func<string, bool> fits) => !(values?.Length > 0) || values.Any(fits);

        static TestNode Suite(string name, Type fixture, IEnumerable<TestNode> nodes)
        {
            var suite = new TestNode { Name = fixture?.Name ?? name, FullName = name, Fixture = fixture };
            suite.Nodes.AddRange(nodes.Where(node => node.TestCaseCount > 0)
                .OrderBy(node => node.FullName, StringComparer.Ordinal));
            return suite;
        }

        static IEnumerable<TestNode> Cases(Type fixture, MethodInfo method)
        {
            var cases = method.GetCustomAttributes<TestCaseAttribute>().Select(one => one.Arguments).ToList();
            var isTest = method.IsDefined(typeof(TestAttribute)) || method.IsDefined(typeof(UnityTestAttribute));
            if (isTest && cases.Count == 0) cases.Add(null);
            return from arguments in cases
                let name = method.Name + (arguments == null ? "" : $"({string.Join(",", arguments)})")
                select new TestNode
                {
                    Name = name, FullName = $"{fixture.FullName}.{name}",
                    Fixture = fixture, Method = method, Arguments = arguments,
                };
        }
    }
}
