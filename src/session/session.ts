import { needsNoEditor } from '../checker/commands.js';
import { parseConfig, type Config } from '../editor/config.js';
import { runningEditors } from '../editor/instances.js';
import { canonical, findProject } from '../editor/project.js';
import { namedProject, notAProject, onlyOpenProject, type Where } from '../editor/routing.js';
import { whatIsUntested } from '../editor/versions.js';
import { sourceParamOf } from '../queue/catalogue.js';
import { isLocal, isProcessAlive, readEditorRecord } from '../queue/editor-record.js';
import { failure, isPending, withFacts, type Envelope, type TaskError, type TaskRequest } from '../queue/envelope.js';
import { readOnlyRefusal } from '../queue/errors.js';
import { isClientId, isTaskId, maxIdBytes, newTaskId } from '../queue/ids.js';
import { layoutOf } from '../queue/layout.js';
import { keepRequest } from '../queue/task-files.js';
import { Connection } from './connection.js';
import { inOurNames } from './earlier-names.js';
import { withGifs } from './gifs.js';
import { Launches, stillStarting } from './launches.js';
import { checkOptions, copyOfRequest, type CallOptions, type WaitOptions } from './options.js';
import { PendingCalls, type Controls } from './pending-calls.js';
import { defaultTimeLimit } from './time-limit.js';

export interface Host {
  /** Who asks, as the history will show it. */
  origin: string;
  /** Told what a person should know while an Editor starts. */
  onNotice?: (text: string) => void;
  /** It cannot come back to a launch, and a headless Editor that serves stays after it. */
  lastsOneCall?: boolean;
}

export interface Caller extends Where {
  /** Whatever may change something is refused. That includes `autoLaunch`, which installs the package. */
  isReadOnly?: boolean;
  launchesNothing?: boolean;
  /** Replaces the host's. */
  origin?: string;
  /** Tells apart those who share a session, each of whom is a connection of its own. */
  conversation?: object;
}

export interface OpenOptions extends WaitOptions {
  /** Replaces the configured `headless`. */
  headless?: boolean;
  /** More of Unity's command line. */
  args?: string[];
}

type Work = (signal: AbortSignal) => Promise<Envelope>;

const usualWaitMs = 120_000;
const closed: TaskError = { code: 'cancelled', message: 'This connection is closed. Connect again.', ran: 'no' };
const badRequest: TaskError = {
  code: 'invalid_param',
  message: 'A call takes the name of a command and an object of parameters that can be written as JSON.',
};
const badId: TaskError = {
  code: 'invalid_param',
  message: `A task's id is its file name, with no folder and no extension, in at most ${maxIdBytes} bytes.`,
};

/** What the CLI, the tools and the library all call. Every method resolves to an envelope: failures are data. */
export class Session {
  readonly config: Config;
  private readonly connections = new Map<string, Connection>();
  private readonly calls = new PendingCalls();
  private readonly launches: Launches;
  /** By conversation: where its last call went. */
  private readonly lastProjects = new WeakMap<object, string>();
  private isClosed = false;

  /** Throws if the configuration is invalid. */
  constructor(
    config: Partial<Config>,
    readonly host: Host,
  ) {
    this.config = parseConfig(config);
    this.launches = new Launches(host.onNotice);
  }

  /** Hands over the project that a call is meant for, open or not. `command` names a refusal. */
  async inProject(caller: Caller, command: string, use: (project: string) => Promise<Envelope>): Promise<Envelope> {
    const { conversation = this } = caller;
    const last = this.lastProjects.get(conversation);
    const project = namedProject(caller, this.config.projectPath) ?? (await onlyOpenProject(caller, last));
    if (this.isClosed) return failure({ id: '', command }, closed);
    if (typeof project !== 'string') return failure({ id: '', command }, project);
    if (project !== last && findProject(project)) this.lastProjects.set(conversation, project);
    return use(project);
  }

