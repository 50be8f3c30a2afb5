namespace DSH.UnityBridge
{
    /// <summary>A parameter of any type for which null is a value. The field is null when it was left out.</summary>
    sealed class Given
    {
        public readonly object Json;

        public Given(object json) => Json = json;
    }
}
