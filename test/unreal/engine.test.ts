import path from 'node:path';
import { expect, test } from 'vitest';
import { findEngine, type UnrealMachine } from '../../src/unreal/engine/installs.js';
import fs from 'fs-extra';
import { folderWith } from './samples.js';

const guid = '{0A1B2C3D-0000-4000-8000-00000000ABCD}';
const machineAt = (home: string, platform: NodeJS.Platform, registry: Record<string, string> = {}): UnrealMachine => ({
  platform,
  home,
  env: { ProgramData: path.join(home, 'Data'), ProgramFiles: path.join(home, 'Programs') },
  queryRegistry: async (key) => registry[key] ?? '',
});

test('Windows: the registry, the launcher and Program Files', async () => {
  const editors = {
    [guid.toLowerCase()]: 'Source/Engine/Binaries/Win64/UnrealEditor-Cmd.exe',
    '4.27': 'Old One/Engine/Binaries/Win64/UE4Editor-Cmd.exe',
    '5.3': 'Moved/Engine/Binaries/Win64/UnrealEditor-Cmd.exe',
    '5.4': 'Programs/Epic Games/UE_5.4/Engine/Binaries/Win64/UnrealEditor-Cmd.exe',
  };
  const home = await folderWith(Object.fromEntries(Object.values(editors).map((file) => [file, ''])));
  await fs.outputJson(path.join(home, 'Data/Epic/UnrealEngineLauncher/LauncherInstalled.dat'), {
    InstallationList: [{ AppName: 'UE_5.3', InstallLocation: path.join(home, 'Moved') }],
  });
  const key = 'HKEY_LOCAL_MACHINE\\SOFTWARE\\EpicGames\\Unreal Engine\\4.27';
  const versions = `${key}\r\n    InstalledDirectory    REG_SZ    ${home}/Old One\r\n`;
  const machine = machineAt(home, 'win32', {
    'HKCU\\Software\\Epic Games\\Unreal Engine\\Builds': `\r\nBuilds\r\n    ${guid}    REG_SZ    ${home}/Source\r\n`,
    'HKLM\\SOFTWARE\\EpicGames\\Unreal Engine': versions,
  });
  for (const [engine, file] of Object.entries(editors))
    expect(await findEngine({ engine }, machine)).toBe(path.join(home, file));
  await expect(findEngine({ engine: '5.5' }, machine)).rejects.toThrow(/5.5 was not found.*UE_5.4/);
  await expect(findEngine({}, machine)).rejects.toThrow(/Pass engine/);
});

test.each([
  ['linux', '.config/Epic', 'Linux/UnrealEditor'],
  ['darwin', 'Library/Application Support/Epic', 'Mac/UnrealEditor.app/Contents/MacOS/UnrealEditor'],
] as const)("%s: the project's association, in any encoding, is looked up", async (platform, settings, binary) => {
  const text = `\ufeff{"EngineAssociation": "${guid}"}\r\n`;
  const editor = `UE/Engine/Binaries/${binary}`;
  const home = await folderWith({ [editor]: '', 'A.uproject': text, 'B.uproject': Buffer.from(text, 'utf16le') });
  const ini = `[Installations]\n${guid.slice(1, -1)}=${home}/UE\n`;
  await fs.outputFile(path.join(home, settings, 'UnrealEngine/Install.ini'), ini);
  for (const name of ['A.uproject', 'B.uproject'])
    expect(await findEngine({ project: path.join(home, name) }, machineAt(home, platform))).toBe(
      path.join(home, editor),
    );
});

test('a program that is no Unreal editor is not accepted', async () => {
  const home = await folderWith({ 'tool.sh': '' });
  await expect(findEngine({ engine: 'tool.sh', cwd: home }, machineAt(home, 'linux'))).rejects.toThrow(/not found/);
});
