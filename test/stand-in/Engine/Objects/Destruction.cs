using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    static class Destruction
    {
        /// <summary>Logs the reason when it says no.</summary>
        public static bool IsAllowed(Object target, bool allowAssets)
        {
            var refusal = !allowAssets && Addresses.Has(target.id)
                ? "Destroying assets is not permitted to avoid data loss.\n" +
                    "If you really want to remove an asset use DestroyImmediate (theObject, true);"
                : target is Component component ? ComponentRules.WhyNotRemove(component) : null;
            if (refusal != null) Debug.LogError(refusal, target);
            return refusal == null;
        }

        public static void Destroy(Object target)
        {
            var doomed = target is GameObject root ? root.WithAllParts() : new() { target };
            foreach (var part in doomed) Lifecycle.BeforeDestroy(part);
            if (!target) return;
            if (target is GameObject gameObject)
            {
                doomed = gameObject.WithAllParts();
                gameObject.place.Detach();
            }
            else if (target is Component component) component.owner.components.Remove(component);
            foreach (var part in doomed) Registry.Remove(part);
        }

        public static void DestroyAll(IEnumerable<Object> targets)
        {
            foreach (var target in targets.ToList())
                if (target) Destroy(target);
        }
    }
}
