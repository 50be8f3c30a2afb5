import { differingParts } from '../../changes/values.js';
import type { ObjectValues } from '../inspect/values.js';
import type { Slot } from '../objects/declarations.js';
import { toEuler, type Quaternion } from '../objects/rotations.js';
import { isFields, textAt, type Value } from '../yaml/nodes.js';
import type { Pair } from './narrow.js';

const mostBytes = 600;

/** An old and a new value, as `inspect` would print them. */
export function shownPair(
  sides: Pair<ObjectValues>,
  [before, after]: Pair<Value | undefined>,
  slot: Slot,
): Pair<unknown> {
  return differingParts(before, after) ?? [shown(sides[0], before, slot), shown(sides[1], after, slot)];
}

function shown(values: ObjectValues, value: Value | undefined, slot: Slot): unknown {
  if (value === undefined) return undefined;
  if (slot.name === 'm_LocalRotation' && isFields(value)) {
    const parts = ['x', 'y', 'z', 'w'].map((key) => textAt(value, key));
    const [x, y, z] = toEuler(parts.map(Number) as Quaternion);
    if (!parts.includes('')) return { x, y, z };
  }
  const constants = typeof value === 'string' ? values.declarations.classOf(slot)?.declared[0]?.constants : undefined;
  const [member] = [...(constants ?? [])].find(([, number]) => String(number) === value) ?? [];
  return member ?? withoutOwnFile(values.show(value, slot, mostBytes), values.graph.entry.path);
}

/** A reference inside the file needs no word of the file. */
export function withoutOwnFile(shownValue: unknown, file: string): unknown {
  const text = JSON.stringify(shownValue, (key, member: unknown) =>
    key === 'assetPath' && member === file ? undefined : member,
  );
  return JSON.parse(text);
}
