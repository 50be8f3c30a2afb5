import { extname } from 'node:path';
import { ambiguous, AssetError, notFound, refuse } from '../error.js';
import { prefabFileId, scriptFileId } from '../objects/classes.js';
import type { Graph, Library } from '../objects/graph.js';
import { importedObjects } from '../objects/imported.js';
import type { Entry } from '../project/listing.js';
import { inFile, openAsset } from '../project/project.js';
import { isBuiltIn, isGuid } from '../project/text.js';
import { referenceIn, valueOf, walk, type Reference } from '../yaml/nodes.js';
import { editableUsers } from './guid.js';
import { rewrite, type Plan } from './plan.js';

/** Turns the references to one asset or script, which may be gone, to another. */
export function planRepoint(library: Library, from: string, to: Entry, scope?: Entry): Plan {
  const { project } = library;
  const old = isGuid(from) ? from.toLowerCase() : project.guidOf(project.locate(from));
  if (isBuiltIn(old)) refuse("That GUID stands for many of Unity's own assets. Use set.");
  const guid = project.guidOf(to);
  const isInScope = (path: string): boolean => !scope?.path || `${path}/`.startsWith(`${scope.path}/`);
  const users = editableUsers(project, old, isInScope).filter(
    ({ entry }) => entry.path !== `${project.byGuid(old)?.path}.meta`,
  );
  const counterpartOf = counterparts(library, old, to);
  const classesInDll = new Set<string>();
  let references = 0;
  const left = users.filter(({ kind }) => kind === 'text').map(({ entry }) => entry.path);

  const serialized = users.filter(({ kind }) => kind !== 'text');
  const files = serialized.map(({ entry }) =>
    rewrite(entry, (splices) => {
      for (const document of openAsset(entry, splices.text).documents) {
        if (!document.toString().toLowerCase().includes(old)) continue;
        walk(
          inFile(entry.path, () => document.parse()),
          (node, path) => {
            const reference = referenceIn(node);
            if (node.kind === 'scalar' && node.value === old) left.push(entry.path);
            if (node.kind !== 'map' || reference?.guid?.toLowerCase() !== old) return;
            const fileID = counterpartOf(reference, path);
            if (!fileID) {
              const cause = `${path} in ${entry.path} is ${reference.fileID}, and ${to.path} has no such object.`;
              const next = 'Give an asset of the same kind, or use set on each reference.';
              throw new AssetError('would_break', `${cause} ${next}`);
            }
            if (path === 'm_Script') classesInDll.add(reference.fileID);
            const values: Record<string, string> = { fileID, guid };
            for (const member of node.members) splices.set(node, member, values[member.key] ?? valueOf(member.node));
            references++;
          },
        );
      }
    }),
  );
  if (classesInDll.size > 1 && /\.cs$/i.test(to.path))
    ambiguous(`'${from}' is a DLL, and several of its classes are in use. Set each m_Script.`);
  if (references === 0) notFound(`No serialized reference to '${from}' was found.`);
  return { files, result: { references, ...(left.length > 0 && { leftAsText: [...new Set(left)].slice(0, 20) }) } };
}

/** The object of the new asset that takes the place of one in the old, where that is certain. */
function counterparts(
  library: Library,
  old: string,
  to: Entry,
): (reference: Reference, path: string) => string | undefined {
  const from = library.project.byGuid(old);
  const [before, after] = [library.byGuid(old), library.byGuid(library.project.guidOf(to))];
  const [oldImports, imports] = [from && !before ? importedObjects(from) : [], after ? [] : importedObjects(to)];
  const extension = extname(to.path).toLowerCase();
  const isSameKind = !from || extname(from.path).toLowerCase() === extension;
  return ({ fileID }, path) => {
    if (path === 'm_Script' && extension === '.cs') return scriptFileId;
    if (fileID === prefabFileId) return isSameKind && extension === '.prefab' ? fileID : undefined;
    if (!after) {
      // The sprites of two sheets share ids only by chance, so they go by name.
      const was = oldImports.find(({ id }) => id === fileID);
      const namesake = was && imports.find(({ name, type }) => name === was.name && type === was.type);
      const isClassInDll = extension === '.dll' && path === 'm_Script' && fileID !== scriptFileId;
      return namesake?.id ?? (isClassInDll || imports.some(({ id }) => id === fileID) ? fileID : undefined);
    }
    if (after.get(fileID) && isSameKind) return fileID;
    // An instance's overrides and stripped objects are tied to the ids of its source.
    return /\.target$|SourceObject$|^m_PrefabParentObject$|\.m_Removed/.test(path)
      ? undefined
      : rootCounterpart(fileID, before, after);
  };
}

function rootCounterpart(id: string, before: Graph | undefined, after: Graph): string | undefined {
  const partsOf = (graph?: Graph): { id: string; kind: string }[] =>
    (graph?.tree.roots() ?? [])
      .flatMap((root) => [root.object, ...(graph?.tree.components(root) ?? [])])
      .map((part) => ({ id: part.id, kind: JSON.stringify([part.classId, part.get('m_Script')]) }));
  const kind = partsOf(before).find((part) => part.id === id)?.kind;
  const matches = partsOf(after).filter((part) => part.kind === kind);
  return matches.length === 1 ? matches[0]?.id : undefined;
}
