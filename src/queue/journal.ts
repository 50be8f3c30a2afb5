import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { asEnvelope, requestSchema, type Envelope, type TaskRequest } from './envelope.js';
import { attempt, listFolder, readJson } from './files.js';
import type { Layout } from './layout.js';

const attachment = z.optional(z.string().check(z.regex(/^attachments\/[\w.]+$/)));

const recordSchema = z.object({
  v: z.literal(1),
  type: z.enum(['started', 'finished']),
  id: z.string(),
  entry: z.string(),
  request: z.optional(z.unknown()),
  requestFile: attachment,
  envelope: z.optional(z.unknown()),
  envelopeFile: attachment,
});

type JournalRecord = z.infer<typeof recordSchema>;

export interface RecordedTask {
  /** The run of the Editor that took the task. */
  session: string;
  request?: TaskRequest;
  /** Absent when the task has started and not ended. */
  envelope?: Envelope;
}

/** The latest task with this id in the history. */
export function findRecorded(layout: Layout, id: string): RecordedTask | undefined {
  const segments = listFolder(layout.history).filter((name) => /^editor-\d+\.jsonl$/.test(name));
  for (const segment of segments.sort().reverse()) {
    const records = recordsOf(
      attempt(() => fs.readFileSync(path.join(layout.history, segment))),
      id,
    );
    const latest = records[0];
    if (!latest) continue;
    const first = records.findLast((record) => record.entry === latest.entry) ?? latest;
    return {
      session: latest.entry.split('-')[0] ?? '',
      request: requestSchema.safeParse(first.request ?? attached(layout, first.requestFile)).data,
      envelope: asEnvelope(latest.envelope ?? attached(layout, latest.envelopeFile)),
    };
  }
  return undefined;
}

/** Newest first. Only lines that hold the id are parsed, and a damaged line costs only itself. */
function recordsOf(segment: Buffer | undefined, id: string): JournalRecord[] {
  const records: JournalRecord[] = [];
  const needle = `"id":${JSON.stringify(id)},"entry"`;
  for (let end = segment?.length ?? 0; segment && end > 0;) {
    const at = segment.lastIndexOf(needle, end - 1);
    if (at < 0) break;
    const lineEnd = segment.indexOf('\n', at);
    end = segment.lastIndexOf('\n', at) + 1;
    const line = segment.toString('utf8', end, lineEnd < 0 ? undefined : lineEnd);
    const record = attempt(() => recordSchema.parse(JSON.parse(line)));
    if (record?.id === id) records.push(record);
  }
  return records;
}

function attached(layout: Layout, name: string | undefined): unknown {
  return name && readJson(path.join(layout.history, name), z.unknown());
}
