using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public sealed class Menu
    {
        static readonly HashSet<string> CheckedItems = new();

        public static bool GetChecked(string menuPath) => MainThread.Checked(CheckedItems).Contains(menuPath);

        public static void SetChecked(string menuPath, bool isChecked)
        {
            MainThread.Check();
            if (isChecked) CheckedItems.Add(menuPath);
            else CheckedItems.Remove(menuPath);
        }

        public static bool GetEnabled(string menuPath) => MenuItemExists(menuPath) &&
            (MethodOf(menuPath, validate: true) is not { } validator || Call(validator) is true);

        internal static bool MenuItemExists(string menuPath) =>
            MethodOf(menuPath, validate: false) != null || BuiltInMenus.Items.ContainsKey(menuPath);

        internal static string[] ExtractSubmenus(string menuPath) => Scripts.StaticMethodsWith<MenuItem>()
            .Where(item => !item.attribute.validate)
            .Select(item => WithoutHotkey(item.attribute.menuItem))
            .Concat(BuiltInMenus.Items.Keys)
            .Where(path => path.StartsWith(menuPath.TrimEnd('/') + "/", StringComparison.Ordinal))
            .ToArray();

        internal static bool Execute(string menuPath)
        {
            if (!MenuItemExists(menuPath))
            {
                Debug.LogError($"ExecuteMenuItem failed because there is no menu named '{menuPath}'");
                return false;
            }

            if (!GetEnabled(menuPath)) return false;
            if (MethodOf(menuPath, validate: false) is { } method) Call(method);
            else StandIn.Callbacks.Raise(BuiltInMenus.Items[menuPath]);
            return true;
        }

        static MethodInfo MethodOf(string menuPath, bool validate)
        {
            MainThread.Check(nameof(EditorApplication.ExecuteMenuItem));
            return Scripts.StaticMethodsWith<MenuItem>().FirstOrDefault(item =>
                item.attribute.validate == validate && WithoutHotkey(item.attribute.menuItem) == menuPath).method;
        }

        static object Call(MethodInfo method)
        {
            var arguments = method.GetParameters().Length == 0 ? null : new object[] { new MenuCommand(null) };
            StandIn.Callbacks.TryCall(method, arguments, out var result);
            return result;
        }

        static string WithoutHotkey(string path)
        {
            var space = path.LastIndexOf(' ');
            return space > 0 && space + 2 < path.Length && "%#&^_".Contains(path[space + 1]) ? path[..space] : path;
        }
    }

    public static partial class Unsupported
    {
        public static string[] GetSubmenus(string menuPath) => Menu.ExtractSubmenus(MainThread.Checked(menuPath));
    }

    public sealed partial class EditorApplication
    {
        public static bool ExecuteMenuItem(string menuItemPath) => Menu.Execute(menuItemPath);

        internal static bool ValidateMenuItem(string menuItemPath) => Menu.GetEnabled(menuItemPath);
    }
}
