import path from 'node:path';
import fs from 'fs-extra';
import { diffFiles } from '../../assets/diff/action.js';
import type { AssetParams } from '../../assets/params.js';
import { runAsset } from '../../assets/tool.js';
import { splitRevisions } from '../../changes/versions.js';
import { isFile } from '../../common/files.js';
import { findProject } from '../../editor/project.js';
import type { Envelope } from '../../queue/envelope.js';
import { fromHere, withFile } from './asset-paths.js';
import { withSession } from './session.js';
import { textFlag, type Invocation } from './subcommand.js';

export function diff(invocation: Invocation, args: string[], options: Omit<AssetParams, 'action'>): Promise<Envelope> {
  const named = textFlag(invocation, 'project');
  const [before, after] = args.map((arg) => [arg, path.resolve(named ?? '', arg)].find(isFile));
  if (before && after && args.length === 2) {
    const root = [named, after, before, '.'].map((place) => place && findProject(place)).find(Boolean);
    return Promise.resolve(diffFiles(root ?? process.cwd(), [before, after], options));
  }
  const runIn = (projectPath: string): Promise<Envelope> => {
    const { revisions, paths } = splitRevisions(findProject(projectPath) ?? projectPath, args);
    const [from, to] = revisions;
    const params = { ...options, from, to, paths: paths.map((each) => fromHere(each, projectPath)) };
    return runAsset({ action: 'diff', ...params }, { projectPath, origin: 'cli' });
  };
  const file = args.find((arg) => fs.existsSync(arg));
  return withSession(invocation, (session, where) => session.inProject(withFile(where, file), 'asset', runIn), {
    endsAtCtrlC: true,
  });
}
