using Object = UnityEngine.Object;

namespace StandIn
{
    interface ILink
    {
        int Id { get; set; }
    }

    /// <summary>A built-in type's reference to an object, which is loaded only when asked for.</summary>
    struct Link<T> : ILink where T : Object
    {
        public int Id { get; set; }
        public T Target => Registry.Resolve(Id) as T;

        public static implicit operator Link<T>(T target) => new() { Id = target is null ? 0 : target.id };
    }
}
