import type { Config } from '../editor/config.js';
import type { HeadlessEditor } from '../editor/headless-editor.js';
import { canonical, findProject } from '../editor/project.js';
import { notAProject } from '../editor/routing.js';
import { failure, type Envelope } from '../queue/envelope.js';

/** How to start an Editor. */
type Launch = Config & { args?: string[] };

const task = { id: '', command: 'open' };

export const stillStarting = 'Unity is still starting. Open again to go on waiting.';

/** The Editors that a session starts. */
export class Launches {
  private readonly underWay = new Map<string, Promise<Envelope>>();
  private readonly headlessEditors: HeadlessEditor[] = [];
  private readonly closing = new AbortController();

  constructor(private readonly onNotice?: (text: string) => void) {}

  /** Callers share one launch, so that they go on in their order. `signal` ends only this caller's waiting. */
  join(project: string, config: Launch, signal: AbortSignal): Promise<Envelope> {
    if (!findProject(project)) return Promise.resolve(failure(task, notAProject(project)));
    const key = canonical(project);
    const launch = this.underWay.get(key) ?? this.launch(project, config).finally(() => this.underWay.delete(key));
    this.underWay.set(key, launch);
    return new Promise((resolve, reject) => {
      const leave = (): void => resolve(failure(task, { code: 'cancelled', message: stillStarting }));
      if (signal.aborted) leave();
      signal.addEventListener('abort', leave);
      launch.then(resolve, reject);
    });
  }

  /** Editors with windows stay open. A headless one that is left stays until it has been idle too long. */
  async close({ leaveHeadless = false }): Promise<void> {
    this.closing.abort();
    await Promise.all(this.underWay.values());
    if (leaveHeadless) for (const editor of this.headlessEditors) editor.release();
    else await Promise.all(this.headlessEditors.map((editor) => editor.end()));
  }

  private async launch(project: string, config: Launch): Promise<Envelope> {
    const { openProject } = await import('../editor/open.js');
    const onHeadless = (editor: HeadlessEditor): void => void this.headlessEditors.push(editor);
    return openProject(project, { ...config, signal: this.closing.signal, onNotice: this.onNotice, onHeadless });
  }
}
