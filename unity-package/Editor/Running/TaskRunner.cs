using System;
using System.Diagnostics;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Claims tasks and runs them: in order, one at a time, at most once. Main thread only.</summary>
    sealed class TaskRunner
    {
        const long FrameBudgetMs = 5;
        const int MostAside = 32;

        readonly WaitingLine line;
        readonly Journal journal;
        readonly Outbox outbox;
        readonly EditorActivity activity;
        readonly Stopwatch frame = new Stopwatch();
        volatile RunningTask current;
        volatile RunningTask[] aside = Array.Empty<RunningTask>();
        volatile bool holdsMainThread;

        public TaskRunner(WaitingLine line, Journal journal, Outbox outbox, EditorActivity activity, Gate gate,
            ScriptCompiler compiler, SuspendedTask[] saved)
        {
            (this.line, this.journal, this.outbox, this.activity) = (line, journal, outbox, activity);
            (Gate, Compiler) = (gate, compiler);
            foreach (var task in saved)
            {
                journal.CarryOver();
                var running = new RunningTask(task, this);
                if (task.isAside) aside = aside.Append(running).ToArray();
                else current = running;
            }
        }

        public Gate Gate { get; }
        public ScriptCompiler Compiler { get; }
        public int WaitingTasks => line.Count;
        public bool IsCompiling => activity.IsCompiling;

        /// <summary>Safe on any thread.</summary>
        public RunningTask Current => current;

        /// <summary>The started tasks that later ones do not wait for. Safe on any thread.</summary>
        public RunningTask[] Aside => aside;

        /// <summary>Safe on any thread.</summary>
        public bool HasWork => current != null || line.Count > 0 || aside.Length > 0;

        /// <summary>Safe on any thread.</summary>
        public bool HoldsMainThread => holdsMainThread;

        public void Update()
        {
            // A task can make the Editor tick from inside itself.
            if (holdsMainThread || !HasWork) return;
            holdsMainThread = true;
            try
            {
                foreach (var waiter in aside) Step(waiter);
                frame.Restart();
                if (current != null) Step(current);
                else if (!activity.IsChanging) StartInOrder();
                if (current != null) ServeMeanwhile();
                // Or the next beat would take a long step for a blocked Editor.
                activity.Update();
            }
            finally
            {
                holdsMainThread = false;
            }
        }

        /// <param name="beside">The tasks that stand aside.</param>
        public SuspendedTask Suspend(out SuspendedTask[] beside)
        {
            // One that the last reload brought over has no work to save before its first step.
            foreach (var waiter in aside) Step(waiter);
            var suspended = aside.Select(task => (task, state: task.Suspend())).ToArray();
            foreach (var (guest, _) in suspended.Where(each => each.state == null))
                Finish(guest, guest.Complete(Outcome.Interrupted("The Editor reloaded its scripts")));
            beside = suspended.Select(each => each.state).Where(state => state != null).ToArray();
            aside = Array.Empty<RunningTask>();
            var saved = current?.Suspend();
            if (saved == null) Interrupt("The Editor reloaded its scripts");
            return saved;
        }

        public void Interrupt(string cause)
        {
            foreach (var running in aside.Append(current).Where(task => task != null))
                Finish(running, running.Complete(Outcome.Interrupted(cause)));
        }

        void StartInOrder()
        {
            while (current == null && frame.ElapsedMilliseconds < FrameBudgetMs && !activity.IsChanging)
            {
                var next = line.Head;
                if (next == null || !next.IsReady) return;
                var task = line.Claim(next);
                if (task == null) return;
                current = Start(task, next);
                if (current != null) Step(current);
                activity.Update();
            }
        }

        void ServeMeanwhile()
        {
            var admitsGuests = current.Context.AdmitsGuests;
            var guests = admitsGuests && line.Count > 0 ? new Guests() : null;
            foreach (var next in line.Front())
            {
                if (frame.ElapsedMilliseconds >= FrameBudgetMs) return;
                var request = next.IsReady ? next.File.Request : null;
                var isAtOnce = Declarations.Named(request?.command)?.ServedMeanwhile == true || admitsGuests && Guests.Steers(request);
                if (!isAtOnce && guests?.Admit(next, hasRoom: aside.Length < MostAside) != true) continue;
                var task = line.Claim(next);
                var running = task == null ? null : Start(task, next);
                if (running == null) continue;
                if (isAtOnce) outbox.Answer(task, running.Step() ?? running.Complete(NotAtOnce()));
                else ServeGuest(running);
            }
        }

        void ServeGuest(RunningTask guest)
        {
            var outer = TaskContext.Current;
            if (guest.Step() is Outcome outcome) outbox.Answer(guest.Task, outcome);
            else if (guest.TryStandAside(isGuest: true)) aside = aside.Append(guest).ToArray();
            TaskContext.Current = outer;
        }

        static Outcome NotAtOnce() => Outcome.Failure(new CommandException("runtime_error",
            "A command that is ServedMeanwhile must answer at once. Return its result, not a Continuation."));

        RunningTask Start(ClaimedTask task, WaitingTask waited)
        {
            var refusal = Refusal(task, waited);
            if (refusal == null) return new RunningTask(task, waited, this);
            outbox.Answer(task, refusal);
            return null;
        }

        Outcome Refusal(ClaimedTask task, WaitingTask waited)
        {
            if (Gate.IsClosed) return Gate.Closed();
            if (CancelFile.Reason(task.id) is string reason) return Outcome.Withdrawn(reason);
            if (DateTime.UtcNow >= waited.Deadline) return Outcome.Withdrawn(CancelFile.Timeout);
            if (task.File.Fault != null) return Outcome.Failure(task.File.Fault);
            try
            {
                journal.RecordStarted(task);
                return null;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return Outcome.Unfinished("transport_error", "no",
                    $"The task was not run, because its start could not be recorded in {Folders.History}: " +
                    $"{error.Message} Make that folder writable, or free some space.");
            }
        }

        void Step(RunningTask running)
        {
            var outcome = running.Step();
            if (outcome != null) Finish(running, outcome);
            else if (running == current && aside.Length < MostAside && running.TryStandAside())
                (aside, current) = (aside.Append(running).ToArray(), null);
        }

        void Finish(RunningTask running, Outcome outcome)
        {
            // A task that quits the Editor is answered from inside its own step.
            if (current == running) current = null;
            else if (aside.Contains(running)) aside = Array.FindAll(aside, task => task != running);
            else return;
            outbox.Answer(running.Task, outcome);
        }
    }
}
