import { classIds } from '../objects/classes.js';
import type { Graph } from '../objects/graph.js';
import { typeOf } from '../objects/names.js';
import { fieldsOf, type AssetObject } from '../objects/object.js';
import { componentsOf } from '../objects/targets.js';
import { idIn, textAt, type Fields } from '../yaml/nodes.js';

export type Axis = 'x' | 'y';
export const axes: Axis[] = ['x', 'y'];

const maxLevels = 100;

/** What Unity adds to a rect's anchored position to get its local one. NaN where only the running game knows. */
export function anchorOffset(graph: Graph, rect: Fields, axis: Axis): number {
  const parent = graph.get(idIn(rect.m_Father));
  if (parent?.classId !== classIds.rectTransform) return 0;
  const [min, max, pivot] = partsOf(rect, axis);
  const share = min + (max - min) * pivot - partsOf(fieldsOf(parent), axis)[2];
  return share === 0 ? 0 : share * sizeOf(graph, parent, axis, 0);
}

/** The type of the component that places a rect when the game runs, if one does. */
export function driverOf(graph: Graph, rect: AssetObject): string | undefined {
  const parent = graph.get(idIn(rect.get('m_Father')));
  const isOn = (each: AssetObject): boolean => each.get('m_Enabled') !== '0';
  const isScreen = (each: AssetObject): boolean => each.type === 'Canvas' && each.get('m_RenderMode') !== '2';
  const own = componentsOf(graph, rect).filter(isOn);
  if (parent?.classId !== classIds.rectTransform) return own.some(isScreen) ? 'Canvas' : undefined;
  if (own.some((each) => each.get('m_IgnoreLayout') === '1')) return undefined;
  const above = componentsOf(graph, parent).filter(isOn);
  return above.map((each) => typeOf(graph, each)).find((type) => type.endsWith('LayoutGroup'));
}

function partsOf(rect: Fields, axis: Axis): [min: number, max: number, pivot: number] {
  const part = (key: string): number => parseFloat(textAt(rect, key, axis));
  return [part('m_AnchorMin'), part('m_AnchorMax'), part('m_Pivot')];
}

function sizeOf(graph: Graph, rect: AssetObject, axis: Axis, level: number): number {
  const isFitted = componentsOf(graph, rect).some((each) => typeOf(graph, each).endsWith('Fitter'));
  if (level > maxLevels || isFitted || driverOf(graph, rect)) return NaN;
  const fields = fieldsOf(rect);
  const [min, max] = partsOf(fields, axis);
  const parent = graph.get(idIn(fields.m_Father));
  const stretches = min !== max && parent?.classId === classIds.rectTransform;
  const share = stretches ? (max - min) * sizeOf(graph, parent, axis, level + 1) : 0;
  return share + parseFloat(textAt(fields, 'm_SizeDelta', axis));
}
