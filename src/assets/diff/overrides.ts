import type { Change, PropertyChange } from '../../changes/change.js';
import { isNumber } from '../inspect/values.js';
import type { Graph } from '../objects/graph.js';
import type { Instance } from '../objects/instance.js';
import { nameReference } from '../objects/names.js';
import type { Override } from '../objects/overrides.js';
import { structural } from '../objects/properties.js';
import { asReference, idIn } from '../yaml/nodes.js';
import { identityOfReference } from './identity.js';
import type { Pair } from './narrow.js';
import { isBookkeeping, scalarMeaning } from './noise.js';
import { withoutOwnFile } from './shown.js';

export interface InstanceIn {
  graph: Graph;
  instance: Instance;
}

export type OverrideChange = Pair<Override | undefined>;

/** The overrides of one part of an instance that were added, changed or removed. */
export function changedOverrides(sides: Pair<InstanceIn>, sourceId: string): OverrideChange[] {
  const [before, after] = sides.map(
    ({ instance }) => new Map(instance.overrides.get(sourceId)?.map((each) => [each.path, each])),
  );
  const meaning = ({ graph }: InstanceIn, override?: Override): string | undefined =>
    override && `${identityOfReference(graph, asReference(override.reference) ?? { fileID: '0' })} ${override.text}`;
  return [...new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])])]
    .map((path): OverrideChange => [before?.get(path), after?.get(path)])
    .filter(([old, current]) => meaning(sides[0], old) !== meaning(sides[1], current));
}

/** Where the source cannot be read, as with a model, an override is all that is known of a value. */
export function bareOverrides(sides: Pair<InstanceIn>, changes: OverrideChange[]): PropertyChange[] {
  const shown = ({ graph }: InstanceIn, override?: Override): unknown => {
    const reference = idIn(override?.reference) ? asReference(override?.reference) : undefined;
    if (!override) return { $cut: 'as in its prefab' };
    return reference
      ? withoutOwnFile(nameReference(graph, reference), graph.entry.path)
      : isNumber(override.text)
        ? Number(override.text)
        : override.text || null;
  };
  const float = (override?: Override): string | undefined =>
    override && !idIn(override.reference) ? scalarMeaning(override.text, { name: '' }) : undefined;
  return changes.flatMap(([old, current]): NonNullable<Change['properties']> => {
    const { field = '', path = '' } = current ?? old ?? {};
    const isRespelled = float(old) !== undefined && float(old) === float(current);
    if (isBookkeeping(field) || structural.has(field) || isRespelled) return [];
    return [
      {
        name: path,
        before: shown(sides[0], old),
        after: shown(sides[1], current),
        override: current ? 'set' : 'removed',
      },
    ];
  });
}
