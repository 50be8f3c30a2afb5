import { isFile } from '../../common/files.js';
import type { Project } from '../project/project.js';
import type { AssetDocument } from '../yaml/asset.js';
import { membersOf, textAt, valueOf } from '../yaml/nodes.js';
import type { Findings } from './problem.js';

export function checkBuildScenes(settings: AssetDocument, project: Project, findings: Findings): void {
  for (const { node, start } of membersOf(settings.node('m_Scenes'))) {
    const item = valueOf(node);
    const path = textAt(item, 'path');
    if (path && isFile(project.fileOf(path))) continue;
    const moved = project.byGuid(textAt(item, 'guid'));
    const isMoved = moved !== undefined && isFile(moved.file);
    const next = isMoved ? `It is now ${moved.path}.` : 'Restore it, or take it off the list.';
    const severity = textAt(item, 'enabled') === '1' && path && !isMoved ? 'error' : 'warning';
    findings.add(
      'missing_build_scene',
      start,
      `The build's scene ${path || 'without a path'} does not exist. ${next}`,
      severity,
    );
  }
}
