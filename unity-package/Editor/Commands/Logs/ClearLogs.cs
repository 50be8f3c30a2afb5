namespace DSH.UnityBridge
{
    [Command("clear_logs", "Clears the Console. Compile errors stay until they are fixed.", Changes.Editor)]
    sealed class ClearLogs : Command<NoParams>
    {
        protected override Change Plan(NoParams parameters, TaskContext task) => new Change("Clear the Console", () =>
        {
            var before = CountRows();
            ConsoleReader.Clear();
            var remaining = CountRows();
            return new JsonObject { ["cleared"] = before - remaining, ["remaining"] = remaining };
        });

        static int CountRows()
        {
            using var console = new ConsoleReader();
            return console.Count;
        }
    }
}
