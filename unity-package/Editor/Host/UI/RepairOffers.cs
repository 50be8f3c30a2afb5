using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The repairs of a person's files that did not compile. None runs before they have seen it and clicked.</summary>
    sealed class RepairOffers
    {
        const int MostShown = 5;

        readonly ScriptCompiler compiler;
        readonly List<Offer> offers = new List<Offer>();

        public RepairOffers(ScriptCompiler compiler) => this.compiler = compiler;

        /// <summary>Changes whenever the rows do.</summary>
        public int Version { get; private set; }

        public void Seek(ScriptSource source, JsonObject error)
        {
            // While the project is broken, the type that the file means may be one that is missing.
            if (error?.Text("code") != "compile_error" || error.ContainsKey("projectErrors")) return;
            var offer = new Offer { File = source.File };
            offers.Insert(0, offer);
            if (offers.Count > MostShown) Withdraw(offers[MostShown].File);
            compiler.Order(new ScriptSource(source.Text, source.File, source.IsSnippet) { Mends = true }, script => offer.Search = script);
        }

        /// <summary>The person has run the file again, and so may have changed it.</summary>
        public void Withdraw(string file) => Version += offers.RemoveAll(offer => offer.File == file);

        public void Update()
        {
            if (offers.Count == 0 || !(offers.Find(one => one.Text == null && one.Search?.IsDone == true) is Offer offer)) return;
            if (!(offer.Search.Mended is JsonObject mended))
            {
                offers.Remove(offer);
                return;
            }
            offer.Text = $"{string.Join(". ", ((IEnumerable)mended["repairs"]).Cast<string>())}.\n{mended.Text("diff")}";
            Version++;
            ConsoleReport.Write(LogType.Warning,
                $"{offer.File} can be repaired. Click Run Repaired in the Unity Bridge window; the file stays as it is.\n{offer.Text}");
            if (!Application.isBatchMode) BridgeWindow.Open(focus: false);
        }

        public IEnumerable<Row> Rows(UserTasks tasks) => offers.Where(offer => offer.Text != null).SelectMany(offer => new[]
        {
            new Row($"{offer.File} does not compile, but can be repaired.", Row.Look.Heading)
                .With("Run Repaired", () => tasks.Run(TaskRequest.ForScript(offer.File, offer.Search.Mended.Text("source"))))
                .With("Dismiss", () => Withdraw(offer.File)),
            new Row(offer.Text, Row.Look.Box),
        });

        sealed class Offer
        {
            public string File, Text;

            /// <summary>The polling thread sets it.</summary>
            public volatile Compilation Search;
        }
    }
}
