using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>One place where the game's code reads input.</summary>
    sealed class InputRead
    {
        public enum Way { Legacy, Polling, Actions }

        public Way Through;
        public DeviceKind[] Devices;

        /// <summary>Null where the code does not tell which.</summary>
        public string Control;

        public string Place;

        public bool MayBeOf(DeviceInput input) => Devices.Contains(input.Device) && (Control == null || Names(input));
        public bool Names(DeviceInput input) => Devices.Contains(input.Device) && Control != null && (input.Control == Control || IsSideOf(input.Control));

        bool IsSideOf(string key) => ControlNames.IsModifier(Control) && (key == "left" + Control || key == "right" + Control);
    }

    /// <summary>Finds the reads of input in compiled code: in some classes, and in those of the project that they call.</summary>
    static class InputReads
    {
        const string NewInput = "UnityEngine.InputSystem.";
        const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        static readonly DeviceKind[] Any = (DeviceKind[])Enum.GetValues(typeof(DeviceKind));
        static readonly DeviceKind[] Keyboard = { DeviceKind.Keyboard }, Mouse = { DeviceKind.Mouse }, Gamepad = { DeviceKind.Gamepad };
        static readonly DeviceKind[] Touch = { DeviceKind.Touchscreen }, Pointers = { DeviceKind.Mouse, DeviceKind.Touchscreen };
        static readonly string[] MouseButtons = { "leftbutton", "rightbutton", "middlebutton", "backbutton", "forwardbutton" };
        static readonly Regex Platform = new Regex(@"^(mscorlib|netstandard|(System|Mono|Microsoft|Newtonsoft|Unity|UnityEngine|UnityEditor|DSH)(\.|$))");
        static readonly Dictionary<Type, (List<InputRead> reads, HashSet<Type> used)> Known = new Dictionary<Type, (List<InputRead>, HashSet<Type>)>();
        static readonly Dictionary<Assembly, bool> IsProjects = new Dictionary<Assembly, bool>();

        static InputRead.Way MessagesWay => MouseMessages.MayComeFromInputSystem ? InputRead.Way.Polling : InputRead.Way.Legacy;

        public static List<InputRead> From(IEnumerable<Type> scripts)
        {
            var (reads, seen, waiting) = (new List<InputRead>(), new HashSet<Type>(), new Queue<Type>(scripts));
            while (waiting.TryDequeue(out var next))
            {
                var type = next.IsGenericType ? next.GetGenericTypeDefinition() : next;
                if (!seen.Add(type) || !IsOfProject(type.Assembly)) continue;
                if (!Known.TryGetValue(type, out var found)) Known[type] = found = Scan(type);
                reads.AddRange(found.reads);
                foreach (var used in found.used) waiting.Enqueue(used);
            }
            return reads;
        }

        static bool IsOfProject(Assembly assembly) =>
            IsProjects.TryGetValue(assembly, out var known) ? known : IsProjects[assembly] = !Platform.IsMatch(assembly.ShortName());

        static (List<InputRead>, HashSet<Type>) Scan(Type type)
        {
            var reads = new List<InputRead>();
            var used = new HashSet<Type>(CodeCalls.Loadable(() => type.GetNestedTypes(Declared)) ?? Type.EmptyTypes) { type.BaseType ?? type };
            foreach (var method in CodeCalls.Loadable(() => type.GetMembers(Declared).OfType<MethodBase>().ToArray()) ?? Array.Empty<MethodBase>())
            {
                if (MouseMessages.IsOfButton(method.Name))
                    reads.Add(new InputRead { Through = MessagesWay, Devices = Mouse, Control = MouseButtons[0], Place = $"{type.Name}.{method.Name}" });
                foreach (var (callee, literal) in CodeCalls.In(method))
                {
                    if (callee.DeclaringType == null) continue;
                    used.Add(callee.DeclaringType);
                    if (!(ReadBy(callee, literal) is InputRead read)) continue;
                    read.Place = $"{PlaceOf(method)} ({callee.DeclaringType.Name}.{callee.Name.Replace("get_", "")})";
                    reads.Add(read);
                }
            }
            return (reads, used);
        }

        // Coroutines and lambdas are compiled into classes and methods whose names hold the source's in angle brackets.
        static string PlaceOf(MethodBase method)
        {
            var type = method.DeclaringType;
            var source = Regex.Match(type.Name + method.Name, @"<(\w+)>");
            while (type.Name.StartsWith("<") && type.DeclaringType != null) type = type.DeclaringType;
            return $"{type.Name}.{(source.Success ? source.Groups[1].Value : method.Name)}";
        }

        static InputRead ReadBy(MethodBase callee, object literal)
        {
            var (owner, member) = (callee.DeclaringType.FullName ?? "", callee.Name.Replace("get_", ""));
            if (owner == "UnityEngine.Input") return Read(InputRead.Way.Legacy, Legacy(member, literal));
            if (owner == "UnityEngine.Event" && member == "keyCode") return Read(InputRead.Way.Legacy, (Keyboard, null));
            if (!owner.StartsWith(NewInput, StringComparison.Ordinal) || member == "current") return null;
            return Regex.IsMatch(owner, @"\.(InputAction|InputValue|PlayerInput)")
                ? Read(InputRead.Way.Actions, (Any, null))
                : Read(InputRead.Way.Polling, Polled(owner.Substring(NewInput.Length), member));
        }

        static InputRead Read(InputRead.Way way, (DeviceKind[] devices, string control) of) =>
            of.devices == null ? null : new InputRead { Through = way, Devices = of.devices, Control = of.control };

        static (DeviceKind[], string) Polled(string owner, string member) => owner switch
        {
            "Keyboard" when member.EndsWith("Key") && member != "anyKey" => (Keyboard, PolledKey(member.Substring(0, member.Length - "Key".Length))),
            "Keyboard" => (Keyboard, null),
            "Mouse" => (Mouse, member.EndsWith("Button") || member == "scroll" ? member.ToLowerInvariant() : null),
            "Pointer" => (Pointers, null),
            "Gamepad" => (Gamepad, null),
            "Touchscreen" or "EnhancedTouch.Touch" => (Touch, null),
            "InputSystem" when Regex.IsMatch(member, "onAnyButtonPress|onEvent|FindControl") => (Any, null),
            "InputControl" when member == "Item" || member.Contains("ChildControl") => (Any, null),
            _ => default,
        };

        static string PolledKey(string name) => name is "shift" or "ctrl" or "alt" ? name : ControlNames.PlainKey(name);

        static (DeviceKind[], string) Legacy(string member, object literal) => (member, literal) switch
        {
            ("GetKey" or "GetKeyDown" or "GetKeyUp", int code) => LegacyKey((KeyCode)code),
            ("GetKey" or "GetKeyDown" or "GetKeyUp", string name) => (Keyboard, ControlNames.PlainKey(name)),
            ("GetKey" or "GetKeyDown" or "GetKeyUp" or "inputString", _) => (Keyboard, null),
            ("GetAxis" or "GetAxisRaw", "Mouse X" or "Mouse Y") => (Mouse, "delta"),
            ("GetAxis" or "GetAxisRaw", "Mouse ScrollWheel") or ("mouseScrollDelta", _) => (Mouse, "scroll"),
            ("GetAxis" or "GetAxisRaw", _) => (new[] { DeviceKind.Keyboard, DeviceKind.Gamepad }, null),
            ("GetButton" or "GetButtonDown" or "GetButtonUp" or "anyKey" or "anyKeyDown", _) => (Any, null),
            ("GetMouseButton" or "GetMouseButtonDown" or "GetMouseButtonUp", _) =>
                (Pointers, literal is int index ? MouseButtons.ElementAtOrDefault(index) : null),
            ("mousePosition", _) => (Pointers, "position"),
            ("GetTouch" or "touches" or "touchCount", _) => (Touch, null),
            _ => default,
        };

        static (DeviceKind[], string) LegacyKey(KeyCode code) => code >= KeyCode.JoystickButton0 ? (Gamepad, null)
            : code >= KeyCode.Mouse0 ? (Mouse, MouseButtons.ElementAtOrDefault(code - KeyCode.Mouse0))
            : (Keyboard, ControlNames.PlainKey(code.ToString()));
    }
}
