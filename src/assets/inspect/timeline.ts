import type { Graph } from '../objects/graph.js';
import { typeOf } from '../objects/names.js';
import type { AssetObject } from '../objects/object.js';
import { at, idIn, idsIn, listAt, textAt, type Value } from '../yaml/nodes.js';
import { assetText, inBrackets, indented } from './controller.js';

/** Known by its fields, since the package's scripts may not be on this disk. */
export function isTimeline(object: AssetObject): boolean {
  return ['m_Tracks', 'm_FixedDuration'].every((key) => object.document?.node(key));
}

const seconds = (value: number): string => String(Number(value.toFixed(3)));

/** The tracks in their groups, with their clips and markers, in seconds. */
export function outlineTimeline(graph: Graph, timeline: AssetObject): string[] {
  const seen = new Set<string>();
  const track = (id: string): string[] => {
    const object = seen.has(id) ? undefined : graph.get(id);
    seen.add(id);
    if (!object) return [];
    const recorded = object.get('m_InfiniteClip');
    const markers = idsIn(at(object.get('m_Markers'), 'm_Objects')).flatMap((each) => graph.get(each) ?? []);
    return [
      `${typeOf(graph, object)} ${textAt(object.get('m_Name'))}${inBrackets([object.get('m_Muted') === '1' && 'muted'])}`,
      ...indented([
        ...(idIn(recorded) ? [`recorded: ${textAt(graph.get(idIn(recorded))?.get('m_Name'))}`] : []),
        ...listAt(object.get('m_Clips')).map((clip) => clipText(graph, clip)),
        ...markers.map((marker) => markerText(graph, marker)),
        ...idsIn(object.get('m_Children')).flatMap(track),
      ]),
    ];
  };
  return [idIn(timeline.get('m_MarkerTrack')) ?? [], idsIn(timeline.get('m_Tracks'))].flat().flatMap(track);
}

function clipText(graph: Graph, clip: Value): string {
  const [start, duration] = [Number(textAt(clip, 'm_Start')), Number(textAt(clip, 'm_Duration'))];
  const played = graph.get(idIn(at(clip, 'm_Asset')))?.get('m_Clip');
  return `${seconds(start)} to ${seconds(start + duration)}: ${textAt(clip, 'm_DisplayName')}${inBrackets([played && assetText(graph, played)])}`;
}

function markerText(graph: Graph, marker: AssetObject): string {
  const signal = marker.get('m_Asset');
  return `at ${seconds(Number(textAt(marker.get('m_Time'))))}: ${typeOf(graph, marker)}${inBrackets([signal && assetText(graph, signal)])}`;
}
