using System;
using System.Linq;
using System.Text.RegularExpressions;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public struct GlobalObjectId : IEquatable<GlobalObjectId>
    {
        const int ImportedAsset = 1, SceneObject = 2, SourceAsset = 3, BuiltInAsset = 4;

        static readonly Regex Form = new(@"^GlobalObjectId_V1-(\d)-([0-9a-f]{32})-(\d+)-(\d+)$");

        GlobalObjectId(int type, string guid, long objectId, long prefabId) =>
            (identifierType, assetGUID, targetObjectId, targetPrefabId) =
                (type, new(guid), (ulong)objectId, (ulong)prefabId);

        public int identifierType { get; }
        public GUID assetGUID { get; }
        public ulong targetObjectId { get; }
        public ulong targetPrefabId { get; }

        /// <summary>All zeros for an object in a scene that has never been saved.</summary>
        public static GlobalObjectId GetGlobalObjectIdSlow(Object targetObject)
        {
            if (!MainThread.Checked(targetObject)) return default;
            if (Addresses.Of(targetObject.id) is { } address)
            {
                var type = address.Type switch
                {
                    Address.BuiltIn => BuiltInAsset, Address.Native => SourceAsset, _ => ImportedAsset,
                };
                return new(type, address.Guid, address.FileId, 0);
            }
            if (GameObject.Of(targetObject)?.home?.Guid is not { } guid) return default;
            if (PrefabInstance.RootOf(targetObject)?.provenance.Link is { } link)
                return new(SceneObject, guid, Addresses.Of(targetObject.provenance.Source).FileId, link.FileId);
            if (targetObject.provenance.FileId == 0)
                targetObject.provenance.FileId = ObjectFileWriter.NewFileId(isScene: true);
            return new(SceneObject, guid, targetObject.provenance.FileId, 0);
        }

        public static Object GlobalObjectIdentifierToObjectSlow(GlobalObjectId id)
        {
            var guid = MainThread.Checked(id).assetGUID.ToString();
            if (id.identifierType != SceneObject)
            {
                var type = id.identifierType switch
                {
                    BuiltInAsset => Address.BuiltIn, SourceAsset => Address.Native, _ => Address.Imported,
                };
                return EditorUtility.InstanceIDToObject(Addresses.IdOf(new(guid, (long)id.targetObjectId, type)));
            }
            return Scenes.All.Find(scene => scene.Guid == guid)?.Roots.Owners().SelectMany(root => root.WithAllParts())
                .FirstOrDefault(part => GetGlobalObjectIdSlow(part).Equals(id));
        }

        public static bool TryParse(string stringValue, out GlobalObjectId id)
        {
            var match = Form.Match(stringValue ?? "");
            long Number(int group) => Scalars.Integer(match.Groups[group].Value);
            id = match.Success ? new((int)Number(1), match.Groups[2].Value, Number(3), Number(4)) : default;
            return match.Success;
        }

        public bool Equals(GlobalObjectId other) => ToString() == other.ToString();

        public override string ToString() =>
            $"GlobalObjectId_V1-{identifierType}-{assetGUID}-{targetObjectId}-{targetPrefabId}";
    }
}
