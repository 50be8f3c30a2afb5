import { attempt } from '../../common/files.js';
import { AssetError } from '../error.js';
import { openAsset, type Project } from '../project/project.js';
import { listAt, textAt } from '../yaml/nodes.js';

const builtInTags = ['Untagged', 'Respawn', 'Finish', 'EditorOnly', 'MainCamera', 'Player', 'GameController'];
const builtInLayers = ['Default', 'TransparentFX', 'Ignore Raycast', '', 'Water', 'UI'];

export function tagsAndLayers(project: Project): { tags: string[]; layers: string[] } {
  const path = 'ProjectSettings/TagManager.asset';
  const settings = attempt(
    () => openAsset({ path, file: project.fileOf(path), isFolder: false }).documents[0]?.properties,
    AssetError,
  );
  const [tags = [], layers = []] = ['tags', 'layers'].map((key) => listAt(settings, key).map((item) => textAt(item)));
  return { tags: [...builtInTags, ...tags], layers: layers.length > 0 ? layers : builtInLayers };
}
