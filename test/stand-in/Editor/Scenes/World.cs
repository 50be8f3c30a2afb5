namespace StandIn
{
    static class World
    {
        public static void Open(string scenePathOrNull) { }
        public static byte[] Suspend() => new byte[0];
        public static void Resume(byte[] state) { }
        public static void BeginPlay() { }
        public static void StartPlay() { }
        public static void PlayFrame() { }
        public static void EndPlay() { }
        public static void EndTick() { }
        public static void AssetsChanged(string[] importedPaths, string[] deletedPaths) { }
    }
}
