import fs from 'fs-extra';
import { isLocal, isProcessAlive, readEditorRecord, type EditorRecord } from './editor-record.js';
import { listFolder } from '../common/files.js';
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
  private pulses: string[] = [];
  /** From the pulse's name, which cannot read stale. */
  private pulseState?: string;
  private showsBeats = false;
  private lastSign = 0;
  private observedAt = 0;
  private pulsedAfter = 0;

  constructor(private readonly layout: Layout) {}

  observe(): void {
    const record = readEditorRecord(this.layout);
    const isPresent = record !== undefined || fs.existsSync(this.layout.editorRecord);
    const pulses = listFolder(this.layout.root).filter((name) => name.startsWith('pulse_'));
    // Some mounts go on listing names that are gone.
    const pulse = pulses
      .filter((name) => !this.pulses.includes(name))
      .map((name) => name.split('_'))
      .sort((a, b) => Number(b[1]) - Number(a[1]))[0];
    const hasTicked = record !== undefined && record.tick !== this.record?.tick;
    const hasBeaten = hasTicked || pulse !== undefined;
    if (pulse) this.pulsedAfter = this.observedAt;
    this.observedAt = performance.now();
    if (hasBeaten && this.lastSign > 0) this.showsBeats = true;
    if (hasBeaten || isPresent !== this.isPresent) this.noteSign();

    if (record && record.session !== this.record?.session) this.isLocal = isLocal(this.layout, record);
    this.record = record ?? this.record;
    this.isPresent = isPresent;
    if (pulse) [this.pulses, this.pulseState] = [pulses, pulse[2]];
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
    const state = this.isLocal ? record?.state : this.pulseState;
    if (state === 'reloading') return 'serving';
    if (this.isLocal && silence >= silenceMs.frozenProcess) return 'blocked';
    if (!this.isLocal && silence >= silenceMs.unseenProcess) return isClaimed && !this.showsBeats ? 'serving' : 'gone';
    // A pulse from before the task may tell of a dialog that has just been dismissed, or of a killed Editor.
    return this.pulseState === 'blocked' && this.pulsedAfter >= openedAt ? 'blocked' : 'serving';
  }
}
