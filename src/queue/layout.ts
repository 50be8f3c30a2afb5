import path from 'node:path';

/** Where the bridge keeps its files in one project. */
export interface Layout {
  project: string;
  root: string;
  queue: string;
  staging: string;
  claimed: string;
  results: string;
  editorRecord: string;
  history: string;
}

export function layoutOf(project: string): Layout {
  const root = path.join(project, 'Temp', 'DSHUnityBridge');
  return {
    project,
    root,
    queue: path.join(root, 'queue'),
    staging: path.join(root, 'staging'),
    claimed: path.join(root, 'claimed'),
    results: path.join(root, 'results'),
    editorRecord: path.join(root, 'editor.json'),
    history: path.join(project, 'Logs', 'DSHUnityBridge'),
  };
}
