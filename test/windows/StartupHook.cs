using System;
using System.Runtime.InteropServices;

/// <summary>
/// Wine 8 leaves a handler in a thread's list after .NET has caught an exception, and the next throw ends the thread.
/// Every .NET program of these tests loads this first. Windows itself does not use that list on x64.
/// </summary>
static class StartupHook
{
    const uint ReserveAndCommit = 0x3000, ExecutableData = 0x40;

    // Managed code must not run at that point.
    static readonly byte[] EmptyTheList =
    {
        0x65, 0x48, 0xC7, 0x04, 0x25, 0, 0, 0, 0, 0xFF, 0xFF, 0xFF, 0xFF, // mov qword gs:[0], -1
        0x31, 0xC0, // xor eax, eax: go on to the next handler
        0xC3, // ret
    };

    public static void Initialize()
    {
        var handler = VirtualAlloc(IntPtr.Zero, new IntPtr(EmptyTheList.Length), ReserveAndCommit, ExecutableData);
        Marshal.Copy(EmptyTheList, 0, handler, EmptyTheList.Length);
        AddVectoredExceptionHandler(isFirst: true, handler);
    }

    [DllImport("kernel32")] static extern IntPtr VirtualAlloc(IntPtr address, IntPtr bytes, uint kind, uint protection);
    [DllImport("kernel32")] static extern IntPtr AddVectoredExceptionHandler(bool isFirst, IntPtr handler);
}
