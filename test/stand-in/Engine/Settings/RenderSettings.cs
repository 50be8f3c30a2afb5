using System.Linq;
using StandIn;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public enum FogMode { Linear = 1, Exponential = 2, ExponentialSquared = 3 }

    /// <summary>Each scene has its own. The setters change the active scene's, and do not dirty that scene.</summary>
    [Native(104, Version = 9)]
    public sealed class RenderSettings : Object
    {
        [Saved("m_Fog")] bool _fog;
        [Saved("m_FogColor")] Color _fogColor = new(0.5f, 0.5f, 0.5f);
        [Saved("m_FogMode")] FogMode _fogMode = FogMode.ExponentialSquared;
        [Saved("m_FogDensity")] float _fogDensity = 0.01f;
        [Saved("m_LinearFogStart")] float _fogStart;
        [Saved("m_LinearFogEnd")] float _fogEnd = 300;
        [Saved("m_AmbientMode")] AmbientMode _ambientMode;
        [Saved("m_AmbientSkyColor")] Color _ambient = new(0.212f, 0.227f, 0.259f);
        [Saved("m_AmbientIntensity")] float _intensity = 1;
        [Saved("m_SkyboxMaterial")] Link<Material> _skybox;
        [Saved("m_Sun")] Link<Light> _sun;

        internal RenderSettings() { }

        public static bool fog { get => Active._fog; set => Changing(Active)._fog = value; }
        public static Color fogColor { get => Active._fogColor; set => Changing(Active)._fogColor = value; }
        public static FogMode fogMode { get => Active._fogMode; set => Changing(Active)._fogMode = value; }
        public static float fogDensity { get => Active._fogDensity; set => Changing(Active)._fogDensity = value; }
        public static float fogStartDistance { get => Active._fogStart; set => Changing(Active)._fogStart = value; }
        public static float fogEndDistance { get => Active._fogEnd; set => Changing(Active)._fogEnd = value; }

        public static AmbientMode ambientMode
        {
            get => Active._ambientMode;
            set => Changing(Active)._ambientMode = value;
        }

        public static Color ambientSkyColor { get => ambientLight; set => ambientLight = value; }
        public static Color ambientLight { get => Active._ambient; set => Changing(Active)._ambient = value; }
        public static float ambientIntensity { get => Active._intensity; set => Changing(Active)._intensity = value; }
        public static Material skybox { get => Active._skybox.Target; set => Changing(Active)._skybox = value; }
        public static Light sun { get => Active._sun.Target; set => Changing(Active)._sun = value; }

        internal static RenderSettings Active
        {
            get
            {
                var loose = MainThread.Checked(Scenes.Active).Loose;
                if (loose.Select(Registry.Find).OfType<RenderSettings>().FirstOrDefault() is { } found) return found;
                var made = Registry.Add(new RenderSettings());
                loose.Add(made.id);
                return made;
            }
        }
    }
}
