using System;
using System.Linq;
using StandIn;

namespace UnityEngine.LowLevel
{
    public struct PlayerLoopSystem
    {
        public delegate void UpdateFunction();

        public Type type;
        public PlayerLoopSystem[] subSystemList;
        public UpdateFunction updateDelegate;
        public IntPtr updateFunction, loopConditionFunction;

        public override string ToString() => type.Name;
    }

    /// <summary>A loop that was set stays until the next reload, even when Play mode ends.</summary>
    public class PlayerLoop
    {
        internal static PlayerLoopSystem Current = NativeSystems.DefaultLoop;

        public static PlayerLoopSystem GetDefaultPlayerLoop() => Copy(NativeSystems.DefaultLoop);
        public static PlayerLoopSystem GetCurrentPlayerLoop() => Copy(MainThread.Checked(Current));
        public static void SetPlayerLoop(PlayerLoopSystem loop) => Current = Copy(MainThread.Checked(loop));

        static PlayerLoopSystem Copy(PlayerLoopSystem system)
        {
            system.subSystemList = system.subSystemList?.Length > 0 ? system.subSystemList.Select(Copy).ToArray() : null;
            return system;
        }
    }
}
