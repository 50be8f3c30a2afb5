using System.Collections.Generic;

namespace StandIn
{
    /// <summary>Where an object lives in an asset, as references in YAML give it.</summary>
    sealed class Address
    {
        public const int BuiltIn = 0, Native = 2, Imported = 3;

        public readonly string Guid;
        public readonly long FileId;
        public readonly int Type;

        public Address(string guid, long fileId, int type) => (Guid, FileId, Type) = (guid, fileId, type);
    }

    /// <summary>An object in an asset has one instance id for the whole session, whether it is loaded or not.</summary>
    static class Addresses
    {
        static readonly Dictionary<(string, long), int> Ids = new();

        public static readonly Dictionary<int, Address> ById = new();

        public static bool Has(int id) => ById.ContainsKey(id);
        public static Address Of(int id) => ById.TryGetValue(id, out var address) ? address : null;

        public static int IdOf(Address address) =>
            Ids.TryGetValue((address.Guid, address.FileId), out var id) ? id : Assign(Registry.NewId(true), address);

        public static int Assign(int id, Address address)
        {
            ById[id] = address;
            return Ids[(address.Guid, address.FileId)] = id;
        }
    }
}
