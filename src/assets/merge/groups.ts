import { addTo } from '../../common/groups.js';
import type { Node } from '../yaml/nodes.js';
import { isSame, type Piece } from './pieces.js';
import { allOf, otherSide, sides, type Side, type Versions } from './versions.js';

/** Members that belong together, and so are one decision. */
export interface Group {
  name: string;
  keys: string[];
  /**
   * whole: any change on both sides is a conflict. loose: only a conflict in a member is.
   * rows: lists that run side by side, as a dictionary's keys and values do.
   */
  mode: 'whole' | 'loose' | 'rows';
}

interface Rule {
  name: string;
  mode: Group['mode'];
  /** The rule holds where one of these is present, or with `differs`, where the sides disagree on one. */
  sign: RegExp;
  differs?: true;
  fields: RegExp;
}

const rule = (name: string, mode: Group['mode'], sign: string, others: string, differs?: true): Rule => ({
  name,
  mode,
  differs,
  sign: new RegExp(`^(${sign})$`),
  fields: new RegExp(`^(${sign}|${others})$`),
});

const placement =
  'm_Local(Position|Rotation|Scale|EulerAnglesHint)|m_AnchoredPosition|m_SizeDelta|m_Anchor(Min|Max)|m_Pivot';

const rules = [
  rule('cells', 'whole', 'm_Tiles|m_Tile\\w+Array', 'm_AnimatedTiles|m_Origin|m_Size'),
  rule('outline', 'whole', 'm_ColliderPaths', 'm_CompositePaths'),
  rule(
    'glyphs',
    'whole',
    'm_GlyphTable|m_glyphInfoList',
    'm_CharacterTable|m_(Used|Free)GlyphRects|m_Atlas\\w+|m_FontFeatureTable|m_FaceInfo',
  ),
  rule('pixels', 'whole', 'image data', '_typelessdata|m_(Width|Height|CompleteImageSize|MipCount|TextureFormat)'),
  rule(
    'mesh',
    'whole',
    'm_VertexData',
    'm_(SubMeshes|Shapes|IndexBuffer|IndexFormat|CompressedMesh|BindPose|LocalAABB)',
  ),
  rule('mesh', 'whole', 'm_Faces|m_SharedVertices', 'm_(SharedTextures|Positions|Textures\\d|Tangents|Colors)'),
  rule('gradient', 'whole', 'ctime\\d', 'key\\d|atime\\d|m_Num(Color|Alpha)Keys'),
  rule('listener', 'whole', 'm_MethodName', 'm_Target|m_TargetAssemblyTypeName|m_Mode|m_Arguments'),
  rule('curves', 'loose', 'm_ClipBindingConstant', 'm_\\w+Curves'),
  rule('skin', 'loose', 'm_Bones', 'm_Mesh|m_RootBone|m_BlendShapeWeights|m_AABB'),
  rule('parent', 'loose', 'm_Father', placement, true),
  rule('anchors', 'loose', 'm_Anchor(Min|Max)|m_Pivot', 'm_AnchoredPosition|m_SizeDelta', true),
  rule('m_LocalRotation', 'loose', 'm_LocalRotation', 'm_LocalEulerAnglesHint'),
  rule('m_fontColor', 'loose', 'm_fontColor', 'm_fontColor32'),
  rule('m_fontSize', 'loose', 'm_fontSize', 'm_fontSizeBase'),
  rule('m_fontAsset', 'loose', 'm_fontAsset', 'm_sharedMaterial'),
  rule('m_SortingLayerID', 'loose', 'm_SortingLayerID', 'm_SortingLayer'),
];

export type Members = Versions<Map<string, Piece>>;

/** The top-level field that a map's key, or an override's `target:path`, is about. */
export const fieldOfKey = (key: string): string => /^(?:-?\d+:)?([^.]*)/.exec(key)?.[1] ?? key;

/** Wider groups come first. A member goes with the first one that needs a decision. */
export function groupsOfFields(members: Members, keys: string[]): Group[] {
  return [...byRule(members, keys, ''), ...parallelLists(members, keys)];
}

/** An instance overrides the parts of a vector or a list one by one, for each part of its prefab. */
export function groupsOfOverrides(members: Members, keys: string[]): Group[] {
  const byTarget = new Map<string, string[]>();
  for (const key of keys) addTo(byTarget, key.slice(0, key.indexOf(':') + 1), key);
  return [...byTarget].flatMap(([target, own]) => [
    ...byRule(members, own, target),
    ...resizedTogether(members, own),
    ...byValue(members, own, target),
  ]);
}

/** The vectors and lists among the overrides whose keys begin with `prefix`. */
function byValue(members: Members, keys: string[], prefix: string): Group[] {
  const values = new Map<string, string[]>();
  for (const key of keys)
    addTo(values, prefix + key.slice(prefix.length).replace(/\.Array\..*|\.[xyzwrgba]$/, ''), key);
  return [...values].flatMap(([name, parts]): Group[] =>
    parts.some((key) => key.startsWith(`${name}.Array.`))
      ? ofList(members, name, parts)
      : [{ name, keys: parts, mode: 'whole' }],
  );
}

