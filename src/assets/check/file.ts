import { AssetSyntaxError } from '../error.js';
import { classIds } from '../objects/classes.js';
import { Graph, type Library } from '../objects/graph.js';
import { guidIn, isBuiltIn, isGuid, isMeta, isUnityYaml } from '../project/text.js';
import { parseAsset, type Asset, type AssetDocument } from '../yaml/asset.js';
import { listAt, memberOf, referenceIn, textAt, walk, type Member, type Node } from '../yaml/nodes.js';
import { conflictMarker } from '../yaml/parser.js';
import { checkBuildScenes } from './build-scenes.js';
import { checkCalls, mayCallByName } from './calls.js';
import { checkLinks } from './links.js';
import { Parts } from './parts.js';
import { Findings, type Problem } from './problem.js';
import { faultOf } from './references.js';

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
  if (!checkDocuments(asset, asset.documents, findings, library) || !library) return;
  const [first] = asset.documents;
  if (first?.type === 'EditorBuildSettings') checkBuildScenes(first, library.project, findings);
  const entry = { path: findings.file, file: library.project.fileOf(findings.file), isFolder: false };
  if (mayCallByName(text)) checkCalls(new Graph(entry, asset, library), findings);
}

/** Whether all could be read. */
export function checkDocuments(
  asset: Asset,
  documents: readonly AssetDocument[],
  findings: Findings,
  library?: Library,
): boolean {
  const others = library && { library, parts: new Parts(asset, library) };
  let isWhole = true;
  for (const document of documents) {
    if (asset.find(document.fileId) !== document)
      findings.add('duplicate_file_id', document.start, `A second object has the fileID ${document.fileId}.`);
    if (!parses(findings, () => checkDocument(asset, document, findings, others))) isWhole = false;
  }
  if (isWhole) checkLinks(asset, documents, findings);
  return isWhole;
}

function checkDocument(
  asset: Asset,
  document: AssetDocument,
  findings: Findings,
  others?: { library: Library; parts: Parts },
): void {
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
    for (const { key, start } of repeatedMembers(node))
      findings.add('duplicate_key', start, `${path ? place() : owner} has '${key}' twice. Delete the wrong one.`);
    const reference = referenceIn(node);
    if (!reference) return;
    const { fileID, guid } = reference;
    if (!/^-?\d+$/.test(fileID) || (guid !== undefined && !isGuid(guid)))
      findings.add('invalid_reference', node.start, `${place()} needs a whole fileID and a GUID of 32 hex digits.`);
    else if (fileID === '0') {
      const isLost = path === 'm_Script' && isScriptComponent(document) && !document.get('m_EditorClassIdentifier');
      if (isLost) findings.add('missing_script', node.start, `${owner} has no script. Set m_Script, or remove it.`);
    } else if (guid === undefined || /^0+$/.test(guid)) {
      const target = asset.find(fileID);
      if (!target && document.fileId !== '')
        findings.add('dangling_reference', node.start, `${place()} refers to ${fileID}, which is not in the file.`);
      // A parent lists an instance by its root, whichever object that is today.
      const gone =
        target?.stripped &&
        !document.stripped &&
        !/^m_Children|addedObject$/.test(path) &&
        others?.parts.whyGone(target);
      if (gone) findings.add('removed_part', node.start, `${place()} refers to ${gone}.`);
    } else if (others && !isBuiltIn(guid)) {
      const fault = faultOf({ ...reference, guid }, path, document, others.library);
      if (fault) findings.add(fault.code, node.start, fault.message(place()), fault.severity);
    }
  });
}

function isScriptComponent(document: AssetDocument): boolean {
  return document.classId === classIds.monoBehaviour && !/^0?$/.test(textAt(document.get('m_GameObject'), 'fileID'));
}

/** Old versions of Unity wrote each item of a dictionary under the key 'data'. */
function repeatedMembers(node: Node): Member[] {
  if (node.kind !== 'map' || node.isFlow) return [];
  const seen = new Set<string>();
  return node.members.filter(({ key }) => seen.size === seen.add(key).size && key !== 'data');
}
