Shader "Universal Render Pipeline/Lit" {
  Properties {
    [MainTexture] _BaseMap ("Albedo", 2D) = "white" {}
    [MainColor] _BaseColor ("Color", Color) = (1,1,1,1)
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    _Smoothness ("Smoothness", Range(0, 1)) = 0.5
    _Metallic ("Metallic", Range(0, 1)) = 0
    _EnvironmentReflections ("Environment Reflections", Float) = 1
    _BumpMap ("Normal Map", 2D) = "bump" {}
    [HDR] _EmissionColor ("Color", Color) = (0,0,0,1)
    _EmissionMap ("Emission", 2D) = "white" {}
    _Surface ("__surface", Float) = 0
    _AlphaClip ("__clip", Float) = 0
    [HideInInspector] _ZWrite ("__zw", Float) = 1
    [HideInInspector] _MainTex ("BaseMap", 2D) = "white" {}
    [HideInInspector] _Color ("Base Color", Color) = (1,1,1,1)
    [HideInInspector] _GlossMapScale ("Smoothness", Float) = 0
    [HideInInspector] _Glossiness ("Smoothness", Float) = 0
    [HideInInspector] _GlossyReflections ("EnvironmentReflections", Float) = 0
  }
}
