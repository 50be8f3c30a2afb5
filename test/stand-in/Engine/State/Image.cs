using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>All that there is to one object, as plain data that holds no live object and no type.</summary>
    sealed class Image
    {
        public const int Last = -1;

        public int Id;
        public string Type;
        public Map Data;
        public object Payload;
        public Provenance Provenance;
        public bool NeedsSaving;

        /// <summary>A component's GameObject, or a GameObject's parent GameObject.</summary>
        public int Owner;

        /// <summary>The handle of a root GameObject's scene.</summary>
        public int Scene;

        /// <summary>The position among the owner's components, or among siblings.</summary>
        public int Index = Last;

        public static Image Of(Object target) => new()
        {
            Id = target.id,
            Type = TypeNames.Of(target.GetType()),
            Data = Codec.Read(target),
            Payload = target.Payload,
            Provenance = target.provenance,
            NeedsSaving = target.needsSaving,
            Owner = (target is GameObject child ? child.place.father : target as Component)?.owner.id ?? 0,
            Scene = (target as GameObject)?.home?.Handle ?? 0,
        };

        public static Image WithIndex(Object target)
        {
            var image = Of(target);
            if (target is GameObject gameObject) image.Index = gameObject.place.GetSiblingIndex();
            if (target is Component component) image.Index = component.owner.components.IndexOf(component);
            return image;
        }

        /// <summary>
        /// The class to rebuild the object as: a script's class may have gone, been renamed or come back.
        /// </summary>
        public Type ResolveClass()
        {
            var type = TypeNames.Find(Type);
            if (Data["m_Script"] is not Ref script || typeof(Object).IsAssignableFrom(type) && !Factory.IsScript(type))
                return type;
            var family = Owner == 0 ? typeof(ScriptableObject) : typeof(MonoBehaviour);
            bool Fits(Type candidate) => candidate is { IsAbstract: false } && candidate.IsSubclassOf(family) &&
                !typeof(IUnavailable).IsAssignableFrom(candidate);
            if (!Fits(type)) type = Project.Current.ClassOf(script.Id);
            return Fits(type) ? type : Owner == 0 ? typeof(MissingScriptableObject) : typeof(MissingBehaviour);
        }

        public void WriteTo(Object target)
        {
            (target.Payload, target.provenance, target.needsSaving) = (Payload, Provenance, NeedsSaving);
            Codec.Write(target, Data);
        }
    }
}
