import type { Method } from './source.js';

/** Unity's best-known classes, by their base class. */
const families: Record<string, string> = {
  Object: `GameObject Component ScriptableObject Material Mesh Sprite Shader Texture Motion Font TextAsset AudioClip
    RuntimeAnimatorController Avatar ComputeShader PhysicMaterial PhysicsMaterial PhysicsMaterial2D`,
  Texture: 'Texture2D Texture3D Cubemap RenderTexture',
  Motion: 'AnimationClip',
  Component: 'Transform Behaviour Renderer Collider Rigidbody Rigidbody2D MeshFilter ParticleSystem CanvasRenderer',
  Transform: 'RectTransform',
  Renderer: 'MeshRenderer SkinnedMeshRenderer SpriteRenderer LineRenderer TrailRenderer ParticleSystemRenderer',
  Collider: 'BoxCollider SphereCollider CapsuleCollider MeshCollider WheelCollider CharacterController',
  Behaviour: 'MonoBehaviour Camera Light Animator Animation AudioSource AudioListener Canvas CanvasGroup Collider2D',
  Collider2D: 'BoxCollider2D CircleCollider2D CapsuleCollider2D PolygonCollider2D EdgeCollider2D',
  MonoBehaviour: 'UIBehaviour',
  UIBehaviour: 'Graphic Selectable ScrollRect ToggleGroup CanvasScaler LayoutElement LayoutGroup',
  LayoutGroup: 'GridLayoutGroup HorizontalLayoutGroup VerticalLayoutGroup',
  Graphic: 'MaskableGraphic',
  MaskableGraphic: 'Image RawImage Text TMP_Text',
  TMP_Text: 'TextMeshPro TextMeshProUGUI',
  Selectable: 'Button Toggle Slider Scrollbar Dropdown InputField TMP_Dropdown TMP_InputField',
  ScriptableObject: 'TMP_FontAsset',
};

const bases = new Map(
  Object.entries(families).flatMap(([base, names]) => names.split(/\s+/).map((name) => [name, base] as const)),
);

/** What a listener can call, by the type of the argument. A name in lower case is a property. */
const callable: Record<string, Record<string, string>> = {
  Object: { string: 'name' },
  GameObject: {
    bool: 'SetActive SetActiveRecursively isStatic active',
    int: 'layer',
    string: 'tag SendMessage SendMessageUpwards BroadcastMessage',
  },
  Component: { string: 'tag SendMessage SendMessageUpwards BroadcastMessage' },
  Behaviour: { bool: 'enabled' },
  ScriptableObject: {},
  MonoBehaviour: {
    void: 'CancelInvoke StopAllCoroutines',
    bool: 'useGUILayout runInEditMode',
    string: 'CancelInvoke StopCoroutine',
  },
  Transform: {
    void: 'DetachChildren SetAsFirstSibling SetAsLastSibling',
    bool: 'hasChanged',
    int: 'SetSiblingIndex hierarchyCapacity',
    Transform: 'SetParent LookAt parent',
    Vector3: 'Translate Rotate LookAt position localPosition eulerAngles localEulerAngles localScale right up forward',
    Quaternion: 'rotation localRotation',
  },
  RectTransform: {
    void: 'ForceUpdateRectTransforms',
    Vector2: 'anchorMin anchorMax anchoredPosition sizeDelta pivot offsetMin offsetMax',
  },
  AudioSource: {
    void: 'Play Stop Pause UnPause',
    bool: `mute loop playOnAwake bypassEffects bypassListenerEffects bypassReverbZones ignoreListenerPause
      ignoreListenerVolume spatialize spatializePostEffects`,
    float: `PlayDelayed volume pitch time panStereo spatialBlend dopplerLevel minDistance maxDistance reverbZoneMix
      spread`,
    int: 'priority timeSamples',
    AudioClip: 'PlayOneShot clip',
    AudioMixerGroup: 'outputAudioMixerGroup',
    AudioResource: 'resource',
  },
  Animator: {
    void: 'Rebind StartPlayback StopPlayback StopRecording ApplyBuiltinRootMotion InterruptMatchTarget WriteDefaultValues',
    bool: `InterruptMatchTarget ResetControllerState applyRootMotion animatePhysics fireEvents logWarnings stabilizeFeet
      keepAnimatorStateOnDisable keepAnimatorControllerStateOnDisable layersAffectMassCenter writeDefaultValuesOnDisable`,
    float: 'Update SetLookAtWeight speed playbackTime feetPivotActive recorderStartTime recorderStopTime',
    int: 'Play PlayInFixedTime SetTrigger ResetTrigger StartRecording',
    string: 'Play PlayInFixedTime SetTrigger ResetTrigger',
    Avatar: 'avatar',
    RuntimeAnimatorController: 'runtimeAnimatorController',
  },
  ParticleSystem: { void: 'Play Stop Pause Clear', bool: 'Play Stop Pause Clear', int: 'Emit' },
  Renderer: { bool: 'enabled', int: 'sortingOrder', Material: 'material sharedMaterial' },
  SpriteRenderer: { bool: 'flipX flipY', Sprite: 'sprite' },
  Collider: { bool: 'enabled isTrigger' },
  Rigidbody: { void: 'Sleep WakeUp', bool: 'isKinematic useGravity', float: 'mass' },
  Light: { float: 'intensity range' },
  CanvasGroup: { bool: 'interactable blocksRaycasts', float: 'alpha' },
  Selectable: { void: 'Select', bool: 'interactable' },
  Toggle: { bool: 'isOn SetIsOnWithoutNotify' },
  Slider: { float: 'value SetValueWithoutNotify' },
  Image: { float: 'fillAmount', Sprite: 'sprite' },
  Text: { string: 'text' },
  InputField: { string: 'text' },
  TMP_Text: { string: 'text' },
  TMP_InputField: { string: 'text' },
};

const whollyListed =
  /^(Object|GameObject|Component|(Mono)?Behaviour|ScriptableObject|(Rect)?Transform|AudioSource|Animator)$/;

/** The class and its base classes, or nothing for one that is not listed. */
export function engineLineage(name: string): string[] {
  const base = bases.get(name);
  return base ? [name, ...engineLineage(base)] : name === 'Object' ? [name] : [];
}

export function engineMethods(name: string): { methods: Method[]; isWhole: boolean } {
  const methods = Object.entries(callable[name] ?? {}).flatMap(([type, names]) =>
    names.split(/\s+/).map((each) => ({
      name: /^[a-z]/.test(each) ? `set_${each}` : each,
      parameters: type === 'void' ? [] : [type],
      isVoid: true,
    })),
  );
  return { methods, isWhole: whollyListed.test(name) };
}

/** A listed class with its assembly, as a listener records it. */
export function engineTypeName(name: string): string {
  if (/^(TMP_|TextMeshPro)/.test(name)) return `TMPro.${name}, Unity.TextMeshPro`;
  if (name === 'UIBehaviour') return 'UnityEngine.EventSystems.UIBehaviour, UnityEngine.UI';
  return engineLineage(name).includes('UIBehaviour')
    ? `UnityEngine.UI.${name}, UnityEngine.UI`
    : `UnityEngine.${name}, UnityEngine`;
}
