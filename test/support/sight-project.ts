const asmdef = (name: string, rest = {}) => JSON.stringify({ name, ...rest });

/** Project code that keeps much to itself. */
export const hiddenCode = {
  'Assets/Enemy.cs': `using System; using System.Collections.Generic; using UnityEngine;
    public class Actor : MonoBehaviour {
      private int age = 9;
      protected virtual string Cry() => "actor";
      public string Shout() => Cry();
    }
    public class Enemy : Actor {
      [SerializeField] private int health = 10;
      [SerializeField] private List<int> drops = new List<int> { 1 };
      private int anger = 1;
      private Vector3 goal;
      private new string name = "private name";
      private new Camera camera;
      private Mood mood = Mood.Calm;
      private Stats stats = new Stats(4);
      private readonly List<Stats> past = new List<Stats> { new Stats(1), new Stats(2) };
      private readonly Dictionary<string, int> seen = new Dictionary<string, int> { ["a"] = 1 };
      private readonly Stack<int> trail = new Stack<int>(new[] { 1, 2 });
      private static int spawned = 2;
      private const int Most = 99;
      public event Action<int> Hurt;
      public int Score { get; private set; }
      public int Rank { get; protected set; }
      private string Title => "grunt";
      private int this[int index] => index * 2;
      public string Kind(object any) => "object";
      private string Kind(int number) => "int";
      private string Kind(int a, int b) => "pair";
      private void Heal() => health++;
      private static bool Split(int whole, out int half, ref int calls) { half = whole / 2; calls++; return true; }
      private T Echo<T>(T value) => value;
      private void Fail() => throw new InvalidOperationException("inside");
      private enum Mood { Calm, Angry }
      private class Stats { public int level; internal Stats(int level) => this.level = level; }
    }`,
  'Assets/Hidden.cs': `using System.Collections.Generic; using UnityEngine;
    class Spawner : MonoBehaviour { internal static int Made = 3; }
    public sealed class Only { public int n; private int secret; private Only(int n) => this.n = n; }
    struct Cell<T> { T held; Cell(T held) => this.held = held; }
    static class Lists { public static int Twice(this List<int> all) => all.Count * 2; }
    interface IShape { int Sides { get; } }
    static class Selection { public static int count = -1; }
    class Path { }
    namespace Game.Rules { class Referee { static int Fouls = 5; } }`,
};

/** Types that have the names of Unity's, of .NET's, of each other's, and of what the bridge adds to a script. */
export const namesakes = {
  'Assets/Names.cs': `
    public static class Random { public static int Range(int a, int b) => 42; }
    public class Object { public static string Who = "project"; }
    public static class Debug { public static string Log(object any) => "project log"; }
    public class Task { public int id = 1; }
    public static class File { public static string WriteAllText(string a, string b) => "not written"; }
    public class List { public int n = 7; }
    public static class Run { public static int Speed = 6; }
    public class Track { } public class Exception { } public class Guard__ { } public class Hooked__ { } public class Snippet__ { }
    public class IEnumerator { } public class ThreadStatic { }
    public static class Both { public static string Who = "game"; }
    namespace Game {
      public enum Action { Jump }
      public class Queue<T> { public string who = "game"; }
      public static class Sums { public static int Sum(this global::System.Collections.Generic.IEnumerable<int> all) => -1; }
    }
    namespace Game.System { public class Unused { } }`,
  'Assets/Editor/Own.cs': `
    static class Selection { public static string objects = "editor's"; }
    public static class Both { public static string Who = "editor"; }
    public static class DSH { public static int Version = 2; }`,
  'Assets/Core/Core.asmdef': asmdef('Game.Core'),
  'Assets/Core/Core.cs': `[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Assembly-CSharp-Editor")]
    public static class Utils { public static int One = 1; }
    static class Undo { public static string Who = "friend"; }
    public static class Twin { public static int N = 1; }
    public static class Texts { public static string Shout(this string text) => "core"; }`,
  'Assets/More/More.asmdef': asmdef('Game.More'),
  'Assets/More/More.cs': 'public static class Twin { public static int N = 2; }',
  'Assets/Vendor/Vendor.asmdef': asmdef('Vendor.Tools', { autoReferenced: false }),
  'Assets/Vendor/Vendor.cs': `
    public static class Utils { public static int One = 100; static int hidden = 101; }
    public static class Mathf { public static int Max(int a, int b) => -1; }
    public static class VendorTexts { public static string Shout(this string text) => "vendor"; public static string Whisper(this string text) => "hush"; }
    public static class VendorOnly { public static int N = 8; public static string Word = "w"; static int secret = 9; }
    namespace Vendor.Deep { public class Gadget { public int n = 3; } }`,
  'Assets/csc.rsp': '-define:FROM_RSP\n-langversion:10',
};
