import { addTo } from '../../common/groups.js';
import { attempt } from '../../common/files.js';
import { AssetError } from '../error.js';
import type { Library } from '../objects/graph.js';
import { knownScript } from '../objects/known-scripts.js';
import { nameObject } from '../objects/names.js';
import { pageOf, type Paging } from '../../queue/page.js';
import type { Entry } from '../project/listing.js';
import type { Project } from '../project/project.js';
import { decode, isBuiltIn, isGuid, isUnityYaml, readBytes, readHead } from '../project/text.js';
import { findUsers, type User } from '../project/users.js';
import { whyUnreadable } from '../yaml/asset.js';
import { referenceIn, textAt, valueOf, walk } from '../yaml/nodes.js';
import { Lines } from '../yaml/parser.js';

const mostPlaces = 5;

/** Who uses an asset, and what it uses. A GUID need not belong to any asset. */
export function listRefs(library: Library, given: string, paging: Paging): Record<string, unknown> {
  const { project } = library;
  const entry = isGuid(given) ? project.byGuid(given) : project.locate(given.replace(/\.meta$/i, ''));
  const hasGuid = !entry?.path.startsWith('ProjectSettings/');
  const guid = !entry ? given.toLowerCase() : hasGuid ? project.guidOf(entry) : undefined;
  const { users, pointers } = guid ? findUsers(project, guid) : { users: [], pointers: [] };
  const usedBy = users.filter((user) => user.entry.path !== `${entry?.path}.meta`);
  const uses = entry && !entry.isFolder ? usesOf(project, entry, guid) : [];

  const rows = [
    ...usedBy.map((user) => () => describeUser(library, user, guid ?? '')),
    ...uses.map((use) => () => use),
  ];
  const { items, next } = pageOf(rows, (describe) => describe(), paging);
  const split = Math.max(usedBy.length - Number(paging.cursor ?? 0), 0);
  return {
    assetPath: entry?.path ?? null,
    guid,
    usedByCount: usedBy.length,
    usesCount: uses.length,
    usedBy: items.slice(0, split),
    uses: items.slice(split),
    next,
    omitted: pointers[0] && `${pointers.length} Git LFS pointer(s), such as ${pointers[0]}, were not searched.`,
  };
}

function describeUser(library: Library, { entry, kind }: User, guid: string): object {
  if (kind === 'binary') return { assetPath: entry.path, binary: true };
  const text = decode(readBytes(entry.file));
  const offsets = [...text.matchAll(new RegExp(guid, 'gi'))].map(({ index }) => index);
  const graph = kind === 'yaml' ? attempt(() => library.open(entry, text), AssetError) : undefined;
  const lines = new Lines(text);
  const places: object[] = [];
  let done = 0;
  for (const offset of offsets) {
    if (offset < done || places.length === mostPlaces) continue;
    const document = graph?.asset.documents.find(({ end }) => offset < end);
    const instance = graph?.instances.get(document?.fileId ?? '');
    const isInstanceOfIt = instance?.prefab.guid === guid;
    // An instance names its prefab in every override and stripped object, and counts once.
    if (isInstanceOfIt || document?.stripped) done = document?.end ?? 0;
    if (document?.stripped) continue;
    const about = attempt(() => {
      let property: string | undefined;
      if (document)
        walk(document.parse(), (node, path) => {
          if (node.start > offset || offset >= node.end) return;
          if (!property?.startsWith('override ')) property = path;
          if (/m_Modifications\.Array\.data\[\d+\]$/.test(path) && !referenceIn(node))
            property = `override ${textAt(valueOf(node), 'propertyPath')}`;
        });
      const root = instance && graph && [...graph.tree.walk()].find(({ object }) => object.instance === instance);
      const object = root?.object ?? graph?.get(document?.fileId);
      const { id, type, path } = (graph && object && nameObject(graph, object)) ?? {};
      return {
        id: id || undefined,
        type,
        path,
        property: isInstanceOfIt ? 'm_SourcePrefab' : property?.replaceAll('.Array.data', ''),
      };
    }, AssetError);
    places.push({ line: lines.at(offset), ...about });
  }
  return { assetPath: entry.path, count: offsets.length, places };
}

function usesOf(project: Project, entry: Entry, own: string | undefined): object[] {
  const found = new Map<string, string[]>();
  for (const file of [entry.file, `${entry.file}.meta`]) {
    const head = attempt(() => readHead(file));
    if (head === undefined || /binary|lfs/.test(whyUnreadable(head)?.code ?? '')) continue;
    const isYaml = isUnityYaml(head) || file !== entry.file;
    for (const [, fileID, guid = ''] of decode(readBytes(file)).matchAll(
      /(?:\{fileID: (-?\d+),\s+guid: |\b)([0-9a-f]{32})\b/g,
    ))
      if (guid !== own && !isBuiltIn(guid) && ((isYaml && fileID) || project.byGuid(guid)))
        addTo(found, guid, fileID ?? '');
  }
  const uses = [...found].map(([guid, ids]) => {
    const assetPath = project.byGuid(guid)?.path;
    const name = knownScript({ fileID: ids[0] ?? '', guid });
    const state = project.knowsEveryGuid && !name ? 'missing' : 'unknown';
    return assetPath ? { assetPath, count: ids.length } : { guid, name, state, count: ids.length };
  });
  return uses.sort((a, b) => ((a.assetPath ?? '~') < (b.assetPath ?? '~') ? -1 : 1));
}
