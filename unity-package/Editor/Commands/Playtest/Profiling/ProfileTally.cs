using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>Adds frames up, and ranks what they did.</summary>
    sealed class ProfileTally
    {
        const int MostNameChars = 120;

        readonly Dictionary<string, (double ms, double bytes, double calls)> totals = new Dictionary<string, (double, double, double)>();
        readonly List<double> frameMs = new List<double>();
        (double ms, int frame, string name, double nameMs) worst = (-1, 0, null, 0);

        public int Frames => frameMs.Count;

        public void Add(ProfiledFrame frame)
        {
            foreach (var (name, ms, bytes, calls) in frame.Samples)
            {
                var sum = totals.GetValueOrDefault(name);
                totals[name] = (sum.ms + ms, sum.bytes + bytes, sum.calls + calls);
            }
            var length = frame.Samples.Sum(sample => sample.ms);
            frameMs.Add(length);
            if (length <= worst.ms) return;
            var heaviest = frame.Samples.OrderByDescending(sample => sample.ms).First();
            worst = (length, frame.Number, heaviest.name, heaviest.ms);
        }

        /// <summary>Every figure of a method is its mean for one frame.</summary>
        public JsonObject Describe(int top) => new JsonObject
        {
            ["frames"] = Frames,
            ["frameMs"] = new JsonObject { ["mean"] = Rounded(frameMs.Average()), ["median"] = Rounded(frameMs.OrderBy(ms => ms).ElementAt(Frames / 2)) },
            ["worst"] =
                new JsonObject { ["frame"] = worst.frame, ["ms"] = Rounded(worst.ms), ["mostIn"] = Plain(worst.name), ["selfMs"] = Rounded(worst.nameMs) },
            ["bySelfTime"] = Ranking(top, "selfMs", sum => sum.ms, digits: 3),
            ["bytesPerFrame"] = Math.Ceiling(totals.Values.Sum(sum => sum.bytes) / Frames),
            ["byAllocation"] = Ranking(top, "bytes", sum => sum.bytes, digits: 0),
        };

        List<object> Ranking(int top, string unit, Func<(double ms, double bytes, double calls), double> figure, int digits) => totals
            .Select(each => (each.Key, mean: Math.Round(figure(each.Value) / Frames, digits), each.Value.calls))
            .Where(each => each.mean > 0).OrderByDescending(each => each.mean).Take(top)
            .Select(each => (object)new JsonObject { ["name"] = Plain(each.Key), [unit] = each.mean, ["calls"] = Rounded(each.calls / Frames) }).ToList();

        static double Rounded(double value) => Math.Round(value, 3);

        // "Assembly-CSharp.dll!Game::Hero.Update() [Invoke]" becomes "Hero.Update".
        static string Plain(string name) =>
            Bounded.Text(Regex.Replace(name, @"^[^!]*\.dll!([^:]*::)?|\(\)(?= \[|$)| \[Invoke\]", "")
                .Replace("[Coroutine: MoveNext]", "(coroutine)"), MostNameChars);
    }
}
