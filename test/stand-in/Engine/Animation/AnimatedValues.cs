using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>The serialized fields that a curve can reach. A name that reaches none does nothing.</summary>
    static class AnimatedValues
    {
        public const string MaterialPrefix = "material.";

        public static Object Owner(GameObject root, string path, Type type)
        {
            var place = path == "" ? root.transform : root.transform.Find(path);
            if (!place || type == null) return null;
            return type == typeof(GameObject) ? place.owner : place.owner.components.Find(type.IsInstanceOfType);
        }

        /// <summary>Numbers, switches and sprites, outside lists and a script's classes.</summary>
        public static IEnumerable<(string Name, Shape Shape)> Of(Object target) => target switch
        {
            GameObject => new[] { ("m_IsActive", Shape.OfField(typeof(bool))) },
            _ => Leaves(Shape.OfRecord(target.GetType()), "", target is MonoBehaviour)
                .Where(leaf => leaf.Name != "m_ConstrainProportionsScale" &&
                    !(target is RectTransform && leaf.Name is "m_LocalPosition.x" or "m_LocalPosition.y")),
        };

        /// <summary>A float or a Link; null where the curve reaches nothing.</summary>
        public static object Read(GameObject root, (string Path, Type Type, string Name) id)
        {
            if (Owner(root, id.Path, id.Type) is not { } owner) return null;
            if (owner is Transform place && id.Name.StartsWith(AnimationClip.Euler + ".", StringComparison.Ordinal))
                return place.localEulerAngles[id.Name[^1] - 'x'];
            var value = id.Name.Split('.').Aggregate((object)owner,
                (holder, step) =>
                    holder == null ? null : Shape.OfRecord(holder.GetType()).Find(step)?.Field.GetValue(holder));
            return value switch
            {
                ILink link => new Link<Object> { Id = link.Id },
                Object reference => (Link<Object>)reference,
                IConvertible number and not string => number.ToSingle(null),
                _ => null,
            };
        }

        public static void Write(GameObject root, Dictionary<(string Path, Type Type, string Name), object> pose)
        {
            foreach (var values in pose.GroupBy(entry => (entry.Key.Path, entry.Key.Type)))
            {
                if (Owner(root, values.Key.Path, values.Key.Type) is not { } owner || owner == root) continue;
                Vector3? euler = null;
                foreach (var ((_, _, name), value) in values)
                {
                    if (owner is Renderer && name.StartsWith(MaterialPrefix, StringComparison.Ordinal))
                        throw new NotSupportedException("The stand-in does not play the curves of a material.");
                    if (owner is GameObject child && name == "m_IsActive") child.SetActive((float)value > 0);
                    else if (name == "m_Enabled" && owner is Behaviour behaviour) behaviour.enabled = (float)value > 0;
                    else if (owner is Transform && name.StartsWith(AnimationClip.Euler + ".", StringComparison.Ordinal))
                        euler = WithAxis(euler ?? default, name[^1] - 'x', (float)value);
                    else Put(owner, name.Split('.'), 0, value);
                }
                if (euler is { } angles) ((Transform)owner).localEulerAngles = angles;
                owner.AfterWrite();
            }
        }

        static Vector3 WithAxis(Vector3 vector, int axis, float value)
        {
            vector[axis] = value;
            return vector;
        }

        static IEnumerable<(string Name, Shape Shape)> Leaves(Shape record, string prefix, bool isScript) =>
            record.Members.Where(member => !member.IsHidden || member.Name is "m_Enabled" or "m_SortingOrder")
                .Where(member => member.Name != "m_Script")
                .SelectMany(member => member.Shape.Kind switch
                {
                    Kind.Record when member.Shape.Type.IsValueType || !isScript =>
                        Leaves(member.Shape, prefix + member.Name + ".", isScript),
                    Kind.Text or Kind.Array or Kind.Record or Kind.Managed => Enumerable.Empty<(string, Shape)>(),
                    Kind.Reference when member.Shape.Type != typeof(Sprite) => Enumerable.Empty<(string, Shape)>(),
                    _ => new[] { (prefix + member.Name, member.Shape) },
                });

        static object Put(object holder, string[] steps, int depth, object value)
        {
            if (holder == null || Shape.OfRecord(holder.GetType()).Find(steps[depth]) is not { } member) return holder;
            var (field, shape) = (member.Field, member.Shape);
            if (depth < steps.Length - 1) field.SetValue(holder, Put(field.GetValue(holder), steps, depth + 1, value));
            else if (value is Link<Object> ? shape.Kind == Kind.Reference : shape.Kind <= Kind.Real)
                field.SetValue(holder, new Codec(null).Load(value switch
                {
                    Link<Object> reference => new Ref(reference.Id),
                    float number when shape.Type == typeof(bool) => number > 0 ? 1L : 0L,
                    _ => value,
                }, shape, null));
            return holder;
        }
    }
}