function byRule(members: Members, keys: string[], prefix: string): Group[] {
  return rules.flatMap(({ name, mode, sign, differs, fields }) => {
    const isSign = (key: string): boolean =>
      sign.test(fieldOfKey(key)) && !(differs && isSame(members.ours.get(key), members.theirs.get(key)));
    return keys.some(isSign)
      ? { name: prefix + name, mode, keys: keys.filter((key) => fields.test(fieldOfKey(key))) }
      : [];
  });
}

/** Lists that are equally long in every version. */
function parallelLists(members: Members, keys: string[]): Group[] {
  const byLengths = new Map<string, string[]>();
  for (const key of keys.filter((each) => !/^m_(Children|Component|Modifications|Removed|Added)/.test(each)))
    for (const lengths of lengthsOf(members, key)) addTo(byLengths, lengths.join(), key);
  const isChanged = (key: string): boolean =>
    sides.some((side) => !isSame(members.base.get(key), members[side].get(key)));
  return [...byLengths.values()]
    .filter((lists) => lists.length > 1 && lists.some(isChanged))
    .map((lists) => {
      const hasRows = lists.some((key) => members.base.get(key)?.node().kind === 'list');
      return { name: lists[0] ?? '', keys: lists, mode: hasRows ? 'rows' : 'loose' };
    });
}

/** A field's length in each version, for each way to read it as a list. A list of whole numbers is a run of hex digits. */
function lengthsOf(members: Members, key: string): number[][] {
  const [base, ...ofSides] = allOf(members).map((each) => each.get(key)?.node());
  return [8, 2, 4, 16].flatMap((digits) => {
    const lengthOf = (node: Node | undefined): number => {
      if (node?.kind === 'list') return digits === 8 ? node.members.length : NaN;
      return node?.kind === 'scalar' && /^[\da-f]*$/.test(node.value) ? node.value.length / digits : NaN;
    };
    const lengths = [base ? lengthOf(base) : 0, ...ofSides.map(lengthOf)];
    // Many a plain number would pass for a few bytes, but its length seldom changes along with a list's.
    const isLikely = digits === 8 || (base && new Set(lengths).size > 1 && Math.max(...lengths) > 1);
    return isLikely && lengths.every(Number.isInteger) && lengths.some(Boolean) ? [lengths] : [];
  });
}

/** Overridden lists whose sizes change in step are a dictionary's keys and values, or the like. */
function resizedTogether(members: Members, keys: string[]): Group[] {
  const bySizes = new Map<string, string[]>();
  for (const key of keys.filter((each) => each.endsWith('.Array.size'))) {
    const sizes = allOf(members).map((each) => sizeOf(each.get(key)));
    if (new Set(sizes).size > 1) addTo(bySizes, sizes.join(), key.slice(0, -'.Array.size'.length));
  }
  const byList = new Map<string, string[]>();
  for (const key of keys) for (const { index } of key.matchAll(/\.Array\./g)) addTo(byList, key.slice(0, index), key);
  return [...bySizes.values()]
    .filter((lists) => lists.length > 1)
    .map((lists) => ({
      name: lists[0] ?? '',
      keys: [...new Set(lists.flatMap((list) => byList.get(list) ?? []))],
      mode: 'whole',
    }));
}

/** Items can be taken from either side as long as none has changed its place. */
function ofList(members: Members, name: string, keys: string[]): Group[] {
  const sizeKey = `${name}.Array.size`;
  const indexOf = (key: string): number => Number(/^\.Array\.data\[(\d+)\]/.exec(key.slice(name.length))?.[1] ?? -1);
  const isOwnChange = (side: Side, key: string): boolean =>
    !isSame(members.base.get(key), members[side].get(key)) && !isSame(members.ours.get(key), members.theirs.get(key));
  const touched = (side: Side): number[] => [
    ...new Set(keys.filter((key) => key !== sizeKey && isOwnChange(side, key)).map(indexOf)),
  ];
  const isResizedAtEnd = (side: Side): boolean => {
    const kept = Math.min(sizeOf(members[side].get(sizeKey)) ?? 0, sizeOf(members.base.get(sizeKey)) ?? 0);
    const other = otherSide(side);
    return (
      !isOwnChange(other, sizeKey) &&
      touched(side).every((index) => index >= kept) &&
      touched(other).every((index) => index < kept)
    );
  };
  const isBothResized = !isSame(members.base.get(sizeKey), members.ours.get(sizeKey)) && !isOwnChange('ours', sizeKey);
  if (isBothResized || sides.some((side) => isOwnChange(side, sizeKey) && !isResizedAtEnd(side)))
    return [{ name, keys, mode: 'whole' }];

  const byItem = new Map<number, string[]>();
  for (const key of keys) if (key !== sizeKey) addTo(byItem, indexOf(key), key);
  // A side that changed two items may have swapped them, and a listener's parts only mean something together.
  const isByField = !name.endsWith('m_Calls') && sides.every((side) => touched(side).length < 2);
  return [...byItem].flatMap(([index, own]): Group[] =>
    isByField
      ? byValue(members, own, `${name}.Array.data[${index}]`)
      : [{ name: `${name}[${index}]`, keys: own, mode: 'whole' }],
  );
}

function sizeOf(override: Piece | undefined): number | undefined {
  const digits = override && /\bvalue: (\d+)/.exec(override.text)?.[1];
  return digits ? Number(digits) : undefined;
}
