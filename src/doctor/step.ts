export type Params = Record<string, unknown>;

export interface Run {
  project: string;
  /** The task of an earlier step. */
  idOf(name: string): string | undefined;
}

export interface Step {
  command: string;
  /** By default the command. */
  name?: string;
  params?: Params | ((run: Run) => Params | Promise<Params>);
  /** The error code that the step must end with. */
  refusal?: string;
  /** Text that the JSON of the result, or of the refusal, must contain. */
  shows?: string;
  /** Text that the JSON of the result must not contain. */
  lacks?: string;
  /** Text that the JSON of the answer's changes must contain. */
  lists?: string;
  /** What the user loses if it does not, where that is no fault. */
  otherwise?: string;
  /** The step that must have passed before. */
  after?: string;
  /** For what would touch the user's own work, or take minutes. */
  dryRun?: boolean;
  /** Error codes that come from the state of the project, and are no fault of the bridge. */
  excuses?: string[];
  fix?: string;
}

// The name of both the folder and the scene's root object, from SelfTest/Scratch.cs.
export const root = 'DSHUnityBridgeSelfTest';
export const folder = `Assets/${root}`;
export const scene = `${folder}/Scratch.unity`;
export const probeType = `${root}Probe`;

export const holds = (name: string, code: string, otherwise?: string): Step => ({
  name,
  command: 'eval',
  params: { code },
  shows: '"value":true',
  otherwise,
});

export const someFrames = 'await System.Threading.Tasks.Task.Delay(300);';
export const activeScene = 'UnityEngine.SceneManagement.SceneManager.GetActiveScene()';

export const after = (name: string, dependent: Step[]): Step[] => dependent.map((step) => ({ after: name, ...step }));
