import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { asEnvelope, type Envelope } from './envelope.js';
import { attempt, readJson } from '../common/files.js';
import type { Layout } from './layout.js';

const markerSchema = z.object({
  bytes: z.number(),
  sha256: z.string(),
  taskSha256: z.string(),
});

function resultFile(layout: Layout, id: string, extension: 'json' | 'done'): string {
  return path.join(layout.results, `result_${id}.${extension}`);
}

export function idOfMarker(fileName: string): string | undefined {
  return /result_([^/\\]+)\.done$/.exec(fileName)?.[1];
}

export function hasMarker(layout: Layout, id: string): boolean {
  return fs.existsSync(resultFile(layout, id, 'done'));
}

/** Undefined until the marker is there and proves the result whole: some mounts show a file clipped at first. */
export function readResult(layout: Layout, id: string): Envelope | undefined {
  const marker = hasMarker(layout, id) ? readJson(resultFile(layout, id, 'done'), markerSchema) : undefined;
  if (!marker) return undefined;
  return attempt(() => {
    const bytes = fs.readFileSync(resultFile(layout, id, 'json')).subarray(0, marker.bytes);
    return hash('sha256', bytes) === marker.sha256 ? asEnvelope(JSON.parse(bytes.toString())) : undefined;
  });
}

/** For a name that a person may have used before: whether the marker is this file's, and not an earlier one's. */
export function markerAnswers(layout: Layout, id: string, taskFile: string): boolean {
  const markerFile = resultFile(layout, id, 'done');
  const marker = readJson(markerFile, markerSchema);
  const answers = (): boolean =>
    fs.statSync(markerFile).mtimeMs > fs.statSync(taskFile).ctimeMs &&
    marker?.taskSha256 === hash('sha256', fs.readFileSync(taskFile));
  return marker !== undefined && attempt(answers) === true;
}