  /** Runs a command. With no Editor it launches one if `autoLaunch` is set, and otherwise reverts from the history. */
  call(caller: Caller, command: string, params: object = {}, options: CallOptions = {}): Promise<Envelope> {
    const copy = copyOfRequest(command, params);
    const refusal = checkOptions(options);
    if (refusal || !copy) return Promise.resolve(failure({ id: '', command: String(command) }, refusal ?? badRequest));
    const { dryRun, waitMs, signal } = options;
    const request = {
      ...copy,
      params: inOurNames(command, copy.params ?? {}),
      dryRun,
      readOnly: caller.isReadOnly || undefined,
      origin: caller.origin ?? this.host.origin,
    };
    const sender = this.host.lastsOneCall ? undefined : (caller.conversation ?? this);
    const mayLaunch = this.config.autoLaunch && !dryRun && !caller.isReadOnly && !caller.launchesNothing;

    return this.inProject(caller, command, async (project) => {
      if (needsNoEditor(command)) return this.check(project, request, options, sender);
      const started = performance.now();
      const answer = await this.send(project, request, options, sender);
      if (answer.ok || answer.error.code !== 'no_editor' || answer.error.ran !== 'no') return answer;
      // An answer with an instance is from an Editor that the user has just closed.
      if (!mayLaunch || answer.instance)
        return command === 'revert' ? (await import('./offline-revert.js')).revertOffline(project, request) : answer;

      const waitLeft = (): number | undefined => waitMs && Math.max(0, waitMs - (performance.now() - started));
      const launch = (stop: AbortSignal): Promise<Envelope> => this.launches.join(project, this.config, stop);
      const opened = await this.whileLaunching(launch, { waitMs: waitLeft(), signal });
      if (opened.ok) return this.send(project, request, { ...options, waitMs: waitLeft() }, sender);
      const starting = { code: 'no_editor', message: 'Unity is still starting. Send the call again.' };
      return failure(answer, { ...(isPending(opened) ? starting : opened.error), ran: 'no' });
    });
  }

  /** Gives the answer to a call that answered `pending`, or to any task of the project, however old. */
  async wait(caller: Caller, id: string, given: WaitOptions = {}): Promise<Envelope> {
    const refusal = !isTaskId(id) ? badId : this.isClosed ? closed : checkOptions(given);
    if (refusal) return failure({ id: String(id), command: '' }, refusal);
    const options = { ...given, waitMs: given.waitMs ?? (given.timeoutMs === undefined ? usualWaitMs : undefined) };
    // A name that a person chose may be in use in several projects.
    const sentTo = isClientId(id) || !caller.projectPath ? this.calls.projectOf(id) : undefined;
    const rejoin = (project?: string): Promise<Envelope> | undefined =>
      this.calls.rejoin(id, project, options, this.mayStop(caller, id));
    const follow = (project: string): Promise<Envelope> => {
      const work = async (it: Controls): Promise<Envelope> =>
        withGifs(project, await this.connectionTo(project).follow(id, it, caller.isReadOnly));
      this.calls.follow({ id, command: '', project }, work);
      return rejoin(project) as Promise<Envelope>;
    };
    return rejoin() ?? (sentTo ? follow(sentTo) : this.inProject(caller, 'wait', follow));
  }

  /** Withdraws a waiting task or asks a running one to stop, and gives its answer. */
  cancel(caller: Caller, id: string, options: WaitOptions = {}): Promise<Envelope> {
    if (!this.mayStop(caller, id)) return Promise.resolve(failure({ id: String(id), command: '' }, readOnlyRefusal));
    return this.wait(caller, id, { ...options, signal: AbortSignal.abort() });
  }

  /** Runs slow work that is no task of a queue. It answers `pending`, and is waited for or cancelled, as a task is. */
  runBesideQueue(command: string, work: Work, { waitMs, signal }: WaitOptions): Promise<Envelope> {
    const run = ({ cancellation }: Controls): Promise<Envelope> => work(cancellation.signal);
    return this.calls.start({ id: newTaskId(), command }, run, { waitMs, signal });
  }

  /** The Editor's status. The open Editors and the installed builds come with it, or with the error. */
  async status(where: Caller, options: CallOptions = {}): Promise<Envelope> {
    const { installedEditors } = await import('../editor/installations.js');
    const { editors, staleRecords } = await runningEditors();
    const machine = { editors, installedEditors: installedEditors(), ...(staleRecords.length > 0 && { staleRecords }) };
    return withFacts(await this.call({ ...where, launchesNothing: true }, 'status', {}, options), machine);
  }

