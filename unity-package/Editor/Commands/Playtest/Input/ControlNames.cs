using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>The Input System's names of keys and gamepad controls, from what people and KeyCode call them.</summary>
    static class ControlNames
    {
        static readonly string[] Keys = ("space enter tab backquote quote semicolon comma period slash backslash leftBracket rightBracket minus equals " +
            "leftShift rightShift leftAlt rightAlt leftCtrl rightCtrl leftMeta rightMeta contextMenu escape leftArrow rightArrow upArrow downArrow " +
            "backspace pageDown pageUp home end insert delete capsLock numLock printScreen scrollLock pause " +
            "numpadEnter numpadDivide numpadMultiply numpadPlus numpadMinus numpadPeriod numpadEquals").Split(' ')
            .Concat("abcdefghijklmnopqrstuvwxyz0123456789".Select(letter => letter.ToString()))
            .Concat(Numbered("numpad", 0, 10)).Concat(Numbered("f", 1, 12)).Concat(Numbered("oem", 1, 5)).ToArray();

        static readonly Dictionary<string, string> KeyAliases = Table(
            "return:enter esc:escape spacebar:space del:delete up:uparrow down:downarrow left:leftarrow right:rightarrow " +
            "arrowup:uparrow arrowdown:downarrow arrowleft:leftarrow arrowright:rightarrow " +
            "shift:leftshift ctrl:leftctrl alt:leftalt option:leftalt altgr:rightalt meta:leftmeta " +
            "`:backquote ':quote ;:semicolon ,:comma .:period /:slash \\:backslash [:leftbracket ]:rightbracket -:minus =:equals");

        static readonly string[] GamepadControls = ("buttonSouth buttonEast buttonWest buttonNorth leftShoulder rightShoulder leftTrigger rightTrigger " +
            "leftStickPress rightStickPress start select leftStick rightStick dpad").Split(' ')
            .Concat(from stick in new[] { "leftStick", "rightStick", "dpad" }
                    from side in "up down left right x y".Split(' ')
                    select $"{stick}/{side}").ToArray();

        static readonly Dictionary<string, string> GamepadAliases = Table(
            "a:buttonsouth b:buttoneast x:buttonwest y:buttonnorth south:buttonsouth east:buttoneast west:buttonwest north:buttonnorth " +
            "cross:buttonsouth circle:buttoneast square:buttonwest triangle:buttonnorth lb:leftshoulder rb:rightshoulder lt:lefttrigger rt:righttrigger " +
            "startbutton:start selectbutton:select leftstickbutton:leftstickpress rightstickbutton:rightstickpress " +
            "dpadup:dpad/up dpaddown:dpad/down dpadleft:dpad/left dpadright:dpad/right");

        public static string Key(string name) => Known(PlainKey(name), name, Keys, "key", "Keys are places on a US keyboard, such as W, Space, 1 or Ctrl+S.");

        public static string Gamepad(string name)
        {
            var plain = name.Replace(" ", "").ToLowerInvariant();
            return Known(GamepadAliases.GetValueOrDefault(plain, plain), name, GamepadControls, "gamepad control",
                "There are buttonSouth, start, leftShoulder, leftTrigger, leftStick, dpad/up and their like.");
        }

        /// <summary>The name in lower case, which need not be a key's.</summary>
        public static string PlainKey(string name)
        {
            var plain = name == " " ? "space" : name.Replace(" ", "").ToLowerInvariant().Replace("control", "ctrl").Replace("keypad", "numpad");
            plain = Regex.Replace(Regex.Replace(plain, @"^(alpha|digit)(?=\d)", ""), "(command|cmd|windows|win|apple)$", "meta");
            return KeyAliases.GetValueOrDefault(plain, plain);
        }

        public static bool IsModifier(string key) => Regex.IsMatch(key, "(shift|ctrl|alt|meta)$");

        static string Known(string plain, string given, string[] names, string kind, string advice) => names.Any(name => name.ToLowerInvariant() == plain)
            ? plain
            : throw new CommandException("invalid_param", $"'{Bounded.Text(given, 80)}' is no {kind}.{NearNames.Hint(plain, names)} {advice}");

        static IEnumerable<string> Numbered(string stem, int first, int count) => Enumerable.Range(first, count).Select(number => stem + number);

        static Dictionary<string, string> Table(string pairs) =>
            pairs.Split(' ').Select(pair => pair.Split(':')).ToDictionary(pair => pair[0], pair => pair[1]);
    }
}
