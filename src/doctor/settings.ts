import { after, folder, holds, someFrames, type Step } from './step.js';
import { revertOf } from './taking-back.js';

/** Steps that check by their effect what importers, settings and packages assume of Unity. */

const texture = `${folder}/Tile.png`;
const black64By64 =
  'iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAIAAAAlC+aJAAAAIklEQVR42u3BAQ0AAADCoPdPbQ8HFAAAAAAAAAAAAAAA8G4wQAAB7OHIlwAAAABJRU5ErkJggg==';
const widthOf = `AssetDatabase.LoadAssetAtPath<Texture2D>("${texture}").width`;
const timeFile = 'System.IO.File.ReadAllText("ProjectSettings/TimeManager.asset")';

const importSettings = (name: string, properties: object, shows?: string): Step => ({
  name,
  command: 'set_property',
  params: { target: texture, component: 'Importer', properties },
  shows,
  after: 'import a texture',
});

export const settingsSteps: Step[] = [
  holds(
    'import a texture',
    `System.IO.File.WriteAllBytes("${texture}", Convert.FromBase64String("${black64By64}"));
    AssetDatabase.ImportAsset("${texture}");
    return ${widthOf} == 64;`,
  ),
  importSettings('make a sprite', { textureType: 'Sprite', 'iOS.maxTextureSize': 128 }, '"sprites":["Tile"]'),
  importSettings('limit a texture', { maxTextureSize: 32, iOS: null }, '"size":[32,32]'),
  { ...revertOf('limit a texture', 'revert import settings'), shows: '"reverted"' },
  ...after('revert import settings', [holds('texture restored', `${widthOf} == 64`)]),

  {
    name: 'set the lighting',
    command: 'set_property',
    params: { target: 'ProjectSettings/RenderSettings', properties: { fogDensity: 0.125 } },
    shows: '"note":"The fog',
  },
  ...after('set the lighting', [
    holds('lighting set', 'RenderSettings.fogDensity == 0.125f'),
    revertOf('set the lighting', 'revert the lighting'),
    holds('lighting restored', 'RenderSettings.fogDensity != 0.125f'),
  ]),

  // A value that would do no harm if the revert failed.
  {
    name: 'change a project setting',
    command: 'set_property',
    params: { target: 'ProjectSettings/Time', properties: { maximumParticleDeltaTime: 0.03125 } },
    excuses: ['file_changed'],
  },
  ...after('change a project setting', [
    holds('setting saved', `${timeFile}.Contains("Particle Timestep: 0.03125")`),
    revertOf('change a project setting', 'revert a project setting'),
    holds('setting restored', 'Time.maximumParticleDeltaTime != 0.03125f'),
  ]),

  { command: 'package', shows: '"com.dsh.unity-bridge"' },
  holds(
    'listed packages are registered',
    `var request = UnityEditor.PackageManager.Client.List(true, true);
    while (!request.IsCompleted) { ${someFrames} }
    var registered = UnityEditor.PackageManager.PackageInfo.GetAllRegisteredPackages();
    string Names(IEnumerable<UnityEditor.PackageManager.PackageInfo> all) => string.Join(" ",
      all.Where(one => one.type != "feature").Select(one => one.name + one.version).OrderBy(name => name));
    return request.Result != null && Names(request.Result) == Names(registered);`,
    'After a change of packages, the bridge may answer package_error although Unity has resolved them.',
  ),
];
