import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { isLocal, isProcessAlive, readEditorRecord } from '../queue/editor-record.js';
import { attempt, listFolder, readJson } from '../common/files.js';
import { layoutOf } from '../queue/layout.js';
import { userFolder } from './machine.js';
import { writtenAt } from './project.js';

const instanceSchema = z.object({ projectPath: z.string(), session: z.string(), pid: z.int().check(z.positive()) });

type Instance = z.infer<typeof instanceSchema>;

/** A heartbeat that is older may be a slow reload, or a crash whose process id another program has got since. */
const freshMs = 5000;

export interface RunningEditor {
  projectPath: string;
  pid: number;
  unityVersion?: string;
  state?: string;
}

export interface Instances {
  editors: RunningEditor[];
  /** The projects of Editors that ended without removing their record. Those records are gone now. */
  staleRecords: string[];
}

/** The Editors of this user that run the bridge. */
export async function runningEditors(): Promise<Instances> {
  const folder = path.join(userFolder(), 'instances');
  const found: Instances = { editors: [], staleRecords: [] };
  for (const name of listFolder(folder).filter((each) => each.endsWith('.json'))) {
    const instance = readJson(path.join(folder, name), instanceSchema);
    const editor = instance && (await editorOf(instance));
    if (editor) found.editors.push(editor);
    else if (instance) {
      found.staleRecords.push(instance.projectPath);
      attempt(() => fs.unlinkSync(path.join(folder, name)));
    }
  }
  found.editors.sort((a, b) => (a.projectPath < b.projectPath ? -1 : 1));
  return found;
}

async function editorOf({ projectPath, session, pid }: Instance): Promise<RunningEditor | undefined> {
  const layout = layoutOf(projectPath);
  const record = readEditorRecord(layout);
  if (record && record.session !== session) return undefined;
  // A container that shares the folder has process ids of its own.
  if ((!record || isLocal(layout, record)) && !isProcessAlive(pid)) return undefined;
  const editor = { projectPath, pid, unityVersion: record?.unityVersion, state: record?.state };
  if (Date.now() - (writtenAt(layout.editorRecord) ?? 0) < freshMs) return editor;
  const { findEditorProcess } = await import('./processes.js');
  return (await findEditorProcess(projectPath))?.pid === pid ? editor : undefined;
}
