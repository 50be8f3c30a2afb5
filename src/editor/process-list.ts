import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { attempt } from '../common/files.js';

export interface Process {
  pid: number;
  commandLine: string;
}

// As Base64, because the console's code page would ruin a path that is not ASCII.
const windowsQuery = [
  "$ErrorActionPreference = 'Stop'",
  "$found = Get-CimInstance Win32_Process -Filter 'Name = ''Unity.exe'''",
  // An elevated process hides its command line.
  "$lines = $found | ForEach-Object { '{0} {1} {2}' -f $_.ProcessId, $_.Name, $_.CommandLine }",
  '[Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes([string]($lines -join [char]10)))',
].join('; ');

/** At least all Unity processes. Rejects where the system does not tell. */
export async function listProcesses(platform = process.platform): Promise<Process[]> {
  if (platform === 'linux') return fs.readdirSync('/proc').flatMap(linuxProcess);
  const table = await (platform === 'win32'
    ? windowsTable()
    : outputOf('/bin/ps', ['-Aww', '-o', 'pid=', '-o', 'args=']));
  return [...table.matchAll(/^ *(\d+) (.*)/gm)].map(([, pid, commandLine = '']) => ({ pid: Number(pid), commandLine }));
}

async function windowsTable(): Promise<string> {
  const shell = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0/powershell.exe');
  const encoded = await outputOf(shell, ['-NoProfile', '-NonInteractive', '-Command', windowsQuery]);
  return Buffer.from(encoded, 'base64').toString();
}

function linuxProcess(name: string): Process[] {
  const words = /^\d+$/.test(name) && attempt(() => fs.readFileSync(`/proc/${name}/cmdline`, 'utf8'));
  return words ? [{ pid: Number(name), commandLine: words.replaceAll('\0', ' ').trimEnd() }] : [];
}

async function outputOf(program: string, args: string[]): Promise<string> {
  // In the C locale ps escapes what is not ASCII.
  const env = { ...process.env, LC_ALL: 'en_US.UTF-8' };
  const options = { env, windowsHide: true, timeout: 20_000, maxBuffer: 2 ** 26 };
  return (await promisify(execFile)(program, args, options)).stdout;
}
