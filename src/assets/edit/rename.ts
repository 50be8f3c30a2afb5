import { posix } from 'node:path';
import { attempt } from '../../common/files.js';
import { AssetError } from '../error.js';
import { Library } from '../objects/graph.js';
import { mainObject } from '../objects/targets.js';
import type { Entry } from '../project/listing.js';
import type { Project } from '../project/project.js';
import { isScenePath, isUnityYaml, readHead } from '../project/text.js';
import { textOfFile } from '../scripts/scripts.js';
import { textAt } from '../yaml/nodes.js';
import { FileEdit } from './file-edit.js';
import { readForEdit, type FileChange } from './plan.js';

/** Unity names an asset's main object after its file. No changes are needed where the file can move as it is. */
export function renameMainObject(project: Project, from: Entry, to: string): { files: FileChange[]; note?: string } {
  const { name } = posix.parse(to);
  const keepsName = from.isFolder || isScenePath(to) || name === posix.parse(from.path).name;
  if (keepsName || !isUnityYaml(readHead(from.file))) return { files: [] };
  const files = attempt(() => {
    const graph = new Library(project).open(from, readForEdit(from));
    const listed = /mainObjectFileID: (-?\d+)/.exec(textOfFile(`${from.file}.meta`))?.[1];
    const main = (/\.prefab$/i.test(to) ? undefined : graph.get(listed)) ?? mainObject(graph);
    const old = main.get('m_Name');
    if (old === undefined || old === name) return [];
    const edit = new FileEdit(graph);
    edit.write(main, { m_Name: textAt(old) }, { m_Name: name });
    const { before, after, splices } = edit.finish();
    return [
      { path: to, before: null, after, splices, editedFrom: from.path },
      { path: from.path, before, after: null },
    ];
  }, AssetError);
  return files ? { files } : { files: [], note: 'The file cannot be edited, so its main object keeps the old name.' };
}
