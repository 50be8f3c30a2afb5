import path from 'node:path';
import fs from 'fs-extra';
import { readTextFile } from '../common/text.js';
import type { TaskError } from '../queue/envelope.js';
import { attempt } from '../common/files.js';
import { executableAt, installedEditors } from './installations.js';
import { closest, streamOf, versionIn, whyTooOld } from './versions.js';

export interface Choice {
  unityPath: string;
  /** Unknown for an Editor that is outside Unity Hub and has no version in its path. */
  version?: string;
  projectVersion?: string;
}

/** Undefined for a project that Unity has never opened. */
export function projectVersionOf(project: string): string | TaskError | undefined {
  const file = path.join(project, 'ProjectSettings', 'ProjectVersion.txt');
  if (!fs.existsSync(file)) return undefined;
  const lines = attempt(() => readTextFile(file))?.match(/^\s*m_EditorVersion:.*/gm) ?? [];
  const message = `${file} must have one line such as "m_EditorVersion: 2022.3.62f3". Restore it, or finish its merge.`;
  return (lines.length === 1 && versionIn(lines.join())) || { code: 'invalid_param', message };
}

/** The Editor for a project, never one of another stream: that would upgrade the project for good. */
export function chooseEditor(project: string, unityPath: string): Choice | TaskError {
  const projectVersion = projectVersionOf(project);
  if (typeof projectVersion === 'object') return projectVersion;
  if (unityPath) return configuredEditor(unityPath, projectVersion);
  const tooOld = whyTooOld(projectVersion);
  if (tooOld) return { code: 'unsupported', message: tooOld };

  const installed = installedEditors();
  const match = projectVersion ? closest(projectVersion, installed) : installed[0];
  if (match) return { unityPath: match.path, version: match.version, projectVersion };
  const cause = projectVersion
    ? `The project needs Unity ${projectVersion} or another ${streamOf(projectVersion)} build, and Unity Hub has none.`
    : 'Unity Hub has no Editor.';
  const message = `${cause} Install it in Unity Hub, or set unityPath (--unity-path) to its executable.`;
  return { code: 'not_found', message, installedVersions: installed.map(({ version }) => version) };
}

function configuredEditor(location: string, projectVersion?: string): Choice | TaskError {
  const unityPath = executableAt(location);
  if (!unityPath)
    return { code: 'not_found', message: `No Editor is at ${location}. Correct unityPath, or leave it empty.` };
  const version =
    installedEditors().find((known) => known.path === unityPath)?.version ??
    fs.realpathSync(unityPath).split(path.sep).map(versionIn).findLast(Boolean);
  if (!version || !projectVersion || streamOf(version) === streamOf(projectVersion))
    return { unityPath, version, projectVersion };
  const next = 'Leave unityPath empty; or, to convert the project, open it once from Unity Hub.';
  return {
    code: 'invalid_param',
    message: `unityPath is Unity ${version}, but the project is on ${projectVersion}. ${next}`,
  };
}
