using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.EventSystems
{
    public class Physics2DRaycaster : PhysicsRaycaster
    {
        internal override IEnumerable<(Component, float)> Cast(Ray ray, float reach, int layers) =>
            Physics2D.GetRayIntersectionAll(ray, reach, layers).Select(hit => ((Component)hit.collider, hit.distance));
    }
}
