import path from 'node:path';
import { installPackage } from '../../editor/install.js';
import { findProject } from '../../editor/project.js';
import type { Envelope } from '../../queue/envelope.js';
import { UsageError, type Invocation } from './subcommand.js';

export function install({ flags }: Invocation): Promise<Envelope> {
  const folder = String(flags.project ?? '.');
  const project = findProject(folder);
  if (!project)
    throw new UsageError(
      `${path.resolve(folder)} is in no Unity project. Pass --project the folder that holds Assets.`,
    );
  return installPackage(project, { force: flags.force === true });
}
