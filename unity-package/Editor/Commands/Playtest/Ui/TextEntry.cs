using System;
using System.Collections.Generic;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>An input field. None reads the Input System's keyboard, so each key is handed to the field itself.</summary>
    sealed class TextEntry : UiValue
    {
        const int FocusFrames = 3;

        public Func<string> Text;
        public Func<bool> HasFocus;
        public bool IsReadOnly, IsSecret;
        public Action Focus, SelectAll, Enter, Leave;
        public Action<char, KeyCode> Key;

        public override object Current => IsSecret ? new string('*', Math.Min(Text().Length, 20)) : Bounded.Text(Text(), 200);
        public override string State =>
            $"holds {Quoted(UiItem.Plain((string)Current, isRich: false))}{(IsReadOnly ? " read-only" : HasFocus() ? " focused" : "")}";

        public override IEnumerable<Moment> Set(object wanted, UiItem control, IEnumerable<Moment> click)
        {
            var (name, words) = (control.ToString(), Words(wanted));
            foreach (var moment in Begin(name, click)) yield return moment;
            Type(words, name, replaces: true);
            if (Text() != words) throw new StepFailure($"{name} did not take the whole text: it {State}. It may limit its length or its characters.");
            GameCall.Make(Leave);
            yield return Moment.FrameEnd;
        }

        public IEnumerable<Moment> Begin(string name, IEnumerable<Moment> click)
        {
            if (IsReadOnly) throw new StepFailure($"{name} is read-only.");
            foreach (var moment in click) yield return moment;
            for (var frame = 0; !HasFocus(); frame++)
            {
                if (frame == FocusFrames) throw new StepFailure($"{name} did not take the focus. It may lack a text component or a font.");
                Focus();
                yield return Moment.FrameEnd;
            }
        }

        /// <param name="text">A line break is the Enter key.</param>
        public void Type(string text, string name, bool replaces)
        {
            if (replaces && Text() != "")
            {
                SelectAll();
                GameCall.Make(() => Key('\0', KeyCode.Backspace));
            }
            var (before, keys) = (Text(), text.Replace("\r\n", "\n"));
            for (var index = 0; index < keys.Length; index++)
            {
                if (!HasFocus()) throw new StepFailure($"{name} lost the focus after {index} of {keys.Length} characters, and {State}.");
                GameCall.Make(keys[index] == '\n' ? Enter : () => Key(keys[index], KeyCode.None));
            }
            if (HasFocus() && Text() == before && keys != "" && !keys.Contains("\n"))
                throw new StepFailure($"{name} took none of the text: it {State}. It may limit its length or its characters.");
        }
    }
}
