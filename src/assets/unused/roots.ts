import { attempt } from '../../common/files.js';
import { AssetError } from '../error.js';
import type { Entry } from '../project/listing.js';
import { openAsset, type Project } from '../project/project.js';
import { isMeta } from '../project/text.js';
import { textOfFile } from '../scripts/scripts.js';
import { listAt, textAt, type Value } from '../yaml/nodes.js';
import { guidsIn } from './mentions.js';

const buildSettings = 'ProjectSettings/EditorBuildSettings.asset';

/** What a build holds whether or not anything refers to it. A folder stands for all that is in it. */
export function rootsOfBuild(project: Project): { scenes: Entry[]; others: Entry[] } {
  const entry = { path: buildSettings, file: project.fileOf(buildSettings), isFolder: false };
  const listed = listAt(attempt(() => openAsset(entry).documents[0]?.get('m_Scenes'), AssetError));
  const byPath = new Map(project.entries.map((each) => [each.path, each]));
  const sceneOf = (item: Value): Entry => {
    const path = textAt(item, 'path');
    return project.byGuid(textAt(item, 'guid')) ?? { path, file: project.fileOf(path), isFolder: false };
  };
  const inList = new Set(listed.map((item) => textAt(item, 'guid')));
  const others = [...guidsIn(entry.file)].flatMap((guid) => (inList.has(guid) ? [] : (project.byGuid(guid) ?? [])));

  for (const each of project.entries) {
    const { path, file, isFolder } = each;
    if (isMeta(path)) {
      const asset = /^ +assetBundleName: *\S/m.test(textOfFile(file))
        ? byPath.get(path.slice(0, -'.meta'.length))
        : undefined;
      if (asset) others.push(asset);
    } else if (isFolder ? isAlwaysBuilt(path) : path.startsWith('ProjectSettings/') && path !== buildSettings)
      others.push(each);
    else if (/\.asset$/i.test(path) && listsContent(file)) others.push(each);
  }
  return {
    scenes: listed
      .filter((item) => textAt(item, 'enabled') === '1')
      .filter((item) => textAt(item, 'path'))
      .map(sceneOf),
    others,
  };
}

function isAlwaysBuilt(folder: string): boolean {
  return /^Assets\/StreamingAssets$/i.test(folder) || (/\/Resources$/i.test(folder) && !/\/Editor\//i.test(folder));
}

/** An Addressables group, or a build profile, which may have its own list of scenes. */
export function listsContent(file: string): boolean {
  return /^ {2}(m_SerializeEntries|m_OverrideGlobalSceneList|m_PlatformBuildProfile):/m.test(textOfFile(file));
}
