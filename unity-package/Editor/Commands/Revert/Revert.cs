namespace DSH.UnityBridge
{
    [Command("revert", "Takes back an earlier task's files and scene changes, unless that would lose later work.",
        Changes.Objects | Changes.Files, Example = "{\"id\":\"Task_AddRigidbodies\"}")]
    sealed class Revert : Command<Revert.Params>
    {
        public sealed class Params
        {
            [Param("The 'id' of an earlier answer.", Required = true)] public string id = null;
            [Param("Leave its scene changes as they are.")] public bool filesOnly = false;
        }

        internal override bool ManagesUndo => true;

        protected override Change Plan(Params p, TaskContext task)
        {
            var reversal = new Reversal(p.id, p.filesOnly);
            var summary = $"Revert {p.id}";
            return new Change(summary, () => reversal.Apply(task))
            {
                DryRun = () => reversal.Preview(summary, task.Effects.Planned),
            };
        }
    }
}
