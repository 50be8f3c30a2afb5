import path from 'node:path';
import { sha256OfFile } from '../common/content.js';
import { attempt, isFile } from '../common/files.js';
import { readEditorRecord } from '../queue/editor-record.js';
import { isClientId } from '../queue/ids.js';
import type { RecordedFile } from '../queue/journal-records.js';
import { sessionOf } from '../queue/journal.js';
import { layoutOf } from '../queue/layout.js';
import { Refusal } from '../queue/refusal.js';
import { requestToReplay } from './again.js';
import { isMark } from './marks.js';
import { undoStepOf, type Standing } from './standing.js';
import type { Task } from './task.js';

/** Command lines to copy. */
export interface Actions {
  revert?: string;
  replay?: string;
}

/** Offers what would work now, as far as the history and the disk tell. */
export class ActionFinder {
  private readonly session?: string;
  private readonly unsavedScenes: Set<string>;
  private readonly hashes = new Map<string, string | undefined>();

  constructor(
    private readonly project: string,
    private readonly standing: Standing,
  ) {
    const editor = readEditorRecord(layoutOf(project));
    this.session = editor?.state === 'stopped' ? undefined : editor?.session;
    this.unsavedScenes = standing.scenesWithUnsavedEdits(this.session);
  }

  of(task: Task): Actions {
    // A name that a person chose may have been used again, and may hold anything.
    const name = isClientId(task.first.id) ? task.first.id : task.last.first.entry;
    if (!/^\w[\w-]*$/.test(name)) return {};
    const flags = this.revertFlags(task);
    const isReplayable = task.command !== 'revert' && attempt(() => requestToReplay(task, this.session), Refusal);
    return {
      revert: flags === undefined ? undefined : `unity-bridge revert ${name}${flags}`,
      replay: isReplayable ? `unity-bridge history replay ${name}` : undefined,
    };
  }

  private revertFlags(task: Task): string | undefined {
    if (this.standing.fates.has(task) || !task.files.every((file) => this.isAsLeft(file))) return undefined;
    const step = undoStepOf(task);
    const canUndo = sessionOf(task.last) === this.session && this.standing.isNewestStep(task) && !step?.inPlayMode;
    const needsUndo = step && !step.assetsOnly;
    if (!task.last.finished?.irreversible && (needsUndo ? canUndo : task.files.length > 0)) return '';
    return task.files.length > 0 ? ' --files-only' : undefined;
  }

  private isAsLeft({ path: name, after }: RecordedFile): boolean {
    if (this.unsavedScenes.has(name)) return false;
    const file = path.join(this.project, name);
    if (!after || isMark(after) || !isFile(file)) return isFile(file) === !!after;
    if (!this.hashes.has(file))
      this.hashes.set(
        file,
        attempt(() => sha256OfFile(file)?.slice(0, 32)),
      );
    return path.basename(after).split('.')[0] === this.hashes.get(file);
  }
}
