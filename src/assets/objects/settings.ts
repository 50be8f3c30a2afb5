import { attempt } from '../../common/files.js';
import { AssetError } from '../error.js';
import { openAsset, type Project } from '../project/project.js';
import { listAt, textAt, type Fields } from '../yaml/nodes.js';

const builtInTags = ['Untagged', 'Respawn', 'Finish', 'EditorOnly', 'MainCamera', 'Player', 'GameController'];
const builtInLayers = ['Default', 'TransparentFX', 'Ignore Raycast', '', 'Water', 'UI'];

function tagManager(project: Project): Fields | undefined {
  const path = 'ProjectSettings/TagManager.asset';
  const entry = { path, file: project.fileOf(path), isFolder: false };
  return attempt(() => openAsset(entry).documents[0]?.properties, AssetError);
}

/** In drawing order. The settings hold an id without a sign, and a renderer holds it with one. */
export function sortingLayers(project: Project): { name: string; id: string }[] {
  const layers = listAt(tagManager(project), 'm_SortingLayers').map((item) => ({
    name: textAt(item, 'name'),
    id: String(Number(textAt(item, 'uniqueID')) | 0),
  }));
  return layers.length > 0 ? layers : [{ name: 'Default', id: '0' }];
}

export function tagsAndLayers(project: Project): { tags: string[]; layers: string[] } {
  const settings = tagManager(project);
  const [tags = [], layers = []] = ['tags', 'layers'].map((key) => listAt(settings, key).map((item) => textAt(item)));
  return { tags: [...builtInTags, ...tags], layers: layers.length > 0 ? layers : builtInLayers };
}
