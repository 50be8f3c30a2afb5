using System;
using System.Reflection;

namespace StandIn.Host
{
    /// <summary>The host's foot in a new domain.</summary>
    sealed class DomainEntry : MarshalByRefObject
    {
        public byte[] Run(byte[] state)
        {
            var domain = AppDomain.CurrentDomain;
            EditorLog.SendConsoleTo(Console.OpenStandardOutput());
            domain.SetData("StandIn.Wake", Runtime.OpenWake());
            domain.SetData("StandIn.Assemblies", new Func<Assembly[]>(domain.GetAssemblies));
            domain.SetData("StandIn.LoadFile", new Func<string, Assembly>(Assembly.LoadFrom));
            domain.SetData("StandIn.LoadBytes", new Func<byte[], byte[], Assembly>(Assembly.Load));
            domain.SetData("StandIn.PathOf", new Func<Assembly, string>(assembly => assembly.Location));

            // Saved listeners name the assembly UnityEngine, which in Unity forwards to the modules.
            domain.AssemblyResolve += (_, wanted) => new AssemblyName(wanted.Name).Name == "UnityEngine"
                ? Array.Find(domain.GetAssemblies(), assembly => assembly.GetName().Name == "UnityEngine.CoreModule")
                : null;
            return Program.RunEditor(Assembly.LoadFrom, state);
        }
    }
}
