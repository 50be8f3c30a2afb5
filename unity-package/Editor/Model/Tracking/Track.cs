using System.Collections;
using System.Collections.Generic;
using System.ComponentModel;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// What a script tells of its changes, through calls that the compiler added. Public only for those. They come
    /// from any thread, with any value, and from callbacks that have outlived their task.
    /// </summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public static partial class Track
    {
        // Going through a long list each time that a loop hands it over would be quadratic.
        const int MostItemsAlwaysRead = 64;

        public static T Write<T>(T target) => Note(target, Touch.Sure);

        public static T MayWrite<T>(T target) => Note(target, Touch.Possible);

        public static T Handed<T>(T target) => Note(target, Touch.Anywhere);

        /// <summary>Before a field or an automatic property of project code may be written.</summary>
        public static T Keep<T>(T owner, string member)
        {
            if (owner != null) Transaction.OnThisThread?.Part<FieldJournal>().Keep(owner, owner.GetType(), member);
            return owner;
        }

        public static void KeepStatic(System.Type owner, string member) => Transaction.OnThisThread?.Part<FieldJournal>().Keep(null, owner, member);

        public static T Created<T>(T made)
        {
            if (made is Object created && created != null)
                Transaction.OnThisThread?.Objects.Made.Add(created, isRegistered: false);
            return made;
        }

        public static void ProjectCode()
        {
            if (Transaction.Current?.ExpectsProjectCode == false) Transaction.OfCaller?.NoteProjectCode();
        }

        public static void BlindSpot(string kind)
        {
            if (!(Transaction.OfCaller is Transaction transaction)) return;
            transaction.NoteBlindSpot(kind switch
            {
                "dynamic" => "what dynamic calls changed",
                "staticFields" => "static fields",
                "untracked" => "parts of the script that could not be tracked",
                _ => kind,
            });
            if (kind is "dynamic" or "untracked") transaction.ExpectUnseenCode();
        }

        static T Note<T>(T value, Touch touch)
        {
            if (!(Transaction.Current is Transaction transaction)) return value;
            if (value is Object target) NoteObject(transaction, target, touch);
            else if (touch != Touch.Sure && value is IEnumerable<object> items && CountOf(items) is int count &&
                (count <= MostItemsAlwaysRead || !transaction.IsRepeat(items, count, touch)))
                foreach (var item in items)
                    if (item is Object each) NoteObject(transaction, each, touch);
            return value;
        }

        // Null for a lazy sequence, which would run the script's code again.
        static int? CountOf(IEnumerable<object> items) =>
            (items as ICollection)?.Count ?? (items as IReadOnlyCollection<object>)?.Count;

        static void NoteObject(Transaction transaction, Object target, Touch touch)
        {
            var (objects, isMain) = (transaction.Objects, transaction.IsMainThread);
            if (isMain && (objects.IsCovered(target, touch) && touch != Touch.Anywhere || target == null)) return;
            if (Transaction.OfCaller != transaction) return;
            if (isMain && touch == Touch.Anywhere) objects.Structure.Hand(target);
            else if (isMain) objects.Touch(target, touch);
            else if (touch != Touch.Anywhere) objects.NoteWriteElsewhere(target);
        }
    }
}
