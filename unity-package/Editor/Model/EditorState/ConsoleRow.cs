using System;

namespace DSH.UnityBridge
{
    /// <summary>One entry of the Console.</summary>
    sealed class ConsoleRow
    {
        // Bits of ConsoleWindow.Mode.
        const int AnyError = 0x320953, AnyWarning = 0x1280, CompileError = 0x800, CompileWarning = 0x1000;

        /// <summary>The message, followed by its stack.</summary>
        public string Text;

        public string File;
        public int Line, Column, Mode, StackStart;

        public string Type => (Mode & AnyError) != 0 ? "error" : (Mode & AnyWarning) != 0 ? "warning" : "log";
        public bool IsCompileError => (Mode & CompileError) != 0;
        public bool IsFromCompiler => (Mode & (CompileError | CompileWarning)) != 0;
        public string Message => Text[..MessageLength].TrimEnd('\r', '\n');
        public string Stack => Text[MessageLength..];

        int MessageLength => StackStart > 0 ? Math.Min(StackStart, Text.Length) : Text.Length;
    }
}
