import type { FSWatcher } from 'chokidar';
import { idOfMarker } from './results.js';

// Loading chokidar takes longer than most tasks, so a process that makes one quick call never does.
const usesBeforeWatching = 3;
// A watched folder cannot be removed on Windows, and Unity removes Temp/ when it quits.
const idleMs = 10_000;

/** Reports markers as they appear. It is only the fast path: some mounts send no events. */
export class MarkerWatcher {
  private watcher?: Promise<FSWatcher>;
  private idleTimer?: NodeJS.Timeout;
  private uses = 0;

  constructor(
    private readonly folder: string,
    private readonly onMarker: (id: string) => void,
  ) {}

  use(): void {
    if (++this.uses < usesBeforeWatching) return;
    this.watcher ??= this.start();
    this.idleTimer = this.idleTimer?.refresh() ?? setTimeout(() => void this.close(), idleMs).unref();
  }

  async close(): Promise<void> {
    const { watcher } = this;
    clearTimeout(this.idleTimer);
    this.watcher = this.idleTimer = undefined;
    await (await watcher)?.close();
  }

  private async start(): Promise<FSWatcher> {
    const { watch } = await import('chokidar');
    // Only raw events are quick, and ignoring the files spares chokidar from tracking each of them.
    const watcher = watch(this.folder, {
      depth: 0,
      persistent: false,
      ignoreInitial: true,
      ignored: /result_[^/]*$/,
    });
    watcher.on('raw', (_event, name) => {
      const id = idOfMarker(name ?? '');
      if (id) this.onMarker(id);
    });
    // The poll carries on alone until the watcher is next renewed.
    watcher.on('error', () => void watcher.close());
    return watcher;
  }
}
