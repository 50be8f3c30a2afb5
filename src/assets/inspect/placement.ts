import { classIds } from '../objects/classes.js';
import { multiply, rotate, toEuler, type Quaternion, type Vector } from '../objects/rotations.js';
import type { Branch } from '../objects/tree.js';
import { textAt } from '../yaml/nodes.js';

/** Undefined where the file does not tell: inside a model, or in UI, which is laid out from anchors at run time. */
export function placementOf(branch: Branch): object | undefined {
  const read = ({ transform }: Branch, key: string, parts = 'xyz'): number[] => {
    const value = transform.classId === classIds.rectTransform ? undefined : transform.get(key);
    return [...parts].map((part) => parseFloat(textAt(value, part)));
  };
  const localPosition = read(branch, 'm_LocalPosition') as Vector;
  const localRotation = read(branch, 'm_LocalRotation', 'xyzw') as Quaternion;
  let [position, rotation] = [localPosition, localRotation];
  for (let { parent } = branch; parent; parent = parent.parent) {
    const [offset, scale] = [read(parent, 'm_LocalPosition'), read(parent, 'm_LocalScale')];
    const turn = read(parent, 'm_LocalRotation', 'xyzw') as Quaternion;
    const scaled = position.map((part, axis) => part * (scale[axis] ?? 1)) as Vector;
    position = rotate(turn, scaled).map((part, axis) => part + (offset[axis] ?? 0)) as Vector;
    rotation = multiply(turn, rotation);
  }
  if (![...position, ...rotation].every(Number.isFinite)) return undefined;
  const shown = (parts: number[]): object | undefined => {
    const [x, y, z] = parts.map((part) => Number(part.toFixed(5)) + 0);
    return parts.every(Number.isFinite) ? { x, y, z } : undefined;
  };
  return {
    position: shown(position),
    rotation: shown(toEuler(rotation)),
    scale: shown(read(branch, 'm_LocalScale')),
    ...(branch.parent && { localPosition: shown(localPosition), localRotation: shown(toEuler(localRotation)) }),
  };
}
