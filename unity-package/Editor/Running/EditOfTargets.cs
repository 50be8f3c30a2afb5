using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>A command that plans for one target, and so takes 'targets' too: all or none, as one Undo step.</summary>
    abstract class EditOfTargets<TParams> : Command<TParams> where TParams : TargetParams, new()
    {
        const int MostIds = 100, MostNotes = 5, RoomForChanges = 700;

        readonly List<object> ids = new List<object>();
        readonly List<(string note, Planned about)> notes = new List<(string, Planned)>();
        JsonObject first;
        ScriptWait wait;

        internal override Rollback Rollback => Rollback.Whole;

        /// <summary>Null for a single target.</summary>
        protected ChosenTargets Chosen { get; private set; }

        /// <summary>While a change is applied: whether anybody will read more of its reply than the id.</summary>
        protected bool IsReplyShown => first == null;

        /// <summary>Its reply names a new object, so the caller needs every id.</summary>
        protected virtual bool Creates => false;

        /// <summary>One target's change may replace objects of prefabs that the next one's plan has found.</summary>
        protected virtual bool PlansEachAnew => false;

        /// <summary>Adds to the reply for many, and to its dry run, what must be told of more than the first.</summary>
        protected virtual JsonObject WithTotals(JsonObject reply) => reply;

        protected abstract Change Plan(TParams p, string target, TaskContext task);

        /// <summary>Those that need a change of their own, in the order to make them.</summary>
        protected virtual IEnumerable<Object> Arrange(TParams p) => Chosen.All;

        protected sealed override Change Plan(TParams p, TaskContext task)
        {
            if (!p.IsMany) return Plan(p, p.target, task);
            Chosen = new ChosenTargets(p.targets);
            var plans = Chosen.Names.Run(() => Arrange(p).Select(target => new Planned(target, id => Plan(p, id, task))).ToList());
            var summary = plans[0].Change.Summary + (Chosen.All.Count == 1 ? "" : $" and {Chosen.All.Count - 1} more");
            var whole = new Change(summary, () => Chosen.Names.Run(() => Apply(summary, plans, task.Effects)))
            {
                HasUndoStep = plans.Exists(one => one.Change.HasUndoStep),
            };
            whole.Objects.AddRange(plans.SelectMany(one => one.Change.Objects));
            whole.DryRun = () => Preview(whole, task.Effects);
            return whole;
        }

        object Apply(string summary, List<Planned> plans, Effects effects)
        {
            var step = new UndoStep(UndoStep.Prefix + summary);
            var checkpoint = new Checkpoint(step);
            try
            {
                var isAnyPrefabSaved = false;
                foreach (var file in ByPrefab(plans))
                {
                    // Saving a prefab imports those that contain it again, which may replace their objects.
                    if (isAnyPrefabSaved && file.Key != null)
                        foreach (var one in file) one.Renew();
                    if (file.Key == null) ApplyEach(file);
                    else AssetEdits.SavingOnce(() => ApplyEach(file));
                    isAnyPrefabSaved = true;
                }
            }
            catch
            {
                if (checkpoint.Return(effects) is string fault) effects.Tell($"Not all could be rolled back: {fault}");
                throw;
            }
            finally
            {
                step.Close();
            }

            effects.roomForChanges = RoomForChanges;
            var reply = new JsonObject { ["count"] = Chosen.All.Count, ["first"] = first }
                .With("ids", Creates && ids.Count <= MostIds ? ids : null)
                .With("openPrefab", SceneObjects.OpenPrefab).With("note", Notes());
            WithTotals(reply);
            if (wait != null) wait.reply = reply;
            return wait ?? (object)reply;
        }

        string Notes()
        {
            var alike = notes.GroupBy(one => one.note, one => one.about).Select(all =>
                $"{all.First().Name}{(all.Count() == 1 ? "" : $" and {all.Count() - 1} more")}: {all.Key}").ToList();
            return alike.Count == 0 ? null
                : string.Join(" ", alike.Take(MostNotes)) + (alike.Count > MostNotes ? $" {alike.Count - MostNotes} more notes are left out." : "");
        }

        /// <summary>A prefab comes before those that depend on it, and all else last, so that none gets a needless override.</summary>
        static IEnumerable<IGrouping<string, Planned>> ByPrefab(List<Planned> plans) => plans.GroupBy(one => one.Prefab)
            .OrderBy(file => file.Key == null ? int.MaxValue : AssetDatabase.GetDependencies(file.Key, true).Length);

        void ApplyEach(IEnumerable<Planned> plans)
        {
            foreach (var one in plans)
            {
                if (PlansEachAnew && first != null) one.Renew();
                var result = one.Apply();
                wait ??= result as ScriptWait;
                var reply = (result as ScriptWait)?.reply ?? (JsonObject)result;
                if (reply.Text("note") is string note) notes.Add((note, one));
                reply.Remove("note");
                first ??= reply;
                ids.Add(reply.Get("id"));
            }
        }

        JsonObject Preview(Change whole, Effects effects)
        {
            var preview = new JsonObject { ["dryRun"] = true, ["changes"] = new[] { whole.Summary }, ["count"] = Chosen.All.Count };
            void List<T>(string name, List<T> all) => preview.With(name, all.Count == 0 ? null : all.Take(Effects.MostListed).ToList())
                .With(name + "Omitted", all.Count > Effects.MostListed ? all.Count - Effects.MostListed : (int?)null);

            // A change that names no object, such as adding a component, is shown by its targets.
            List("objects", (whole.Objects.Count > 0 ? whole.Objects : Chosen.All.ConvertAll(one => ChangeEntry.Of(ChangeKind.modified, one)))
                .ConvertAll(one => one.ToJson()));
            List("files", effects.Planned.Select(path => path.Owner.Relative).Distinct().ToList());
            return WithTotals(preview);
        }

        /// <summary>One target's change. Its errors say which target it is.</summary>
        sealed class Planned
        {
            public readonly string Prefab;

            readonly string id;
            readonly Func<string, Change> plan;

            public Planned(Object target, Func<string, Change> plan)
            {
                (id, this.plan) = (ObjectIds.Of(target), plan);
                Prefab = References.OwnerOf(target) != null && EditorUtility.IsPersistent(target) ? AssetDatabase.GetAssetPath(target) : null;
                Renew();
            }

            public Change Change { get; private set; }

            public string Name => ObjectIds.Find(id) is Object target ? References.NameOf(target) : id;

            public void Renew() => Change = Naming(() => plan(id));

            public object Apply() => Naming(Change.Apply);

            T Naming<T>(Func<T> work)
            {
                try
                {
                    return work();
                }
                catch (CommandException error) when (ObjectIds.Find(id) is Object target)
                {
                    var named = new CommandException(error.Code, $"Target '{References.NameOf(target)}': {error.Message} No target was changed.");
                    foreach (var detail in error.ToJson().Where(member => member.Key != "message")) named.With(detail.Key, detail.Value);
                    throw named.With("target", References.ToSubject(target));
                }
            }
        }
    }
}
