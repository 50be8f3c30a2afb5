import path from 'node:path';
import fs from 'fs-extra';
import type { Bridge } from '../session/bridge.js';
import { chooseEditor, projectVersionOf } from '../editor/choice.js';
import type { Config } from '../editor/config.js';
import { defaultLog, relevantLines } from '../editor/editor-log.js';
import { packageState, type PackageState } from '../editor/install.js';
import { runningEditors } from '../editor/instances.js';
import { userFolder } from '../editor/machine.js';
import { packageSource } from '../editor/package-source.js';
import { listProcesses } from '../editor/process-list.js';
import { findEditorProcess, lockFile } from '../editor/processes.js';
import { canonical } from '../editor/project.js';
import { whyTooOld } from '../editor/versions.js';
import { nameStaleScripts, type TaskError } from '../queue/envelope.js';
import { layoutOf } from '../queue/layout.js';
import { size } from '../history/wording.js';
import { attempt, listFolder, messageOf } from '../common/files.js';
import type { Finding, Verdict } from './report.js';

const patienceMs = { status: 20_000, firstScript: 120_000 };
const largeHistoryBytes = 500e6;
const install = 'Run "unity-bridge install", then click on Unity once.';

const packageVerdicts: Record<PackageState, Verdict> = {
  'up to date': { outcome: 'ok', detail: 'up to date' },
  'managed by Unity': { outcome: 'ok', detail: 'from the Package Manager' },
  edited: { outcome: 'note', detail: 'has edited files', fix: '"unity-bridge install --force" overwrites them.' },
  outdated: { outcome: 'note', detail: "differs from this host's", fix: install },
  'of dsh-unity-2022': { outcome: 'fault', detail: 'is that of dsh-unity-2022', fix: install },
  missing: { outcome: 'fault', detail: 'not installed', fix: install },
};

/** Looks at one project's set-up, from its files to a script in its Editor, and changes nothing. */
export async function checkSetUp(bridge: Bridge, config: Config, signal?: AbortSignal): Promise<Finding[]> {
  const project = bridge.projectPath;
  const status = await bridge.call('status', {}, { timeoutMs: patienceMs.status, signal });
  const files = [
    { name: 'project', ...checkProject(project) },
    { name: 'installation', ...checkInstallation(project, config, status.ok) },
    { name: 'package', ...(await checkPackage(project)) },
    { name: 'history', ...checkHistory(project) },
    ...checkCoworkFolder(project),
  ];
  if (!status.ok) return [...files, { name: 'Editor', ...(await explainSilence(project, status.error)) }];
  return [
    ...files,
    { name: 'Editor', ...checkVersions(status.result) },
    { name: "project's scripts", ...checkCompilation(status.result) },
    { name: 'C# compiler', ...(await checkCompiler(bridge, signal)) },
    { name: 'routing', ...(await checkRouting(project)) },
    { name: 'process list', ...(await checkProcessList(project)) },
  ];
}

function checkProject(project: string): Verdict {
  const version = projectVersionOf(project);
  if (typeof version === 'object') return { outcome: 'fault', detail: 'version unreadable', fix: version.message };
  const detail = version ? `${project}, made with Unity ${version}` : project;
  const fix = whyTooOld(version);
  return fix ? { outcome: 'fault', detail, fix } : { outcome: 'ok', detail };
}

function checkInstallation(project: string, { unityPath }: Config, isOpen: boolean): Verdict {
  const choice = chooseEditor(project, unityPath);
  if ('code' in choice)
    return { outcome: isOpen ? 'note' : 'fault', detail: 'none that "open" could start', fix: choice.message };
  const { version, projectVersion } = choice;
  if (!version || !projectVersion || version === projectVersion) return { outcome: 'ok', detail: choice.unityPath };
  const fix = `Install ${projectVersion} in Unity Hub, or confirm when Unity asks about the other version.`;
  return { outcome: 'note', detail: choice.unityPath, fix };
}

async function checkPackage(project: string): Promise<Verdict> {
  const { fault } = packageSource(project);
  return fault ? { outcome: 'fault', detail: 'not known', fix: fault } : packageVerdicts[await packageState(project)];
}

