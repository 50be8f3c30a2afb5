using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>An .inputactions file gives the package's asset, and a reference to each action.</summary>
    static class InputActionsImport
    {
        const long MainFileId = -944628639613478452;

        public static Type AssetType => PackageType("InputActionAsset") ?? typeof(DefaultAsset);

        public static List<Image> Read(string file, string guid)
        {
            var asset = Make(AssetType, "FromJson", File.ReadAllText(file));
            var references = ((IEnumerable)asset).Cast<object>().Select(action => Make(PackageType("InputActionReference"), "Create", action)).ToList();
            var images = new List<Image> { Importers.Make(AssetType, guid, MainFileId, Codec.Read(asset)) };
            foreach (var reference in references)
            {
                var data = Codec.Read(reference);
                data["m_Asset"] = new Ref(images[0].Id);
                images.Add(Importers.Make(reference.GetType(), guid, images.Count, data));
            }
            Destruction.DestroyAll(references.Append(asset).ToList());
            return images;
        }

        static Type PackageType(string name) => Scripts.Types.Find(type => type.FullName == "UnityEngine.InputSystem." + name);

        static Object Make(Type type, string method, object argument)
        {
            try
            {
                return (Object)type.GetMethod(method).Invoke(null, new[] { argument });
            }
            catch (TargetInvocationException error)
            {
                throw new FormatException(error.InnerException.Message);
            }
        }
    }
}
