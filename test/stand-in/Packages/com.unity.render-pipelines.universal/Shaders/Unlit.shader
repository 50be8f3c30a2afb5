Shader "Universal Render Pipeline/Unlit" {
  Properties {
    [MainTexture] _BaseMap ("Texture", 2D) = "white" {}
    [MainColor] _BaseColor ("Color", Color) = (1,1,1,1)
    _Cutoff ("AlphaCutout", Range(0, 1)) = 0.5
    _Surface ("__surface", Float) = 0
    _AlphaClip ("__clip", Float) = 0
    [HideInInspector] _ZWrite ("__zw", Float) = 1
    [HideInInspector] _MainTex ("BaseMap", 2D) = "white" {}
    [HideInInspector] _Color ("Base Color", Color) = (0.5,0.5,0.5,1)
  }
}
