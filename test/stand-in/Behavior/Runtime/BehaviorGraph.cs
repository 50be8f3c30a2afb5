using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Unity.Behavior
{
    public class BehaviorGraph : ScriptableObject
    {
        [SerializeReference] internal List<BehaviorGraphModule> Graphs = new();

        public bool IsRunning { get; private set; }
        public BlackboardReference BlackboardReference => RootGraph?.BlackboardReference;
        internal BehaviorGraphModule RootGraph => Graphs.FirstOrDefault();

        public void Start() => IsRunning = true;
    }
}
