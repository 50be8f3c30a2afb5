using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    /// <summary>
    /// Gathers a file's scattered links between objects, then gives each image its owner and its order.
    /// </summary>
    sealed class FileHierarchy
    {
        static readonly string GameObjectType = TypeNames.Of(typeof(GameObject));

        readonly List<Image> fromPrefabs = new(), own = new();
        readonly List<Ref> siblings = new();
        readonly Dictionary<int, long> ranks = new();
        readonly Dictionary<int, int> fathers = new();

        // What an id means when it is named as a father, a sibling or an owner.
        readonly Dictionary<int, int> gameObjects = new();

        public void Add(Image image) => own.Add(image);
        public void AddSiblings(IEnumerable<object> references) => siblings.AddRange(references.OfType<Ref>());

        public void AddComponents(IEnumerable<object> references)
        {
            foreach (var reference in references.OfType<Ref>()) ranks[reference.Id] = ranks.Count;
        }

        public void AddTransform(Image transform, int father, object rootOrder)
        {
            (gameObjects[transform.Id], fathers[transform.Owner]) = (transform.Owner, father);
            if (rootOrder != null) ranks[transform.Owner] = Scalars.Integer(rootOrder);
        }

        public void AddInstance(int documentId, List<Image> images)
        {
            var root = images[0];
            gameObjects[documentId] = root.Id;
            foreach (var part in root.Provenance.Link.UnloadedParts) gameObjects[part.Id] = root.Id;
            foreach (var image in images.Where(image => image.Type != GameObjectType))
                gameObjects[image.Id] = image.Owner;
            own.Add(root);
            fromPrefabs.AddRange(images.Skip(1));
        }

        /// <summary>What a file adds to a prefab instance comes after what the prefab has.</summary>
        public List<Image> Assemble(int sceneHandle)
        {
            for (var index = 0; index < siblings.Count; index++) ranks[GameObjectOf(siblings[index].Id)] = index;
            var whole = own.Concat(fromPrefabs).Where(image => image.Type == GameObjectType)
                .Where(image => fathers.ContainsKey(image.Id) || image.Provenance.Root != 0)
                .Select(image => image.Id).ToHashSet();
            foreach (var image in own)
            {
                image.Owner =
                    GameObjectOf(image.Type == GameObjectType ? fathers.GetValueOrDefault(image.Id) : image.Owner);
                image.Scene = sceneHandle;
            }
            bool IsSound(Image image) =>
                image.Type == GameObjectType
                    ? whole.Contains(image.Id)
                    : image.Owner == 0 || whole.Contains(image.Owner);
            if (!own.All(IsSound)) Debug.LogError("Broken text PPtr: an object lacks its GameObject or its Transform.");
            var ordered = own.Where(IsSound).OrderBy(image => ranks.GetValueOrDefault(image.Id, long.MaxValue));
            return fromPrefabs.Concat(ordered).ToList();
        }

        int GameObjectOf(int id) => gameObjects.GetValueOrDefault(id, id);
    }
}
