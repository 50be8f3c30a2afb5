export type Params = Record<string, unknown>;

export interface Step {
  command: string;
  /** By default the command. */
  name?: string;
  params?: Params | ((project: string) => Promise<Params>);
  /** The error code that the step must end with. */
  refusal?: string;
  /** Text that the JSON of the result, or of the refusal, must contain. */
  shows?: string;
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

export const after = (name: string, dependent: Step[]): Step[] => dependent.map((step) => ({ after: name, ...step }));
