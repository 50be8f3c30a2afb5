using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>One line of the window: a text, and what can be clicked beside it.</summary>
    sealed class Row
    {
        public enum Look { Plain, Heading, Box, Progress, Choice }

        public readonly string Text;
        public readonly Look Style;
        public readonly List<(string label, Action click)> Buttons = new List<(string, Action)>();
        public float Fraction;

        /// <summary>For a choice: the index of the button that is down.</summary>
        public int Chosen;

        public Row(string text, Look style = Look.Plain) => (Text, Style) = (text, style);

        public Row With(string label, Action click, bool isOffered = true)
        {
            if (isOffered) Buttons.Add((label, click));
            return this;
        }

        public static Row ChoiceOf<T>(string text, T chosen, Action<T> choose) where T : Enum
        {
            var values = (T[])Enum.GetValues(typeof(T));
            var row = new Row(text, Look.Choice) { Chosen = Array.IndexOf(values, chosen) };
            foreach (var value in values) row.With(value.ToString(), () => choose(value));
            return row;
        }
    }
}
