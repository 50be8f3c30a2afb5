#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine.InputSystem;

namespace DSH.UnityBridge
{
    /// <summary>The devices that a playtest feeds. Added ones outlive Play mode and reloads, so they are known by name and removed.</summary>
    static class VirtualDevices
    {
        const string Prefix = "Playtest";

        // The same objects come back for the next run, since the game may have kept them.
        static readonly List<InputDevice> Unplugged = new List<InputDevice>();

        static IEnumerable<InputDevice> Own => InputSystem.devices.Where(device => !device.native && device.name.StartsWith(Prefix));

        /// <summary>So that Awake finds them.</summary>
        public static void PlugBeforePlay(IEnumerable<DeviceKind> kinds)
        {
            foreach (var kind in kinds) Get(kind);
            EditorApplication.update += FollowEntry;
        }

        /// <summary>The real keyboard and mouse, which the game may have kept or paired. A real gamepad takes only its maker's events.</summary>
        public static InputDevice Get(DeviceKind kind)
        {
            var real = kind == DeviceKind.Keyboard ? Real(Keyboard.current) : kind == DeviceKind.Mouse ? Real(Mouse.current) : null;
            return real ?? Own.FirstOrDefault(device => device.name == Prefix + kind) ?? InputSystem.AddDevice(kind.ToString(), Prefix + kind);
        }

        public static void PlugAgain()
        {
            Unplugged.ForEach(InputSystem.AddDevice);
            Unplugged.Clear();
        }

        public static void Unplug()
        {
            foreach (var device in Own.ToArray())
            {
                InputSystem.RemoveDevice(device);
                Unplugged.Add(device);
            }
        }

        static InputDevice Real<T>(T current) where T : InputDevice =>
            current?.native == true ? current : InputSystem.devices.OfType<T>().FirstOrDefault(device => device.native);

        [InitializeOnLoadMethod]
        static void Watch()
        {
            EditorApplication.delayCall += RemoveUnlessPlaying;
            EditorApplication.playModeStateChanged += change =>
            {
                if (change == PlayModeStateChange.EnteredEditMode) RemoveUnlessPlaying();
            };
        }

        // Unity raises no event for an entry that is called off before it has begun.
        static void FollowEntry()
        {
            if (EditorApplication.isPlayingOrWillChangePlaymode && !EditorApplication.isPlaying) return;
            EditorApplication.update -= FollowEntry;
            if (!EditorApplication.isPlaying) RemoveUnlessPlaying();
        }

        static void RemoveUnlessPlaying()
        {
            if (EditorApplication.isPlayingOrWillChangePlaymode) return;
            Unplug();
            Unplugged.Clear();
            MouseFeed.LeftAt = null;
        }
    }
}
#endif