  /** Launches the Editor unless one has the project, and gives its status. `timeoutMs` replaces `launchTimeoutMs`. */
  open(where: Caller, options: OpenOptions = {}): Promise<Envelope> {
    const { timeoutMs, args, headless = this.config.headless } = options;
    const config = { ...this.config, headless, args, launchTimeoutMs: timeoutMs ?? this.config.launchTimeoutMs };
    const openAndAsk = async (project: string, signal: AbortSignal): Promise<Envelope> => {
      const started = performance.now();
      const opened = await this.launches.join(project, config, signal);
      if (!opened.ok) return opened;
      const status = await this.send(project, { command: 'status', origin: this.host.origin }, { timeoutMs, signal });
      const answer = { ...status, command: 'open', ms: Math.round(performance.now() - started) };
      if (!answer.ok) return answer;
      const note = whatIsUntested(answer.result.unityVersion as string);
      return { ...answer, result: { ...opened.result, ...answer.result, ...(note && { note }) } };
    };
    return this.inProject(where, 'open', (project) =>
      this.whileLaunching((signal) => openAndAsk(project, signal), options),
    );
  }

  /** It writes into the project, so an Editor that merely happens to be open does not choose it. */
  async install(where: Where, options: { force?: boolean } = {}): Promise<Envelope> {
    const project = namedProject(where, this.config.projectPath);
    if (typeof project === 'object') return failure({ id: '', command: 'install' }, project);
    if (!project || !findProject(project))
      return failure({ id: '', command: 'install' }, notAProject(project ?? where.cwd ?? 'The working directory'));
    return (await import('../editor/install.js')).installPackage(project, options);
  }

  /** Tasks in a queue stay there and answer `pending`. Those held back, and all other work, are cancelled. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.calls.close(), ...[...this.connections.values()].map((each) => each.close())]);
    await this.launches.close({ leaveHeadless: this.host.lastsOneCall });
  }

  private mayStop(caller: Caller, id: string): boolean {
    return !caller.isReadOnly || this.calls.senderOf(id) === (caller.conversation ?? this);
  }

  private async send(project: string, request: TaskRequest, options: WaitOptions, sender?: object): Promise<Envelope> {
    const name = { id: newTaskId(), command: request.command, project, sender };
    if (this.isClosed) return failure(name, closed);
    const timeoutMs = options.timeoutMs ?? defaultTimeLimit(project, request, this.config.requestTimeoutMs);
    const work = async (controls: Controls): Promise<Envelope> =>
      withGifs(project, await this.connectionTo(project).send(name.id, request, controls, sender));
    const answer = await this.calls.start(name, work, { ...options, timeoutMs });
    if (isPending(answer) && sourceParamOf(name.command))
      keepRequest(layoutOf(project), name.id, { ...request, timeoutMs });
    return answer;
  }

  /** An open Editor knows best how the project is compiled. Without one, the host asks the checker itself. */
  private async check(project: string, request: TaskRequest, options: WaitOptions, sender?: object): Promise<Envelope> {
    const layout = layoutOf(project);
    const editor = readEditorRecord(layout);
    if (editor && (!isLocal(layout, editor) || isProcessAlive(editor.pid))) {
      const answer = await this.send(project, request, options, sender);
      if (answer.ok || answer.error.code !== 'no_editor') return answer;
    }
    const { askChecker } = await import('../checker/offline.js');
    const work = ({ cancellation }: Controls): Promise<Envelope> => askChecker(project, request, cancellation.signal);
    const { timeoutMs = this.config.requestTimeoutMs, signal } = options;
    const waitMs = this.host.lastsOneCall ? undefined : options.waitMs;
    return this.calls.start({ id: newTaskId(), command: request.command }, work, { timeoutMs, waitMs, signal });
  }

  private async whileLaunching(work: Work, options: OpenOptions): Promise<Envelope> {
    if (!this.host.lastsOneCall) return this.runBesideQueue('open', work, options);
    // Nobody else would end a headless start that hangs.
    const waitMs = (options.headless ?? this.config.headless) ? undefined : options.waitMs;
    const answer = await this.runBesideQueue('open', work, { ...options, waitMs });
    return isPending(answer) ? failure({ ...answer, id: '' }, { code: 'pending', message: stillStarting }) : answer;
  }

  /** One for each project however it is spelled, so that its calls keep their order. */
  private connectionTo(project: string): Connection {
    const key = canonical(project);
    const connection = this.connections.get(key) ?? new Connection(project);
    this.connections.set(key, connection);
    return connection;
  }
}
