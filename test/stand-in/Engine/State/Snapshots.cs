using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    /// <summary>
    /// Objects to images and back. Loading, reloads, Play mode, Undo, copying and prefabs all make a list of images
    /// and restore it.
    /// </summary>
    static class Snapshots
    {
        /// <summary>The object and, for a GameObject, all that is in it.</summary>
        public static List<Image> Capture(Object target)
        {
            var images = new List<Image> { Image.WithIndex(target) };
            if (target is GameObject root) images.AddRange(root.WithAllParts().Skip(1).Select(Image.Of));
            return images;
        }

        /// <summary>
        /// Makes the images live, overwriting objects that have their ids, and then tells the scripts.
        /// </summary>
        public static List<Object> Restore(IReadOnlyList<Image> images, bool renewScripts = false)
        {
            var objects = Rebuild(images, renewScripts);
            Lifecycle.Loaded(objects);
            return objects;
        }

        public static List<Object> Rebuild(IReadOnlyList<Image> images, bool renewScripts = false)
        {
            var objects = images.Select(image => Body(image, renewScripts)).ToList();
            for (var i = 0; i < images.Count; i++)
                if (objects[i] is Component component)
                    ((GameObject)Registry.Find(images[i].Owner)).Attach(component, images[i].Index);
            for (var i = 0; i < images.Count; i++)
            {
                if (objects[i] is not GameObject gameObject) continue;
                var parent = (Registry.Find(images[i].Owner) as GameObject)?.place;
                gameObject.place.Place(parent, Scenes.Find(images[i].Scene), images[i].Index);
            }
            Registry.LoadingAfter(() =>
            {
                for (var i = 0; i < images.Count; i++) images[i].WriteTo(objects[i]);
            });
            return objects;
        }

        static Object Body(Image image, bool renewScripts)
        {
            var type = image.ResolveClass();
            var live = Registry.Find(image.Id);
            if (live?.GetType() == type)
            {
                if (live.Payload is ScriptProgress progress) image.Payload = progress;
                return live;
            }
            if (live is not null) Destruction.Destroy(live);
            var body = Registry.FindDestroyed(image.Id);
            if (body?.GetType() != type || renewScripts && Factory.IsScript(type)) body = Factory.Construct(type);
            (body as Transform)?.ForgetFamily();
            (body as GameObject)?.components.Clear();
            return Registry.Add(body, image.Id);
        }

        /// <summary>Gives the images other ids, in their references to each other too.</summary>
        public static void Renumber(IEnumerable<Image> images, IReadOnlyDictionary<int, int> ids)
        {
            int Mapped(int id) => ids.TryGetValue(id, out var mapped) ? mapped : id;
            Override Moved(Override old) => new()
            {
                Target = old.Target, Path = old.Path, Value = old.Value is Ref to ? new Ref(Mapped(to.Id)) : old.Value,
            };
            foreach (var image in images)
            {
                (image.Id, image.Owner) = (Mapped(image.Id), Mapped(image.Owner));
                image.Data = Trees.Remapped(image.Data, ids);
                image.Provenance.Root = Mapped(image.Provenance.Root);
                image.Provenance.Overrides = image.Provenance.Overrides?.Select(Moved).ToArray();
            }
        }
    }
}
