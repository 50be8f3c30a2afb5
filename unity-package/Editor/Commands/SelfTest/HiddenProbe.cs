namespace DSH.UnityBridge.SelfTest
{
    /// <summary>The one part of the package that scripts see into, by which the self-test shows that the runtime lets them.</summary>
    static class HiddenProbe
    {
        static int calls;

        static int Count() => ++calls;
    }
}
