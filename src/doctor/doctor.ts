import os from 'node:os';
import { projectVersionOf } from '../editor/choice.js';
import { findProject } from '../editor/project.js';
import { notAProject, type Where } from '../editor/routing.js';
import { whatIsUntested } from '../editor/versions.js';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { Bridge } from '../session/bridge.js';
import type { Session } from '../session/session.js';
import { checkSetUp } from './checks.js';
import type { Finding, Report } from './report.js';
import { runSelfTest, type SelfTestOptions } from './self-test.js';

export interface DoctorOptions extends SelfTestOptions {
  selfTest?: boolean;
}

const task = { id: '', command: 'doctor' };

/** The result is a `Report`. */
export function examine(session: Session, where: Where, options: DoctorOptions = {}): Promise<Envelope> {
  return session.inProject(where, task.command, async (project) => {
    if (!findProject(project)) return failure(task, notAProject(project));
    const bridge = new Bridge(session, project);
    const checks = [...(await checkSetUp(bridge, session.config, options.signal)), ...noteOnVersion(project)];
    const isServed = checks.some(({ name, outcome }) => name === 'Editor' && outcome !== 'fault');
    const unserved: Finding = { name: 'self-test', outcome: 'skipped', detail: 'it needs an Editor that answers' };
    const selfTest = !options.selfTest ? undefined : isServed ? await runSelfTest(bridge, options) : [unserved];
    const platform = `${os.type()} ${os.release()} ${os.arch()}`;
    const report: Report = {
      healthy: [...checks, ...(selfTest ?? [])].every(({ outcome }) => outcome !== 'fault'),
      system: `unity-bridge ${packageVersion}, Node ${process.versions.node}, ${platform}`,
      checks,
      selfTest,
    };
    return success(task, report);
  });
}

function noteOnVersion(project: string): Finding[] {
  const version = projectVersionOf(project);
  const fix = typeof version === 'string' && whatIsUntested(version);
  return fix ? [{ name: 'Unity version', outcome: 'note', detail: 'is newer than those tested', fix }] : [];
}
