using System;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The one way in which every command names an object.</summary>
    public static class Targets
    {
        const int MostCandidates = 10;

        /// <summary>Finds a GameObject by id, path or name, inactive ones included.</summary>
        /// <exception cref="CommandException">not_found, or ambiguous_target with the candidates.</exception>
        public static GameObject GameObject(string target)
        {
            var byId = ObjectIds.Find(target);
            var owner = byId is Component component ? component.gameObject : byId as GameObject;
            if (owner != null && owner.scene.IsValid()) return owner;

            var all = SceneObjects.Walk(SceneObjects.Roots());
            var matches = all.Where(candidate => Matches(candidate, target)).ToList();
            if (matches.Count == 1) return matches[0].gameObject;
            if (matches.Count == 0)
                throw new CommandException("not_found",
                    $"No GameObject matches '{target}'.{NearNames.Hint(target, all.Select(other => other.name))}");
            throw new CommandException("ambiguous_target", $"{matches.Count} GameObjects match '{target}'. Pass an id.")
                .With("candidates", matches.Take(MostCandidates).Select(match => match.gameObject));
        }

        // Names may hold '/', so a path is compared whole and never split.
        static bool Matches(Transform candidate, string target)
        {
            var name = candidate.name;
            if (!target.EndsWith(name, StringComparison.Ordinal)) return false;
            if (target == name) return true;
            var path = "/" + SceneObjects.PathOf(candidate);
            return path == target || path.EndsWith("/" + target, StringComparison.Ordinal);
        }
    }
}
