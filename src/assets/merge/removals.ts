import { addTo } from '../../common/groups.js';
import { isBookkeeping, scalarMeaning } from '../diff/noise.js';
import { instanceOf, sourceObjectOf } from '../objects/classes.js';
import type { Library } from '../objects/graph.js';
import { Instance, isRemovedPart } from '../objects/instance.js';
import type { Override } from '../objects/overrides.js';
import { documentOf, type Asset } from '../yaml/asset.js';
import { at, idIn, memberOf, valueOf } from '../yaml/nodes.js';
import { Splices } from '../yaml/splices.js';
import { idsNamedIn } from './links.js';
import { otherSide, type Side, type Texts, type Versions } from './versions.js';

/** A part of a prefab that one side removed from an instance, while the other overrode it or came to refer to it. */
export interface Removal {
  instanceId: string;
  /** Its id in the prefab. */
  partId: string;
  /** Whether an id in the prefab is the part's, or that of something inside it. */
  holds: (sourceId: string) => boolean;
  /** The objects that stand for it in the file, and the other side's changed objects that name them. */
  stubs: string[];
  users: string[];
}

export function findRemovals(assets: Versions<Asset>, texts: Texts, remover: Side, library: Library): Removal[] {
  const keeper = otherSide(remover);
  const removing = [...texts].filter(
    ([, text]) => text[remover] !== text.base && /\n {4}m_Removed\w+:\s+- /.test(text[remover] ?? ''),
  );
  if (removing.length === 0) return [];
  const [stubsByInstance, usersById] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [id, text] of texts) {
    const document = assets[keeper].find(id);
    if (document?.stripped) addTo(stubsByInstance, idIn(instanceOf(document)) ?? '', id);
    if (text[keeper] === text.base) continue;
    const earlier = new Set(idsNamedIn(text.base));
    for (const named of idsNamedIn(text[keeper])) if (!earlier.has(named)) addTo(usersById, named, id);
  }
  const sourceOf = (stub: string): string => {
    const document = assets[keeper].find(stub);
    return (document && idIn(sourceObjectOf(document))) ?? '';
  };

  return removing.flatMap(([instanceId]) => {
    const [base, kept, cut] = [assets.base, assets[keeper], assets[remover]].map((asset) => {
      const document = asset.find(instanceId);
      return document && new Instance(document, [], true);
    });
    if (!base || !kept || !cut) return [];
    const prefab = library.byGuid(base.prefab.guid ?? '');
    const edited = [...kept.overrides.keys()].filter((id) => hasNewOverride(base, kept, id));
    const parts = [...cut.removed].filter((id) => !base.removed.has(id) && !isRemovedPart(kept, id, prefab));
    return parts.flatMap((partId) => {
      const holds = (id: string): boolean => isRemovedPart({ removed: new Set([partId]) }, id, prefab);
      const stubs = stubsByInstance.get(instanceId)?.filter((stub) => holds(sourceOf(stub))) ?? [];
      const users = stubs.flatMap((stub) => usersById.get(stub) ?? []);
      return users.length > 0 || edited.some(holds) ? { instanceId, partId, holds, stubs, users } : [];
    });
  });
}

function hasNewOverride(before: Instance, after: Instance, sourceId: string): boolean {
  const meaningOf = ({ path, text, reference }: Override): string =>
    `${path} ${scalarMeaning(text, { name: '' })} ${idIn(reference)}`;
  const old = new Set(before.overrides.get(sourceId)?.map(meaningOf));
  const isChosen = ({ field }: Override): boolean => field !== 'm_RootOrder' && !isBookkeeping(field);
  return after.overrides.get(sourceId)?.some((each) => isChosen(each) && !old.has(meaningOf(each))) ?? false;
}

/** An instance's text, in which the part is no longer listed as removed. */
export function withPart(text: string, { partId }: Removal): string {
  const [splices, changes] = [new Splices(text), documentOf(text).node('m_Modification')];
  for (const list of ['m_RemovedComponents', 'm_RemovedGameObjects'])
    splices.remove(memberOf(changes, list), ({ node }) => idIn(valueOf(node)) === partId);
  return splices.parts().join('');
}

export function withoutOverrides(text: string, { holds }: Removal): string {
  const [splices, changes] = [new Splices(text), documentOf(text).node('m_Modification')];
  splices.remove(memberOf(changes, 'm_Modifications'), ({ node }) => holds(idIn(at(valueOf(node), 'target')) ?? ''));
  return splices.parts().join('');
}