function checkHistory(project: string): Verdict {
  const { history } = layoutOf(project);
  const bytes = [history, path.join(history, 'attachments')]
    .flatMap((folder) => listFolder(folder).map((name) => attempt(() => fs.statSync(path.join(folder, name)))))
    .reduce((sum, stat) => sum + (stat?.isFile() ? stat.size : 0), 0);
  const detail = `${size(bytes)} in ${path.relative(project, history)}`;
  if (bytes <= largeHistoryBytes) return { outcome: 'ok', detail };
  const fix = '"unity-bridge history prune --max-size 250MB" removes the oldest tasks, which then cannot be reverted.';
  return { outcome: 'note', detail, fix };
}

/** The Cowork Bridge ran the scripts in this folder. */
function checkCoworkFolder(project: string): Finding[] {
  const folder = 'Assets/Editor/CoworkBridge';
  const scripts = listFolder(path.join(project, folder)).filter((name) => /\.cs$/i.test(name));
  if (scripts.length === 0) return [];
  const detail = `${folder} has ${scripts.length} script(s), which Unity compiles and this bridge never runs`;
  const fix = 'Move them out of Assets. Run one with "unity-bridge run FILE", or put it in Temp/DSHUnityBridge/queue.';
  return [{ name: 'Cowork Bridge', outcome: 'note', detail, fix }];
}

async function explainSilence(project: string, error: TaskError): Promise<Verdict> {
  if (error.code !== 'no_editor') return { outcome: 'fault', detail: error.code, fix: error.message };
  const editor = await findEditorProcess(project);
  if (!editor) {
    const detail = fs.existsSync(lockFile(project)) ? 'not running; the last one left its lock file' : 'not running';
    return { outcome: 'fault', detail, fix: 'Run "unity-bridge open", or open the project in Unity.' };
  }
  const logFile = editor.logFile ?? defaultLog(project);
  const detail = [`runs without the bridge; from ${logFile}:`, ...(await relevantLines(logFile))].join('\n');
  const fix = 'Click on Unity, dismiss any dialog, and fix any compile errors: until then it loads no new package.';
  return { outcome: 'fault', detail, fix };
}

function checkVersions({ unityVersion, bridgeVersion }: Record<string, unknown>): Verdict {
  const detail = `Unity ${String(unityVersion)} with bridge ${String(bridgeVersion)}`;
  if (bridgeVersion === packageVersion) return { outcome: 'ok', detail };
  return { outcome: 'note', detail, fix: `Update the package to ${packageVersion}, then click on Unity once.` };
}

function checkCompilation(status: Record<string, unknown>): Verdict {
  const stale = nameStaleScripts(status);
  if (!status.hasCompileErrors) {
    const fix = 'The next task that uses project code compiles them, as does "unity-bridge call refresh_assets".';
    return stale ? { outcome: 'note', detail: `changed since they were loaded: ${stale}`, fix } : { outcome: 'ok' };
  }
  const fix = '"unity-bridge call refresh_assets" lists them. Until they are fixed, Unity neither reloads nor plays.';
  return { outcome: 'fault', detail: `have compile errors${stale && `; not loaded: ${stale}`}`, fix };
}

async function checkCompiler(bridge: Bridge, signal?: AbortSignal): Promise<Verdict> {
  const answer = await bridge.eval('1 + 1', { timeoutMs: patienceMs.firstScript, signal });
  if (answer.ok && answer.result.value === 2) return { outcome: 'ok' };
  const detail = answer.ok ? `1 + 1 gave ${JSON.stringify(answer.result)}` : answer.error.message;
  return { outcome: 'fault', detail, fix: 'Delete Library/DSHUnityBridge and restart Unity. If it stays, report it.' };
}

async function checkRouting(project: string): Promise<Verdict> {
  const { editors } = await runningEditors();
  if (editors.some(({ projectPath }) => canonical(projectPath) === canonical(project))) return { outcome: 'ok' };
  return {
    outcome: 'note',
    detail: `${userFolder()} has no record of this Editor, so calls from outside the project must name it`,
    fix: 'Make that folder writable, give Unity the same UNITY_BRIDGE_HOME if you set one, and restart Unity.',
  };
}

/** `open` relies on it to start no second Editor. */
async function checkProcessList(project: string): Promise<Verdict> {
  const fix = 'Use "unity-bridge open" only while this project is closed, or its bridge answers.';
  try {
    const processes = await listProcesses();
    if (await findEditorProcess(project, () => Promise.resolve(processes))) return { outcome: 'ok' };
    return { outcome: 'note', detail: 'does not show this Editor, as is usual in a sandbox', fix };
  } catch (error) {
    return { outcome: 'note', detail: messageOf(error), fix };
  }
}
