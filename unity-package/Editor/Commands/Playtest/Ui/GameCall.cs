using System;
using UnityEngine;

namespace DSH.UnityBridge
{
    static class GameCall
    {
        /// <summary>For what calls the game's listeners. What they throw is the game's exception, and is logged as Unity would.</summary>
        public static void Make(Action call)
        {
            try
            {
                call();
            }
            catch (Exception error)
            {
                Debug.LogException(error);
            }
        }
    }
}
