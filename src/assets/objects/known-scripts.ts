import type { Reference } from '../yaml/nodes.js';

/** Scripts of Unity's UI package, each with its GUID and its fileID from when it was in a DLL. */
const scripts: [name: string, guid: string, idInDll?: number][] = [
  ['Button', '4e29b1a8efbd4b44bb3f3716e73f07ff', 1392445389],
  ['CanvasScaler', '0cd44c1031e13a943bb63640046fad76', 1980459831],
  ['ContentSizeFitter', '3245ec927659c4140ac4f8d17403cc18', 1741964061],
  ['AspectRatioFitter', '86710e43de46f6f4bac7c8e50813a599', -1254083943],
  ['Dropdown', '0d0b652f32a2cc243917e4028fa0f046', 853051423],
  ['EventSystem', '76c392e42b5098c458856cdf6ecaaaa1', -619905303],
  ['EventTrigger', 'd0b148fe25e99eb48b9724523833bab1', -1862395651],
  ['GraphicRaycaster', 'dc42784cf147c0c48a680349fa168899', 1301386320],
  ['GridLayoutGroup', '8a8695521f0d02e499659fee002a26c2', -2095666955],
  ['HorizontalLayoutGroup', '30649d3a9faa99c48a7b1166b86bf2a0', -405508275],
  ['VerticalLayoutGroup', '59f8146938fff824cb5fd77236b75775', 1297475563],
  ['Image', 'fe87c0e1cc204ed48ad3b37840f39efc', -765806418],
  ['InputField', 'd199490a83bb2b844b9695cbf13b01ef', 575553740],
  ['LayoutElement', '306cc8c2b49d7114eaa3623786fc2126', 1679637790],
  ['Mask', '31a19414c41e5ae4aae2af33fee712f6', -1200242548],
  ['Outline', 'e19747de3f5aca642ab2be37e372fb86', -900027084],
  ['Shadow', 'cfabb0440166ab443bba8876756fdfa9', 1573420865],
  ['RawImage', '1344c3c82d62a2a41a3576d8abb8e3ea', -98529514],
  ['RectMask2D', '3312d7739989d2b4e91e6319e9a96d76', -146154839],
  ['ScrollRect', '1aa08ab6e0800fa44ae55d278d1423e3', 1367256648],
  ['Scrollbar', '2a4db7a114972834c8e4117be1d82ba3', -2061169968],
  ['Slider', '67db9e8f0e2ae9c40bc1e2b64352a6b4', -113659843],
  ['StandaloneInputModule', '4f231c4fb786f3946a6b90b886c48677', 1077351063],
  ['TouchInputModule', '2d49b7c1bcd2e07499844da127be038d', 1997211142],
  ['PhysicsRaycaster', 'c49b4cc203aa6414fae5c798d1d0e7d6', -768656878],
  ['Physics2DRaycaster', '56666c5a40171f54783dd416a44f42bf', -1690312454],
  ['Text', '5f7201a12d95ffc409449d95f23cf332', 708705254],
  ['Toggle', '9085046f02f69544eb97fd06b6048fe2', 2109663825],
  ['ToggleGroup', '2fafe2cfe61f6974895a912c3755e8f1', -1184210157],
  ['TextMeshPro', '9541d86e2fd84c1d9990edf0852d74ab'],
  ['TextMeshProUGUI', 'f4688fdb7df04437aeb418b961361dc5'],
  ['TMP_InputField', '2da0c512f12947e489f739169773d7ca'],
  ['TMP_Dropdown', '7b743370ac3e4ec2a1668f5455a8ef8a'],
];

/** The usual scripts of Timeline, the Input System, AI Navigation, URP and Cinemachine, by GUID. */
const ofOtherPackages = new Map([
  ['fde0d25a170598d46a0b9dc16b4527a5', 'ActivationPlayableAsset'],
  ['21bf7f712d84d26478ebe6a299f21738', 'ActivationTrack'],
  ['030f85c3f73729f4f976f66ffb23b875', 'AnimationPlayableAsset'],
  ['d21dcc2386d650c4597f3633c75a1f98', 'AnimationTrack'],
  ['4f10dd60657c6004587f237a7e90f8e4', 'AudioPlayableAsset'],
  ['8b22792c3b570444eb18cb78c2af3a74', 'AudioTrack'],
  ['48853ae485fa386428341ac1ea122570', 'ControlPlayableAsset'],
  ['15e0374501f39d54eb30235764636e0e', 'ControlTrack'],
  ['d0fc6f5187a81dc47999eefade6f0935', 'GroupTrack'],
  ['2a16748d9461eae46a725db9776d5390', 'MarkerTrack'],
  ['82cd92ffc29383742932b27ca414c80f', 'PlayableTrack'],
  ['d6fa2d92fc1b3f34da284357edf89c3b', 'SignalAsset'],
  ['15c38f6fa1940124db1ab7f6fe7268d1', 'SignalEmitter'],
  ['e52de21a22b6dd44c9cc19f810c65059', 'SignalReceiver'],
  ['b46e36075dd1c124a8422c228e75e1fb', 'SignalTrack'],
  ['bfda56da833e2384a9677cd3c976a436', 'TimelineAsset'],
  ['01614664b831546d2ae94a42149d80ac', 'InputSystemUIInputModule'],
  ['6d54531977ecb194c95e2d3aa7a5d72a', 'OnScreenButton'],
  ['e9d677f1681015749b15c436eec6d880', 'OnScreenStick'],
  ['62899f850307741f2a39c98a8b639597', 'PlayerInput'],
  ['621567455fd1c4ceb811cc8a00b6a1a5', 'PlayerInputManager'],
  ['6eeb5dc026fdf4b488bc7ae0138ab719', 'NavMeshLink'],
  ['1e3fdca004f2d45fe8abbed571a8abd5', 'NavMeshModifier'],
  ['7a5ac11cc976e418e8d13136b07e1f52', 'NavMeshSurface'],
  ['a79441f348de89743a2939f4d699eac1', 'UniversalAdditionalCameraData'],
  ['474bcb49853aa07438625e644c072ee6', 'UniversalAdditionalLightData'],
  ['de640fe3d0db1804a85f9fc8f5cadab6', 'UniversalRendererData'],
  ['bf2edee5c58d82540a51f03df9d42094', 'UniversalRenderPipelineAsset'],
  ['2ec995e51a6e251468d2a3fd8a686257', 'UniversalRenderPipelineGlobalSettings'],
  ['172515602e62fb746b5d573b38a5fe58', 'Volume'],
  ['d7fd9488000d3734a9e00ee676215985', 'VolumeProfile'],
  ['72ece51f2901e7445ab60da3685d6b5f', 'CinemachineBrain'],
]);

const dlls = ['f70555f144d8491a825f0804e09c671c', 'f5f67c52d1564df4a8936ccd202a3bd8'];

function uiScript({ fileID, guid = '' }: Reference): string | undefined {
  return scripts.find(([, own, idInDll]) => own === guid || (dlls.includes(guid) && idInDll === Number(fileID)))?.[0];
}

export const isUiScript = (reference: Reference): boolean => uiScript(reference) !== undefined;

export function knownScript(reference: Reference): string | undefined {
  return uiScript(reference) ?? ofOtherPackages.get(reference.guid ?? '');
}
