import os from 'node:os';
import type { Router } from '../client/router.js';
import { bundledVersion } from '../editor/install.js';
import { findProject } from '../editor/project.js';
import { notAProject, type Where } from '../editor/routing.js';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { checkSetUp } from './checks.js';
import type { Finding, Report } from './report.js';
import { runSelfTest, type SelfTestOptions } from './self-test.js';

export interface DoctorOptions extends SelfTestOptions {
  selfTest?: boolean;
}

const task = { id: '', command: 'doctor' };

/** The result is a `Report`. */
export function examine(router: Router, where: Where, options: DoctorOptions = {}): Promise<Envelope> {
  return router.use(where, task.command, async (bridge) => {
    if (!findProject(bridge.projectPath)) return failure(task, notAProject(bridge.projectPath));
    const checks = await checkSetUp(bridge, router.config, options.signal);
    const isServed = checks.some(({ name, outcome }) => name === 'Editor' && outcome !== 'fault');
    const unserved: Finding = { name: 'self-test', outcome: 'skipped', detail: 'it needs an Editor that answers' };
    const selfTest = !options.selfTest ? undefined : isServed ? await runSelfTest(bridge, options) : [unserved];
    const platform = `${os.type()} ${os.release()} ${os.arch()}`;
    const report: Report = {
      healthy: [...checks, ...(selfTest ?? [])].every(({ outcome }) => outcome !== 'fault'),
      system: `unity-bridge ${bundledVersion()}, Node ${process.versions.node}, ${platform}`,
      checks,
      selfTest,
    };
    return success(task, report);
  });
}
