using System;

namespace UnityEditor
{
    public struct GUID : IEquatable<GUID>
    {
        readonly Guid value;

        public GUID(string hexRepresentation) => Guid.TryParseExact(hexRepresentation, "N", out value);

        public static GUID Generate() => new(Guid.NewGuid().ToString("N"));
        public static bool TryParse(string hex, out GUID result) => !(result = new GUID(hex)).Empty();
        public static bool operator ==(GUID x, GUID y) => x.Equals(y);
        public static bool operator !=(GUID x, GUID y) => !x.Equals(y);

        public bool Empty() => value == Guid.Empty;
        public bool Equals(GUID obj) => value == obj.value;
        public override bool Equals(object obj) => obj is GUID other && Equals(other);
        public override int GetHashCode() => value.GetHashCode();
        public override string ToString() => value.ToString("N");
    }
}
