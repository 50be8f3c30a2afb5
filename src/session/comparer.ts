import type { Version } from '../changes/versions.js';
import { FileComparer } from '../history/files.js';
import type { Journal } from '../queue/journal.js';
import { projectOf } from '../history/sharing.js';

/** Gives the history the comparison of Unity's files by object. Scripts and references get the names that they have now. */
export async function comparerOf(journal: Journal): Promise<FileComparer> {
  const { compareVersions } = await import('../assets/diff/project.js');
  const { Project } = await import('../assets/project/project.js');
  const project = new Project(projectOf(journal));
  return new FileComparer(journal.folder, (path, before, after) => {
    const version = (id: string, bytes: Buffer): Version => new Map([[path, { id, read: () => bytes }]]);
    const { changes } = compareVersions(project, [version('before', before), version('after', after)]);
    return changes.every(({ file }) => file !== undefined) ? changes : undefined;
  });
}
