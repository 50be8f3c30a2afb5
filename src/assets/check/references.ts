import { prefabFileId, scriptFileId } from '../objects/classes.js';
import type { Library } from '../objects/graph.js';
import { lacksSprite } from '../objects/imported.js';
import { isUiScript, knownScript } from '../objects/known-scripts.js';
import type { AssetDocument } from '../yaml/asset.js';
import { textAt, type Reference } from '../yaml/nodes.js';
import type { Problem } from './problem.js';

type Fault = Pick<Problem, 'code' | 'severity'> & { message: (place: string) => string };

/** What is wrong with a reference to another file. */
export function faultOf(
  { fileID, guid }: Reference & { guid: string },
  path: string,
  document: AssetDocument,
  library: Library,
): Fault | undefined {
  const { project } = library;
  // Unity keeps overrides whose target is gone, and what else names a source is judged by its instance.
  if (/\.target(CorrespondingSourceObject)?$|^m_(CorrespondingSource|PrefabParent)Object$|\.m_Removed/.test(path))
    return;
  // An importer also remembers where settings were once copied from.
  if (document.fileId === '' && !path.includes('.externalObjects.')) return;
  const entry = project.byGuid(guid);
  if (entry && lacksSprite(entry, fileID)) {
    const message = (place: string): string => `${place} refers to a sprite that ${entry.path} no longer has.`;
    return { code: 'missing_sprite', severity: 'error', message };
  }
  if (entry) {
    const graph = fileID === prefabFileId || /\.asset$/i.test(entry.path) ? undefined : library.byGuid(guid);
    if (!graph || graph.get(fileID) || graph.asset.find(fileID) || !graph.isWhollyKnown) return;
    const message = (place: string): string => `${place} refers to ${fileID}, which is not in ${entry.path}.`;
    return { code: 'missing_object', severity: 'warning', message };
  }

  const isScript = path === 'm_Script';
  const isOfPackage = isUiScript({ fileID, guid }) || (!project.knowsEveryGuid && knownScript({ fileID, guid }));
  if (isScript && (document.stripped || isOfPackage)) return;
  const kind = isScript ? 'script' : path === 'm_SourcePrefab' ? 'prefab' : 'asset';
  const isOwnScript = isScript && textAt(document.get('m_EditorClassIdentifier')).startsWith('Assembly-CSharp');
  // A class in a DLL may come with the Editor itself.
  if (!isOwnScript && (!project.knowsEveryGuid || (isScript && fileID !== scriptFileId))) {
    const message = (): string => `The ${kind} ${guid} is missing, or in a package that is not on this disk.`;
    return { code: 'unknown_guid', severity: 'unknown', message };
  }
  const message = (place: string): string => `${place} refers to the ${kind} ${guid}, which no .meta file has.`;
  // Unity's own templates ship with references to assets that are gone.
  return { code: `missing_${kind}`, severity: kind === 'asset' ? 'warning' : 'error', message };
}
