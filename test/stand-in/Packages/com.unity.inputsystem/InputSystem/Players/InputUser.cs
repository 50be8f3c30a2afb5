using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem.Users
{
    /// <summary>Only a PlayerInput has one here.</summary>
    public struct InputUser
    {
        internal PlayerInput Player;

        public bool valid => Player;
        public ReadOnlyArray<InputDevice> pairedDevices => Player.devices;

        public static InputUser PerformPairingWithDevice(InputDevice device, InputUser user)
        {
            user.Player.Pair(device);
            return user;
        }
    }
}
