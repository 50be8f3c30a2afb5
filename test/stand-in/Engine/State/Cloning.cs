using System;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    static class Cloning
    {
        /// <param name="place">Given the copy's transform and the original's, before any script runs.</param>
        public static T Clone<T>(T original, Action<Transform, Transform> place) where T : Object
        {
            MainThread.Check("Internal_CloneSingle");
            if (original is null) throw new ArgumentException("The Object you want to instantiate is null.");
            original.Use();
            var source = GameObject.Of(original);
            var images = Snapshots.Capture((Object)source ?? original);
            var ids = images.ToDictionary(image => image.Id, _ => Registry.NewId());
            Snapshots.Renumber(images, ids);
            foreach (var image in images)
            {
                image.Provenance = default;
                if (image.Payload is ScriptProgress) image.Payload = null;
            }
            (images[0].Owner, images[0].Scene, images[0].Index) = (0, Scenes.ActiveHandle, Image.Last);
            var copies = Snapshots.Rebuild(images);
            copies[0].StoredName += "(Clone)";
            if (copies[0] is GameObject root) place(root.place, source.place);
            var copy = (T)Registry.Find(ids[original.id]);
            Lifecycle.Loaded(copies);
            return copy;
        }

        public static void PlaceLike(Transform copy, Transform source, Transform parent)
        {
            if (!parent) return;
            copy.SetWorld(source.position, source.rotation, source.lossyScale);
            copy.SetParent(parent, true);
        }
    }
}
