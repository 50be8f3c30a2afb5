using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    [BuiltInValue(Version = 2)]
    public struct Hash128 : IEquatable<Hash128>
    {
        const int Digits = 32;

        [Saved("Hash")] string _hex;

        public bool isValid => ToString().Any(digit => digit != '0');

        public static Hash128 Parse(string hashString) =>
            new() { _hex = string.Concat(hashString.TakeWhile(Uri.IsHexDigit).Take(Digits)).ToLowerInvariant() };

        public static bool operator ==(Hash128 hash1, Hash128 hash2) => hash1.Equals(hash2);
        public static bool operator !=(Hash128 hash1, Hash128 hash2) => !hash1.Equals(hash2);

        public bool Equals(Hash128 obj) => ToString() == obj.ToString();
        public override bool Equals(object obj) => obj is Hash128 hash && Equals(hash);
        public override int GetHashCode() => ToString().GetHashCode();
        public override string ToString() => (_hex ?? "").PadRight(Digits, '0');
    }
}
