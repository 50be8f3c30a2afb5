import path from 'node:path';
import fs from 'fs-extra';
import { onTestFinished } from 'vitest';
import { cli } from '../support/fixtures.js';
import { Recorded } from './records.js';

export function ownHistory() {
  const recorded = new Recorded();
  onTestFinished(() => recorded.remove());
  return recorded;
}

/** A copy of what version 1 of the format looked like. Never edit that sample: users have such files. */
export function sampleHistory() {
  const recorded = ownHistory();
  fs.copySync(path.join(import.meta.dirname, 'version-1'), recorded.layout.history);
  return recorded;
}

export const run = ({ project }: { project: string }, ...args: string[]) => cli(['history', ...args], { cwd: project });

export const json = async (place: { project: string }, ...args: string[]) =>
  JSON.parse((await run(place, ...args, '--json')).stdout);

export const idsOf = ({ result }: any) => result.tasks.map(({ id }: any) => id);
