import type { Envelope } from '../queue/envelope.js';
import type { CallOptions, RunOptions, ScriptOptions, WaitOptions } from './options.js';
import type { Caller, Session } from './session.js';

/** A session held to one project, which launches nothing. Every method resolves to an envelope: failures are data. */
export class Bridge {
  private readonly caller: Caller;

  constructor(
    private readonly session: Session,
    readonly projectPath: string,
    origin?: string,
  ) {
    this.caller = { projectPath, launchesNothing: true, origin };
  }

  /** The same connection, whose tasks the history lists under another origin. */
  withOrigin(origin: string): Bridge {
    return new Bridge(this.session, this.projectPath, origin);
  }

  /** Runs a command. */
  call(command: string, params?: Record<string, unknown>, options?: CallOptions): Promise<Envelope> {
    return this.session.call(this.caller, command, params, options);
  }

  /** Runs a C# expression, statements or a class. The value is `result.value`. */
  eval(code: string, options: ScriptOptions = {}): Promise<Envelope> {
    return this.script('eval', { code }, options);
  }

  /** Runs a whole C# file that has a class with a static `Run()`. */
  run(source: string, { file, ...options }: RunOptions = {}): Promise<Envelope> {
    return this.script('run_script', { source, file }, options);
  }

  /** Gives the answer to any task: waiting, running, or long finished. It never runs a task a second time. */
  wait(id: string, options?: WaitOptions): Promise<Envelope> {
    return this.session.wait(this.caller, id, options);
  }

  /** Withdraws a waiting task or asks a running one to stop, and gives its answer. */
  cancel(id: string): Promise<Envelope> {
    return this.session.cancel(this.caller, id);
  }

  /** Ends all waiting. Tasks in the queue stay there and answer `pending`; those held back are cancelled. */
  close(): Promise<void> {
    return this.session.close();
  }

  private script(command: string, text: object, given: ScriptOptions): Promise<Envelope> {
    const { args, maxBytes, atomic, discardChanges, overwrite, refresh, ...options } = given;
    return this.call(command, { ...text, args, maxBytes, atomic, discardChanges, overwrite, refresh }, options);
  }
}
