import { AssetSyntaxError } from '../error.js';
import { classIds, prefabFileId, scriptFileId } from '../objects/classes.js';
import type { Library } from '../objects/graph.js';
import { knownScript } from '../objects/known-scripts.js';
import { guidIn, isBuiltIn, isGuid, isMeta, isUnityYaml } from '../project/text.js';
import { parseAsset, type Asset, type AssetDocument } from '../yaml/asset.js';
import { listAt, memberOf, referenceIn, textAt, walk, type Reference } from '../yaml/nodes.js';
import { conflictMarker } from '../yaml/parser.js';
import { checkLinks } from './links.js';
import { Findings, type Problem } from './problem.js';

/** The problems of one serialized file. Without a library, references to other files are not followed. */
export function checkText(file: string, text: string, library?: Library): Problem[] {
  const findings = new Findings(file, text);
  const markers = /<{7}|>{7}/.test(text) ? [...text.matchAll(new RegExp(conflictMarker, 'gm'))] : [];
  const openers = markers.filter(([marker]) => marker.startsWith('<'));
  for (const { index } of openers.length > 0 ? openers : markers)
    findings.add('conflict_marker', index, 'A merge left conflict markers. Run "asset resolve" on the file.');
  if (markers.length === 0) parses(findings, () => checkAsset(parseAsset(text), findings, library));
  return findings.problems;
}

function parses(findings: Findings, read: () => void): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (!(error instanceof AssetSyntaxError)) throw error;
    findings.add('syntax', error.offset, `Not Unity's YAML: ${error.reason}`);
    return false;
  }
}

function checkAsset(asset: Asset, findings: Findings, library?: Library): void {
  const text = asset.toString();
  // git's temporary files have no extension.
  const isMetaFile = isMeta(findings.file) || /^\s*fileFormatVersion:/.test(text);
  const hasHeader = isUnityYaml(text) && asset.preamble.includes('%TAG');
  if (isMetaFile) {
    if (!guidIn(text))
      findings.add('invalid_guid', Math.max(text.indexOf('guid:'), 0), 'It has no GUID of 32 hex digits.');
  } else if (!hasHeader && asset.documents[0]?.fileId === '') {
    return findings.add('syntax', 0, "It holds none of Unity's objects. Restore it from version control.");
  } else if (!hasHeader) findings.add('syntax', 0, "It does not begin with Unity's %YAML and %TAG lines.");
  checkDocuments(asset, asset.documents, findings, library);
}

export function checkDocuments(
  asset: Asset,
  documents: readonly AssetDocument[],
  findings: Findings,
  library?: Library,
): void {
  let isWhole = true;
  for (const document of documents) {
    if (asset.find(document.fileId) !== document)
      findings.add('duplicate_file_id', document.start, `A second object has the fileID ${document.fileId}.`);
    if (!parses(findings, () => checkDocument(asset, document, findings, library))) isWhole = false;
  }
  if (isWhole) checkLinks(asset, documents, findings);
}

function checkDocument(asset: Asset, document: AssetDocument, findings: Findings, library?: Library): void {
  const root = document.parse();
  const owner = `${document.type} ${document.fileId}`.trim() || 'the importer';
  const managed = memberOf(root, 'references') && document.get('references');
  const rids = new Set(listAt(managed, 'RefIds').map((item) => textAt(item, 'rid')));
  walk(root, (node, path) => {
    // Items are named without their index, so that a problem reads the same after an edit beside it.
    const place = (): string => `${path.replace(/\.Array\.data\[\d+\]/g, '[]')} of ${owner}`;
    if (node.kind === 'scalar' && textAt(managed, 'version') === '2' && path.endsWith('.rid'))
      if (/^\d+$/.test(node.value) && !rids.has(node.value))
        findings.add('dangling_reference', node.start, `${place()} is ${node.value}, which RefIds does not hold.`);
    const reference = referenceIn(node);
    if (!reference) return;
    const { fileID, guid } = reference;
    if (!/^-?\d+$/.test(fileID) || (guid !== undefined && !isGuid(guid)))
      findings.add('invalid_reference', node.start, `${place()} needs a whole fileID and a GUID of 32 hex digits.`);
    else if (fileID === '0') {
      const isLost = path === 'm_Script' && isScriptComponent(document) && !document.get('m_EditorClassIdentifier');
      if (isLost) findings.add('missing_script', node.start, `${owner} has no script. Set m_Script, or remove it.`);
    } else if (guid === undefined || /^0+$/.test(guid)) {
      if (!asset.find(fileID) && document.fileId !== '')
        findings.add('dangling_reference', node.start, `${place()} refers to ${fileID}, which is not in the file.`);
    } else if (library && !isBuiltIn(guid)) {
      const fault = faultOf({ ...reference, guid }, path, document, library);
      if (fault) findings.add(fault.code, node.start, fault.message(place()), fault.severity);
    }
  });
}

function isScriptComponent(document: AssetDocument): boolean {
  return document.classId === classIds.monoBehaviour && !/^0?$/.test(textAt(document.get('m_GameObject'), 'fileID'));
}

type Fault = Pick<Problem, 'code' | 'severity'> & { message: (place: string) => string };

function faultOf(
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
  if (entry) {
    const graph = fileID === prefabFileId || /\.asset$/i.test(entry.path) ? undefined : library.byGuid(guid);
    if (!graph || graph.get(fileID) || graph.asset.find(fileID) || !graph.isWhollyKnown) return;
    const message = (place: string): string => `${place} refers to ${fileID}, which is not in ${entry.path}.`;
    return { code: 'missing_object', severity: 'warning', message };
  }

  const isScript = path === 'm_Script';
  if (isScript && (document.stripped || knownScript({ fileID, guid }))) return;
  const isOwnScript = isScript && textAt(document.get('m_EditorClassIdentifier')).startsWith('Assembly-CSharp');
  // A class in a DLL may come with the Editor itself.
  if (!isOwnScript && (!project.knowsEveryGuid || (isScript && fileID !== scriptFileId))) {
    const message = (): string =>
      `The ${isScript ? 'script' : 'asset'} ${guid} is missing, or in a package that is not on this disk.`;
    return { code: 'unknown_guid', severity: 'unknown', message };
  }
  const kind = isScript ? 'script' : path === 'm_SourcePrefab' ? 'prefab' : 'asset';
  const message = (place: string): string => `${place} refers to the ${kind} ${guid}, which no .meta file has.`;
  // Unity's own templates ship with references to assets that are gone.
  return { code: `missing_${kind}`, severity: kind === 'asset' ? 'warning' : 'error', message };
}
