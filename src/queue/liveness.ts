import fs from 'fs-extra';
import { isLocal, isProcessAlive, readEditorRecord, type EditorRecord } from './editor-record.js';
import { listFolder } from './files.js';
import type { Layout } from './layout.js';

// The Editor beats four times a second, from a thread of its own.
const silenceMs = {
  afterExit: 400,
  unseenProcess: 3000,
  frozenProcess: 15_000,
};

export type Health = 'serving' | 'blocked' | 'gone';

/** Judges from editor.json, which may be stale or clipped, whether an Editor is there. */
export class Liveness {
  /** The latest record that could be read. */
  record?: EditorRecord;
  /** The Editor runs on this machine, so its files read fresh and its pid means something. */
  isLocal = false;

  private isPresent = true;
  private pulse?: string;
  private showsBeats = false;
  private isRecordFresh = false;
  private lastSign = 0;

  constructor(private readonly layout: Layout) {}

  observe(): void {
    const record = readEditorRecord(this.layout);
    const isPresent = record !== undefined || fs.existsSync(this.layout.editorRecord);
    const pulse =
      listFolder(this.layout.root)
        .filter((name) => name.startsWith('pulse_'))
        .join() || this.pulse;
    const hasTicked = record !== undefined && record.tick !== this.record?.tick;
    const hasBeaten = hasTicked || pulse !== this.pulse;
    this.isRecordFresh = hasTicked && this.record !== undefined;
    if (hasBeaten && this.lastSign > 0) this.showsBeats = true;
    if (hasBeaten || isPresent !== this.isPresent) this.noteSign();

    if (record && record.session !== this.record?.session) this.isLocal = isLocal(this.layout, record);
    this.record = record ?? this.record;
    this.isPresent = isPresent;
    this.pulse = pulse;
  }

  noteSign(): void {
    this.lastSign = performance.now();
  }

  /** Silence counts from when a task was opened, since any answer is a sign of life too. */
  healthFor(openedAt: number, isClaimed: boolean): Health {
    const silence = performance.now() - Math.max(this.lastSign, openedAt);
    const { record } = this;
    if (!this.isPresent || (record && this.isLocal && !isProcessAlive(record.pid)))
      return silence >= silenceMs.afterExit ? 'gone' : 'serving';
    if (record?.state === 'reloading') return 'serving';
    if (this.isLocal) return record?.state === 'blocked' || silence >= silenceMs.frozenProcess ? 'blocked' : 'serving';

    if (silence >= silenceMs.unseenProcess) return isClaimed && !this.showsBeats ? 'serving' : 'gone';
    // The record is believed only while it is seen to change.
    return record?.state === 'blocked' && this.isRecordFresh ? 'blocked' : 'serving';
  }
}
