using System.Collections.Generic;
using System.Linq;

namespace StandIn
{
    /// <summary>Turns the YAML of a scene, prefab or asset into images, with its prefab instances expanded.</summary>
    sealed class ObjectFileReader
    {
        readonly Dictionary<long, int> localIds = new();
        readonly FileHierarchy hierarchy = new();
        readonly Address asset;

        ObjectFileReader(Address asset) => this.asset = asset;

        /// <param name="asset">The GUID and type, if the objects are to be that asset's own.</param>
        public static List<Image> Read(string text, Address asset, int sceneHandle)
        {
            var documents = YamlParser.ParseDocuments(text);
            Dialects.UpgradePrefabs(documents);
            var reader = new ObjectFileReader(asset);
            foreach (var document in documents) reader.Link(document.Body);
            var stripped = documents.Where(one => one.IsStripped).ToLookup(one => one.Body.IdAt("m_PrefabInstance"));
            foreach (var document in documents.Where(one => !one.IsStripped))
            {
                var classId = document.Class.Id;
                if (classId == NativeClasses.SceneRoots) reader.hierarchy.AddSiblings(document.Body.ListAt("m_Roots"));
                else if (classId != NativeClasses.PrefabInstance) reader.AddObject(document);
                else reader.AddInstance(document, stripped[reader.IdOf(document.FileId)].ToList());
            }
            return reader.hierarchy.Assemble(sceneHandle);
        }

        int IdOf(long fileId) =>
            fileId == 0 ? 0
            : asset != null ? Addresses.IdOf(new(asset.Guid, fileId, asset.Type))
            : localIds.TryGetValue(fileId, out var id) ? id : localIds[fileId] = Registry.NewId(isLoaded: true);

        /// <summary>Replaces each {fileID, guid} with a Ref.</summary>
        object Link(object value)
        {
            if (value is List<object> list)
                for (var index = 0; index < list.Count; index++) list[index] = Link(list[index]);
            if (value is not Map map) return value;
            if (map.IsInline && map["fileID"] is string number)
            {
                var fileId = Scalars.Integer(number);
                if (map["guid"] is not string guid || fileId == 0) return new Ref(IdOf(fileId));
                return new Ref(Addresses.IdOf(new(guid, fileId, (int)Scalars.Integer(map["type"]))));
            }
            foreach (var (key, item) in map)
                if (item is not string) map[key] = Link(item);
            return map;
        }

        void AddObject(Document document)
        {
            var (body, classId) = (document.Body, document.Class.Id);
            var image = new Image { Id = IdOf(document.FileId), Data = body, Owner = body.IdAt("m_GameObject") };
            var type = NativeClasses.TypeOf(classId, image.Owner != 0);
            (image.Type, image.Provenance.FileId) = (TypeNames.Of(type), document.FileId);
            if (type == typeof(UnmodelledObject) || type == typeof(UnmodelledComponent)) image.Payload = document.Class;
            if (classId == NativeClasses.Material) Dialects.ReadMaterial(body);
            if (classId == NativeClasses.GameObject)
            {
                hierarchy.AddComponents(body.ListAt("m_Component").OfType<Map>().Select(entry => entry.At(0).Value));
                body.Remove("m_Component");
            }
            if (classId is NativeClasses.Transform or NativeClasses.RectTransform)
            {
                hierarchy.AddTransform(image, body.IdAt("m_Father"), body["m_RootOrder"]);
                hierarchy.AddSiblings(body.ListAt("m_Children"));
                body.Remove("m_Children", "m_Father", "m_RootOrder");
            }
            body.Remove("m_GameObject", "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset",
                "m_PrefabParentObject", "m_PrefabInternal");
            hierarchy.Add(image);
        }

        void AddInstance(Document document, List<Document> stripped)
        {
            var changes = document.Body.MapAt("m_Modification") ?? new Map();
            var overrides = changes.ListAt("m_Modifications").OfType<Map>().Select(entry => new Override
            {
                Target = entry.IdAt("target"),
                Path = (string)entry["propertyPath"],
                Value = entry.IdAt("objectReference") != 0 ? entry["objectReference"] : entry["value"],
            }).ToList();
            var parts = stripped.ConvertAll(one => new UnloadedPart
            {
                Id = IdOf(one.FileId), Source = one.Body.IdAt("m_CorrespondingSourceObject"), FileId = one.FileId,
                Class = one.Class,
            });
            var recipe = new InstanceRecipe
            {
                FileId = document.FileId,
                Guid = Addresses.Of(document.Body.IdAt("m_SourcePrefab"))?.Guid,
                Overrides = overrides,
                Removed = changes.ListAt("m_RemovedComponents").Concat(changes.ListAt("m_RemovedGameObjects"))
                    .OfType<Ref>().Select(reference => reference.Id).ToHashSet(),
                Known = parts,
            };
            var built = recipe.Build(IdOf);
            var order =
                overrides.FindLast(one => one.Path == "m_RootOrder" && one.Target == built[1].Provenance.Source);
            hierarchy.AddInstance(IdOf(document.FileId), built);
            hierarchy.AddTransform(built[1], changes.IdAt("m_TransformParent"), order?.Value);
            IEnumerable<object> Added(string key) =>
                changes.ListAt(key).OfType<Map>().Select(one => one["addedObject"]);
            hierarchy.AddSiblings(Added("m_AddedGameObjects"));
            hierarchy.AddComponents(Added("m_AddedComponents"));
        }
    }
}
