using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>What a control holds, whichever UI system it belongs to.</summary>
    abstract class UiValue
    {
        /// <summary>For the answer of a step.</summary>
        public abstract object Current { get; }

        /// <summary>For list_ui.</summary>
        public abstract string State { get; }

        /// <summary>Throws unless the control then has the value. Its listeners are called as for a person's change.</summary>
        /// <param name="click">Plays a click on the control, for those that need one.</param>
        public abstract IEnumerable<Moment> Set(object wanted, UiItem control, IEnumerable<Moment> click);

        public static string Words(object json) => json as string ?? JsonWriter.Write(json);

        protected static string Quoted(string text) => $"\"{Bounded.Text(text, 60)}\"";
        protected static float? Number(object json) => json is long || json is int || json is double ? Convert.ToSingle(json) : (float?)null;

        protected StepFailure Refused(UiItem control, object wanted) =>
            new StepFailure($"{control} did not keep {Words(wanted)}: it is {State}.");
    }

    sealed class SwitchValue : UiValue
    {
        readonly Func<bool> isOn;

        public SwitchValue(Func<bool> isOn) => this.isOn = isOn;

        public override object Current => isOn();
        public override string State => isOn() ? "on" : "off";

        public override IEnumerable<Moment> Set(object wanted, UiItem control, IEnumerable<Moment> click)
        {
            var name = control.ToString();
            if (!(wanted is bool on)) throw new StepFailure($"{name} takes true or false.");
            if (isOn() == on) yield break;
            foreach (var moment in click) yield return moment;
            if (isOn() != on) throw new StepFailure($"{name} is still {State} after a click. The last toggle of a group cannot be switched off.");
        }
    }

    sealed class RangeValue : UiValue
    {
        readonly float min, max;
        readonly Func<float> read;
        readonly Action<float> write;

        /// <param name="write">Null for a bar that only shows a value.</param>
        public RangeValue(float from, float to, Func<float> read, Action<float> write) =>
            (min, max, this.read, this.write) = (Mathf.Min(from, to), Mathf.Max(from, to), read, write);

        public override object Current => read();
        public override string State => $"{Short(read())} in {Short(min)}..{Short(max)}";

        public override IEnumerable<Moment> Set(object wanted, UiItem control, IEnumerable<Moment> click)
        {
            if (write == null) throw new StepFailure($"{control} only shows a value, and a player cannot change it.");
            if (!(Number(wanted) is float number) || number < min || number > max)
                throw new StepFailure($"{control} takes a number from {Short(min)} to {Short(max)}.");
            GameCall.Make(() => write(number));
            if (Mathf.Abs(read() - number) > (max - min) / 10000) throw Refused(control, wanted);
            yield return Moment.FrameEnd;
        }

        static string Short(float number) => Math.Round(number, 3).ToString(CultureInfo.InvariantCulture);
    }

    sealed class ChoiceValue : UiValue
    {
        const int MostListed = 10;

        readonly List<string> options;
        readonly Func<int> read;
        readonly Action<int> write;

        public ChoiceValue(IEnumerable<string> options, Func<int> read, Action<int> write) =>
            (this.options, this.read, this.write) = (options.Select(option => UiItem.Plain(option, isRich: true)).ToList(), read, write);

        public override object Current => options.ElementAtOrDefault(read()) ?? "";
        public override string State => $"{Quoted((string)Current)} of {Options}";

        string Options => string.Join("|", options.Take(MostListed).Select(option => Bounded.Text(option, 30))) +
            (options.Count > MostListed ? $"|and {options.Count - MostListed} more" : "");

        public override IEnumerable<Moment> Set(object wanted, UiItem control, IEnumerable<Moment> click)
        {
            var index = IndexOf(Words(wanted));
            if (index < 0 && Number(wanted) is float number && number == (int)number) index = (int)number;
            if (index < 0 || index >= options.Count)
                throw new StepFailure($"{control} has no option {Words(wanted)}. Pass the text, or the index from 0, of one of {Options}.");
            GameCall.Make(() => write(index));
            if (read() != index) throw Refused(control, wanted);
            yield return Moment.FrameEnd;
        }

        int IndexOf(string text) => options.Contains(text)
            ? options.IndexOf(text)
            : options.FindIndex(option => option.Equals(text, StringComparison.OrdinalIgnoreCase));
    }
}
