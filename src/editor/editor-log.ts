import path from 'node:path';
import { text } from 'node:stream/consumers';
import fs from 'fs-extra';
import { attempt, ignoreFault } from '../common/files.js';
import { unityPlaces } from './machine.js';
import { writtenAt } from './project.js';

const limits = { bytes: 512 * 1024, lines: 12, lastLines: 4, lineLength: 300 };
// Healthy Editors log errors of the licensing client too, so only a verdict counts.
export const licenceTrouble =
  /no valid .*licen[sc]e|failed to activate.*licen[sc]e|licen[sc]e is not active|not been activated/i;
const trouble = [
  /\berror\b|compiler errors|exception\b|\bcrash|fatal|abort|couldn't|another unity instance|safe mode|dialog/i,
  licenceTrouble,
];
// Unity Hub passes its sign-in on the command line, which the log repeats.
const secret = /(-(?:accessToken|hubSessionId|password|serial|username)\s+)\S+/gi;

/** Where Editors that the bridge launches log, as all do from 6000.5 on. The global log is shared by all projects. */
export function projectLog(project: string): string {
  return path.join(project, 'Logs', 'Editor.log');
}

/** For an Editor that was started without -logFile. */
export function defaultLog(project: string): string {
  const [own, global] = [projectLog(project), unityPlaces().globalLog];
  return (writtenAt(own) ?? 0) > (writtenAt(global) ?? 0) ? own : global;
}

/** The latest lines that speak of trouble, and the very last ones, without repeats. */
export async function relevantLines(logFile: string): Promise<string[]> {
  const start = Math.max(0, (attempt(() => fs.statSync(logFile).size) ?? 0) - limits.bytes);
  const tail = (await text(fs.createReadStream(logFile, { start })).catch(ignoreFault)) ?? '';
  const lines = tail
    .replace(secret, '$1(hidden)')
    .split('\n')
    .map((line) => line.trim().slice(0, limits.lineLength))
    .filter(Boolean);
  const telling = [...new Set(lines.filter((line) => trouble.some((sign) => sign.test(line))))].slice(-limits.lines);
  return [...new Set([...telling, ...lines.slice(-limits.lastLines)])];
}
