namespace DSH.UnityBridge
{
    [Command("behavior_agent_get", "A Behavior agent's graph, state and variables.", Example = "{\"name\":\"Guard\"}",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorAgentGet : Query<AgentParams>
    {
        protected override object Read(AgentParams p, TaskContext task)
        {
            var agent = GraphAgent.Find(p);
            return agent.WithVariables(agent.Describe());
        }
    }
}
