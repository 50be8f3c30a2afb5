import { classIds } from '../objects/classes.js';
import type { Graph } from '../objects/graph.js';
import type { AssetObject } from '../objects/object.js';
import { at, textAt, withValue, type Fields } from '../yaml/nodes.js';
import { asFloat } from '../yaml/scalars.js';
import { anchorOffset, axes } from './rects.js';
import { twinsOf } from './twins.js';

/** The leftovers that are out of sight unless they are part of a larger value, and which then show the live one. */
export function mirroredTwins(graph: Graph, object: AssetObject, fields: Fields): ReturnType<typeof twinsOf> {
  return twinsOf(graph, object, fields).filter(({ leftover }) => leftover[0] === 'TextureImporter');
}

/** An object's fields with the values that Unity derives from other ones as it loads the file. */
export function liveView(graph: Graph, object: AssetObject, stored: Fields): Fields {
  let view = stored;
  for (const { leftover, live } of mirroredTwins(graph, object, stored))
    view = withValue(view, leftover, textAt(stored, ...live.keys));
  if (object.classId !== classIds.rectTransform) return view;
  for (const axis of axes) {
    if (at(stored, 'm_AnchoredPosition', axis) === undefined || !stored.m_LocalPosition) continue;
    const local = Number(textAt(stored, 'm_AnchoredPosition', axis)) + anchorOffset(graph, stored, axis);
    view = withValue(view, ['m_LocalPosition', axis], Number.isNaN(local) ? 'unknown' : String(asFloat(local)));
  }
  return view;
}
