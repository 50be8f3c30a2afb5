using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace UnityEngine.InputSystem.Utilities
{
    public readonly struct ReadOnlyArray<TValue> : IReadOnlyList<TValue>
    {
        readonly TValue[] items;

        public ReadOnlyArray(TValue[] array) => items = array;

        TValue[] Items => items ?? Array.Empty<TValue>();

        public int Count => Items.Length;
        public TValue this[int index] => Items[index];

        public static implicit operator ReadOnlyArray<TValue>(TValue[] array) => new(array);

        public TValue[] ToArray() => Items.ToArray();
        public int IndexOf(Predicate<TValue> predicate) => Array.FindIndex(Items, predicate);
        public IEnumerator<TValue> GetEnumerator() => ((IEnumerable<TValue>)Items).GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public static class Observable
    {
        public static IDisposable Call<TValue>(this IObservable<TValue> source, Action<TValue> action) =>
            source.Subscribe(new Observer<TValue> { Next = action });

        public static IDisposable CallOnce<TValue>(this IObservable<TValue> source, Action<TValue> action)
        {
            IDisposable subscription = null;
            return subscription = source.Call(value =>
            {
                subscription.Dispose();
                action(value);
            });
        }

        sealed class Observer<TValue> : IObserver<TValue>
        {
            public Action<TValue> Next;

            public void OnNext(TValue value) => Next(value);
            public void OnError(Exception error) => Debug.LogException(error);
            public void OnCompleted() { }
        }
    }

    sealed class Disposer : IDisposable
    {
        readonly Action end;

        public Disposer(Action end) => this.end = end;

        public void Dispose() => end();
    }

    /// <summary>One item of a list such as "Hold(duration=1),Tap".</summary>
    sealed class Spec
    {
        string[] arguments;

        public string Name { get; private set; }

        public static Spec[] Parse(params string[] lists) => lists.Where(list => !string.IsNullOrEmpty(list))
            .SelectMany(list => System.Text.RegularExpressions.Regex.Matches(list, @"(\w+)\s*(?:\(([^)]*)\))?"))
            .Select(match => new Spec { Name = match.Groups[1].Value.ToLowerInvariant(), arguments = match.Groups[2].Value.Split(',') })
            .ToArray();

        /// <summary>A number or a flag, which is 1 if it stands alone.</summary>
        public float Number(string name, float fallback)
        {
            var pair = arguments.Select(argument => argument.Split('=')).FirstOrDefault(parts => Names.Same(parts[0].Trim(), name));
            if (pair == null) return fallback;
            if (pair.Length == 1) return 1;
            return bool.TryParse(pair[1], out var flag) ? flag ? 1 : 0 : float.Parse(pair[1], CultureInfo.InvariantCulture);
        }

        public float Positive(string name, float fallback) => Number(name, 0) > 0 ? Number(name, 0) : fallback;
    }

    static class Names
    {
        public static bool Same(string a, string b) => string.Equals(a, b, StringComparison.OrdinalIgnoreCase);
    }

    /// <summary>Unlike the engine, the package goes on to the other handlers when one throws.</summary>
    static class Handlers
    {
        // The Input System allocates nothing to call its listeners.
        static readonly System.Runtime.CompilerServices.ConditionalWeakTable<Delegate, Delegate[]> Lists = new();

        public static void Raise<T>(T handlers, string name, Action<T> call) where T : Delegate
        {
            if (handlers == null) return;
            foreach (T handler in Lists.GetValue(handlers, all => all.GetInvocationList()))
            {
                try
                {
                    call(handler);
                }
                catch (Exception error)
                {
                    Debug.LogError($"{error.GetType().Name} while executing '{name}' callbacks");
                    Debug.LogException(error);
                }
            }
        }
    }
}
