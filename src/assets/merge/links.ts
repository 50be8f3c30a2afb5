import { classIds, instanceOf, isTransform } from '../objects/classes.js';
import { documentOf, type AssetDocument } from '../yaml/asset.js';
import { at, idIn, idsIn, membersOf, referenceIn, valueOf, type Node } from '../yaml/nodes.js';
import { Splices } from '../yaml/splices.js';
import { identifierOf } from './pieces.js';

export type Find = (id: string | undefined) => AssetDocument | undefined;

export function idsNamedIn(text: string | undefined): string[] {
  return text?.match(/(?<=\{fileID: )-?[1-9]\d*(?=\})/g) ?? [];
}

/** The transform above a transform or an instance, or '0' for a root. Undefined for other objects. */
export function parentOf(document: AssetDocument | undefined): string | undefined {
  if (!document || document.stripped) return undefined;
  if (isTransform(document)) return idIn(document.get('m_Father')) ?? '0';
  if (document.type !== 'PrefabInstance') return undefined;
  return /^ {4}m_TransformParent: \{fileID: (-?\d+)\}/m.exec(document.toString())?.[1];
}

/** What an object is a part of, and is deleted with. */
export function holderOf(document: AssetDocument, find: Find): string | undefined {
  if (document.stripped) return idIn(instanceOf(document));
  if (document.classId === classIds.gameObject) return parentOf(find(idsIn(document.get('m_Component'))[0]));
  if (document.classId === classIds.prefabInstance)
    return idIn(at(document.get('m_Modification'), 'm_TransformParent'));
  return idIn(document.get('m_GameObject'));
}

/** An object's text as Unity saves it once these are gone: out of its lists of parts, and null elsewhere. */
export function withoutLinks(text: string, gone: Set<string>, { listsOnly = false } = {}): string {
  if (!idsNamedIn(text).some((id) => gone.has(id))) return text;
  const splices = new Splices(text);
  const visit = (node: Node): void => {
    const reference = referenceIn(node);
    if (reference && !reference.guid && gone.has(reference.fileID) && !listsOnly) splices.replace(node, '{fileID: 0}');
    for (const member of reference ? [] : membersOf(node)) {
      const identify = member.node.kind === 'list' && !member.node.isFlow ? identifierOf(member.key) : undefined;
      const isGone = (item: { node: Node }): boolean => gone.has(identify?.(valueOf(item.node), '') ?? '');
      if (!identify) visit(member.node);
      else {
        splices.remove(member, isGone);
        for (const item of membersOf(member.node)) if (!isGone(item)) visit(item.node);
      }
    }
  };
  visit(documentOf(text).parse());
  return splices.parts().join('');
}
