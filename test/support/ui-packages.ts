const manifest = (...names: string[]) => ({
  'Packages/manifest.json': JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1.0.0'])) }),
});

const toolkit = 'com.unity.modules.uielements';

/** Project files that install uGUI, or uGUI and TextMeshPro without its essential resources. */
export const withUgui = manifest('com.unity.ugui', toolkit);
export const withTextMeshPro = manifest('com.unity.ugui', 'com.unity.textmeshpro', toolkit);
export const withUiAndInputSystem = manifest(
  'com.unity.ugui',
  'com.unity.textmeshpro',
  toolkit,
  'com.unity.inputsystem',
);

const scriptAsset = (script: string, name: string, fields = '') => `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &11400000
MonoBehaviour:
  m_Script: {fileID: 11500000, guid: ${script}, type: 3}
  m_Name: ${name}
${fields}`;

const font = 'Assets/TextMesh Pro/Resources/Fonts & Materials/LiberationSans SDF.asset';
const fontGuid = '8f586378b4e144a9851e7b34d9b748ee';

/** What importing TextMeshPro's essential resources adds to a project. */
export const textMeshProEssentials = {
  [font]: scriptAsset('71c1514a6bd24e1e882cebbe1904ce04', 'LiberationSans SDF'),
  [`${font}.meta`]: `fileFormatVersion: 2\nguid: ${fontGuid}\n`,
  'Assets/TextMesh Pro/Resources/TMP Settings.asset': scriptAsset(
    '2705215ac5b84b70bacc50632be6e391',
    'TMP Settings',
    `  assetVersion: 2\n  m_defaultFontAsset: {fileID: 11400000, guid: ${fontGuid}, type: 2}\n`,
  ),
};
