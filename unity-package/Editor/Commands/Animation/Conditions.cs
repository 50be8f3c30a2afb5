#if DSH_ANIMATION
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor.Animations;
using Kind = UnityEngine.AnimatorControllerParameterType;
using Mode = UnityEditor.Animations.AnimatorConditionMode;

namespace DSH.UnityBridge
{
    /// <summary>Conditions as text. Unity stores one that does not fit its parameter, and never takes it.</summary>
    sealed class Conditions
    {
        static readonly Regex Comparison = new Regex(@"^(.*[^<>=!])([<>=!]=|[<>=])([^<>=!]+)$");

        static readonly Dictionary<string, Mode> Signs = new Dictionary<string, Mode>
        {
            [">"] = Mode.Greater,
            ["<"] = Mode.Less,
            ["=="] = Mode.Equals,
            ["!="] = Mode.NotEqual,
        };

        readonly Dictionary<string, Kind> kinds = new Dictionary<string, Kind>();

        public Conditions(IEnumerable<UnityEngine.AnimatorControllerParameter> parameters)
        {
            foreach (var parameter in parameters) kinds[parameter.name] = parameter.type;
        }

        public Kind? KindOf(string parameter) => kinds.TryGetValue(parameter, out var kind) ? kind : (Kind?)null;

        public bool HasTrigger(AnimatorCondition[] all) => all.Any(one => KindOf(one.parameter) == Kind.Trigger);

        public bool Fits(AnimatorCondition condition) => KindOf(condition.parameter) switch
        {
            Kind.Trigger => condition.mode == Mode.If,
            Kind.Bool => condition.mode == Mode.If || condition.mode == Mode.IfNot,
            Kind.Float => condition.mode == Mode.Greater || condition.mode == Mode.Less,
            Kind.Int => Signs.ContainsValue(condition.mode) && condition.threshold % 1 == 0,
            _ => false,
        };

        public static string Text(AnimatorCondition condition) => condition.mode switch
        {
            Mode.If => condition.parameter,
            Mode.IfNot => "!" + condition.parameter,
            _ => $"{condition.parameter} {Signs.First(sign => sign.Value == condition.mode).Key} " +
                JsonWriter.Write(condition.threshold),
        };

        public AnimatorCondition Parse(string text, string transition)
        {
            var condition = Read(text);
            if (Fits(condition)) return condition;
            var name = condition.parameter;
            throw AnimationModule.Invalid($"The condition '{text}' of {transition} " + KindOf(name) switch
            {
                Kind.Trigger => $"does not fit the trigger '{name}'. Write '{name}' alone.",
                Kind.Bool => $"does not fit the bool '{name}'. Write '{name}' or '!{name}'.",
                Kind.Float => $"does not fit the float '{name}'. Unity compares a float only with > or < to a number.",
                Kind.Int => $"does not fit the int '{name}'. Compare it with >, <, == or != to a whole number.",
                _ => $"names no parameter.{NearNames.Hint(name, kinds.Keys)} Declare '{name}' in parameters.",
            });
        }

        // A mode of 0 fits no parameter.
        AnimatorCondition Read(string text)
        {
            if (!kinds.ContainsKey(text)) text = text.Trim();
            var parts = Comparison.Match(text);
            if (kinds.ContainsKey(text)) return new AnimatorCondition { parameter = text, mode = Mode.If };
            var isNegated = text.StartsWith("!", System.StringComparison.Ordinal);
            if (!parts.Success || isNegated && kinds.ContainsKey(text[1..]))
                return new AnimatorCondition { parameter = isNegated ? text[1..].Trim() : text, mode = Mode.IfNot };

            var (sign, value) = (parts.Groups[2].Value == "=" ? "==" : parts.Groups[2].Value, parts.Groups[3].Value);
            var condition = new AnimatorCondition { parameter = parts.Groups[1].Value.Trim() };
            if (bool.TryParse(value, out var flag) && (sign == "==" || sign == "!="))
                condition.mode = flag == (sign == "==") ? Mode.If : Mode.IfNot;
            else if (float.TryParse(value, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) &&
                float.IsFinite(number) && Signs.TryGetValue(sign, out var mode))
                (condition.mode, condition.threshold) = (mode, number);
            return condition;
        }
    }
}
#endif
