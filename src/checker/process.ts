import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import { attempt, readJson } from '../common/files.js';
import { whenFree } from '../common/held-files.js';
import { writtenAt } from '../editor/project.js';
import { isProcessAlive } from '../queue/editor-record.js';
import { layoutOf } from '../queue/layout.js';
import { Refusal } from '../queue/refusal.js';
import { ensureProgram } from './program.js';
import { toolsOf } from './tools.js';

const pollMs = 2;
const mostAttempts = 3;
/** The process touches its record four times a second. */
const silentMs = 10_000;
/** Less than this, it is cheaper to let an unwanted request finish than to start a new process. */
const worthRestartingMs = 10_000;

const recordSchema = z.object({ pid: z.int(), install: z.string() });
const replySchema = z.object({
  result: z.optional(z.record(z.string(), z.unknown())),
  error: z.optional(z.object({ code: z.string(), message: z.string() })),
});

/** The checker's process for a project that no Editor has open. It outlives this host, and ends when it is idle. */
export class CheckerProcess {
  private static readonly starting = new Map<string, Promise<string>>();
  private readonly folder: string;
  private readonly record: string;

  constructor(private readonly project: string) {
    this.folder = path.join(layoutOf(project).root, 'checker');
    this.record = path.join(this.folder, 'process.json');
  }

  /** Undefined if the signal came first. */
  async ask(request: object, signal: AbortSignal): Promise<Record<string, unknown> | undefined> {
    const stem = path.join(this.folder, nanoid());
    for (let attempts = 0; attempts < mostAttempts; attempts++) {
      const install = this.runningWith() ?? (await this.startOnce());
      const sent = performance.now();
      fs.outputJsonSync(`${stem}.sending`, { ...request, project: this.project, install });
      whenFree(`${stem}.sending`, () => fs.renameSync(`${stem}.sending`, `${stem}.request`));
      while (!signal.aborted && !fs.existsSync(`${stem}.reply`) && this.runningWith()) await sleep(pollMs);

      const reply = readJson(`${stem}.reply`, replySchema);
      for (const ending of ['request', 'reply']) attempt(() => fs.removeSync(`${stem}.${ending}`));
      if (reply?.error) throw new Refusal(reply.error.code, reply.error.message);
      if (reply) return reply.result;
      if (!signal.aborted) continue;
      // Without its record, the process ends.
      if (performance.now() - sent > worthRestartingMs) whenFree(this.record, () => fs.removeSync(this.record));
      return undefined;
    }
    const lastWords = attempt(() => fs.readFileSync(path.join(this.folder, 'error.log'), 'utf8').slice(0, 2000));
    throw new Refusal(
      'compiler_unavailable',
      `Nothing was checked. The checker's process keeps ending. ${lastWords ?? 'Call refresh_assets in its place.'}`,
    );
  }

  /** The Editor install of the process, if one that a host started is alive. */
  private runningWith(): string | undefined {
    const record = readJson(this.record, recordSchema);
    const isHeard = Date.now() - (writtenAt(this.record) ?? 0) < silentMs;
    return record && isHeard && isProcessAlive(record.pid) ? record.install : undefined;
  }

  private startOnce(): Promise<string> {
    const { starting } = CheckerProcess;
    const started = starting.get(this.folder) ?? this.start().finally(() => starting.delete(this.folder));
    starting.set(this.folder, started);
    return started;
  }

  private async start(): Promise<string> {
    const tools = toolsOf(this.project);
    const { dll, runtimeConfig } = await ensureProgram(this.project, tools);
    if (this.runningWith()) return tools.install;
    fs.ensureDirSync(this.folder);
    const runtime = ['--runtimeconfig', runtimeConfig, '--depsfile', path.join(tools.roslyn, 'csc.deps.json')];
    // Its working folder is outside the project, which Windows could not otherwise move or delete.
    const child = spawn(tools.dotnet, ['exec', ...runtime, dll, this.folder, '0'], {
      cwd: tools.roslyn,
      env: tools.env,
      detached: true,
      stdio: 'ignore',
      windowsHide: true,
    });
    await once(child, 'spawn');
    child.unref();
    const draft = `${this.record}.${process.pid}`;
    fs.writeJsonSync(draft, { pid: child.pid, program: dll, install: tools.install });
    whenFree(this.record, () => fs.renameSync(draft, this.record));
    return tools.install;
  }
}
