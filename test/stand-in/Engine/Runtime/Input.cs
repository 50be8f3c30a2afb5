using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using StandIn;

namespace UnityEngine
{
    public enum CursorLockMode { None = 0, Locked = 1, Confined = 2 }

    public enum TouchPhase { Began, Moved, Stationary, Ended, Canceled }

    public struct Touch
    {
        public int fingerId { get; set; }
        public Vector2 position { get; set; }
        public Vector2 deltaPosition { get; set; }
        public TouchPhase phase { get; set; }
    }

    public class Cursor
    {
        public static bool visible { get; set; } = true;
        public static CursorLockMode lockState { get; set; }
    }

    /// <summary>Nobody touches a key here. It refuses what Unity refuses.</summary>
    public class Input
    {
        static readonly string[] UsualAxes =
            "Horizontal,Vertical,Fire1,Fire2,Fire3,Jump,Mouse X,Mouse Y,Mouse ScrollWheel,Submit,Cancel".Split(',');

        static readonly Lazy<bool> IsSwitchedOff = new(() => NativeInput.Handler == 1);

        static readonly Lazy<string[]> Axes = new(() => Settings("InputManager", "m_Name") ?? UsualAxes);

        public static bool anyKey => Idle(false);
        public static bool anyKeyDown => Idle(false);
        public static string inputString => Idle("");
        public static Vector3 mousePosition => Idle(Vector3.zero);
        public static Vector2 mouseScrollDelta => Idle(Vector2.zero);
        public static int touchCount => Idle(0);
        public static Touch[] touches => Idle(new Touch[0]);
        public static bool mousePresent => Idle(true);
        public static bool touchSupported => Idle(false);
        public static string compositionString => "";

        public static Touch GetTouch(int index) => index < touchCount ? touches[index] : throw new ArgumentException("Index out of bounds.");
        public static bool GetKey(KeyCode key) => Idle(false);
        public static bool GetKeyDown(KeyCode key) => Idle(false);
        public static bool GetKeyUp(KeyCode key) => Idle(false);
        public static bool GetKey(string name) => Idle(false);
        public static bool GetKeyDown(string name) => Idle(false);
        public static bool GetKeyUp(string name) => Idle(false);
        public static bool GetMouseButton(int button) => Idle(false);
        public static bool GetMouseButtonDown(int button) => Idle(false);
        public static bool GetMouseButtonUp(int button) => Idle(false);
        public static float GetAxis(string axisName) => Named("Axis", axisName, 0f);
        public static float GetAxisRaw(string axisName) => Named("Axis", axisName, 0f);
        public static bool GetButton(string buttonName) => Named("Button", buttonName, false);
        public static bool GetButtonDown(string buttonName) => Named("Button", buttonName, false);
        public static bool GetButtonUp(string buttonName) => Named("Button", buttonName, false);

        static T Idle<T>(T value) => MainThread.Checked(IsSwitchedOff.Value)
            ? throw new InvalidOperationException("You are trying to read Input using the UnityEngine.Input class, " +
                "but you have switched active Input handling to Input System package in Player Settings.")
            : value;

        static T Named<T>(string kind, string name, T value) => Idle(Axes.Value).Contains(name)
            ? value
            : throw new ArgumentException($"Input {kind} {name} is not setup.\n" +
                " To change the input settings use: Edit -> Settings -> Input");

        static string[] Settings(string file, string key) => !File.Exists($"ProjectSettings/{file}.asset")
            ? null
            : Regex.Matches(File.ReadAllText($"ProjectSettings/{file}.asset"), $@"\b{key}: (.*)")
                .Select(match => match.Groups[1].Value.Trim()).ToArray();
    }
}
