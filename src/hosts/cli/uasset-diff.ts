import { splitRevisions } from '../../changes/versions.js';
import { isFile } from '../../common/files.js';
import { failure, success, type Envelope } from '../../queue/envelope.js';
import { errorOf } from '../../queue/refusal.js';
import { diffPackages } from '../../unreal/diff.js';
import { numberFlag, textFlag, type Invocation } from './subcommand.js';

export async function diff(invocation: Invocation): Promise<Envelope> {
  const [args, { json, markdown }] = [invocation.args.slice(1), invocation.flags];
  const project = textFlag(invocation, 'project');
  const {
    revisions: [from, to],
    paths,
  } =
    args.length === 2 && args.every(isFile)
      ? { revisions: args.slice(0, 1), paths: args.slice(1) }
      : splitRevisions(project?.replace(/[^/\\]*\.uproject$/i, '') || '.', args);
  const forPeople = json ? {} : ({ format: markdown ? 'markdown' : 'text', maxBytes: Infinity } as const);
  const name = { id: '', command: 'uasset' };
  try {
    return success(
      name,
      await diffPackages({ from, to, paths, project, offset: numberFlag(invocation, 'offset'), ...forPeople }, {}),
    );
  } catch (error) {
    return failure(name, errorOf(error));
  }
}
