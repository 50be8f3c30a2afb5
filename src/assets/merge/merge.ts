import type { Change } from '../../changes/change.js';
import { addTo } from '../../common/groups.js';
import { compareDocuments, type FileSide } from '../diff/file.js';
import { changedIds } from '../diff/narrow.js';
import { AssetError } from '../error.js';
import { classIds } from '../objects/classes.js';
import { Declarations } from '../objects/declarations.js';
import { Defaults } from '../objects/defaults.js';
import { Graph } from '../objects/graph.js';
import { StoredObject } from '../objects/object.js';
import { Asset, documentOf, parseAsset, type AssetDocument } from '../yaml/asset.js';
import type { Value } from '../yaml/nodes.js';
import { newlineOf } from '../yaml/splices.js';
import { findDeletions, settleDeletions, withRemovals, type Deletion } from './deletions.js';
import { FieldMerger } from './fields.js';
import { withMarkers } from './markers.js';
import { interleave } from './order.js';
import { pieceOfDocument } from './pieces.js';
import { findRemovals } from './removals.js';
import { Siblings } from './siblings.js';
import { eachVersion, sides, winnerOf, type Decide, type Side, type Texts, type Versions } from './versions.js';

/** The id of the decision between two files that have nothing in common. */
export const wholeFile = 'file';

export interface Merged {
  /** With git's markers around each conflict. */
  text: string;
  /** The ids of the decisions that are open: an object's fileID and the way to the field, such as `1234/m_Name`. */
  conflicts: string[];
}

/** Three versions of a file, which are merged by object and field. */
export class Merge {
  readonly assets: Versions<Asset>;
  readonly texts: Texts = new Map();
  readonly deletions: Deletion[];
  /** A font's glyphs are drawn in its atlas, which is another object. */
  private readonly fontId?: string;

  constructor(
    private readonly versions: Versions<string>,
    readonly file: FileSide,
  ) {
    this.assets = eachVersion(versions, indexed);
    const { base, ours, theirs } = this.assets;
    for (const id of [...changedIds([base, ours]), ...changedIds([base, theirs])])
      this.texts.set(
        id,
        eachVersion(this.assets, (asset) => asset.find(id)?.toString()),
      );
    const isEdited = (side: Side, ids: string[]): boolean =>
      compareDocuments([file, file], [base, this.assets[side]], new Set(ids)).some(isOwnWork);
    this.deletions = sides.flatMap((side) =>
      withRemovals(
        findDeletions(this.assets, this.texts, side, isEdited),
        findRemovals(this.assets, this.texts, side, file.library),
        side,
      ),
    );
    this.fontId = [...this.texts].find(([, text]) => text.ours?.includes('\n  m_GlyphTable:'))?.[0];
  }

  /** `take` may settle a conflict by its id. */
  run(take: (id: string) => Side | undefined = () => undefined): Merged {
    if (areUnrelated(this.assets)) return this.asWholeFile(take(wholeFile));
    const open = new Set<string>();
    const leaning = (side: Side): Map<string, string> =>
      this.objects((id) => {
        const taken = take(id);
        if (!taken) open.add(id);
        return taken ?? side;
      });
    const merged = leaning('ours');
    if (open.size > 0) {
      const theirs = leaning('theirs');
      const byObject = new Map<string, string[]>();
      for (const id of open) addTo(byObject, id.split('/')[0] ?? '', id);
      for (const id of new Set([...merged.keys(), ...theirs.keys()])) {
        const unchanged = this.assets.ours.find(id)?.toString() ?? '';
        merged.set(
          id,
          withMarkers(merged.get(id) ?? unchanged, theirs.get(id) ?? unchanged, byObject.get(id)?.length === 1),
        );
      }
    }
    return { text: this.assembled(merged), conflicts: [...open] };
  }

  /** One object's merged text. */
  object(id: string, text: Versions<string | undefined>, decide: Decide, onRenumbered = (): void => undefined): string {
    const winner = winnerOf(text);
    if (winner) return text[winner] ?? '';
    const forFont: Decide = (each) => decide(this.fontId && each.endsWith('/pixels') ? `${this.fontId}/glyphs` : each);
    const merger = new FieldMerger(forFont, {
      isNew: text.base === undefined,
      initialOf: (key) => this.initialOf(text.ours, key),
      onRenumbered,
    });
    return merger.merge(
      eachVersion(text, (each) => (each === undefined ? undefined : pieceOfDocument(each))),
      id,
    );
  }

  private asWholeFile(side: Side | undefined): Merged {
    if (side) return { text: this.versions[side], conflicts: [] };
    const { ours, theirs } = eachVersion(this.assets, String);
    return { text: this.savedLikeOurs(withMarkers(ours, theirs, true)), conflicts: [wholeFile] };
  }

  private objects(decide: Decide): Map<string, string> {
    const [merged, renumbered] = [new Map<string, string>(), new Set<string>()];
    for (const [id, text] of settleDeletions(this.assets, this.texts, this.deletions, decide))
      merged.set(
        id,
        this.object(id, text, decide, () => renumbered.add(id)),
      );
    const siblings = new Siblings(this.assets, merged);
    siblings.relink();
    siblings.renumber(renumbered, decide);
    return merged;
  }

  private initialOf(text: string | undefined, key: string): Value | undefined {
    if (!text?.includes('\n  m_Script:')) return undefined;
    const document = documentOf(text);
    const graph = new Graph(this.file.entry, new Asset('', [document], [text]), this.file.library);
    const declarations = new Declarations(graph, new StoredObject(document));
    const [slot, defaults] = [declarations.member(declarations.root, key), new Defaults(declarations)];
    const hasConstructor = declarations.root.held?.declared.some((level) => level.hasConstructor);
    const initial = slot.owner && !hasConstructor ? defaults.ofField(slot, key) : undefined;
    return defaults.guessed.size === 0 ? initial : undefined;
  }

  private assembled(merged: Map<string, string>): string {
    const [ours, theirs] = sides.map((side) => this.assets[side].documents.map(({ fileId }) => fileId)) as [
      string[],
      string[],
    ];
    const byId = (a: string, b: string): number => Number(BigInt(a) - BigInt(b));
    const isSorted = (ids: string[]): boolean =>
      ids.every((id, index) => index === 0 || byId(ids[index - 1] ?? id, id) < 0);
    const order = interleave(ours, theirs);
    // Unity sorts scenes by fileID, and would otherwise move the objects at the next save.
    if (isSorted(ours) && isSorted(theirs)) order.sort(byId);
    const objects = order.map((id) => merged.get(id) ?? this.assets.ours.find(id)?.toString());
    return this.savedLikeOurs([this.assets.ours.preamble, ...objects].join(''));
  }

  private savedLikeOurs(text: string): string {
    const mark = this.versions.ours.startsWith('\ufeff') ? '\ufeff' : '';
    return mark + (newlineOf(this.versions.ours) === '\n' ? text : text.replaceAll('\n', '\r\n'));
  }
}

/** Two people each made a scene or a prefab, and gave it the same name. */
function areUnrelated({ base, ours, theirs }: Versions<Asset>): boolean {
  if (base.documents.length > 0) return false;
  const objectsOf = ({ documents }: Asset): AssetDocument[] =>
    documents.filter(({ classId, type }) => classId === classIds.gameObject || type === 'PrefabInstance');
  const own = objectsOf(ours);
  return own.length > 0 && objectsOf(theirs).length > 0 && !own.some(({ fileId }) => theirs.find(fileId));
}

function indexed(version: string): Asset {
  if (version === '') return new Asset('', [], ['']);
  const text = version.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  const asset = parseAsset(text.endsWith('\n') ? text : `${text}\n`);
  const twin = asset.documents.find((document) => asset.find(document.fileId) !== document);
  if (twin)
    throw new AssetError(
      'invalid_asset',
      `One version has two objects with the fileID ${twin.fileId}. Merge it by hand.`,
    );
  return asset;
}

/** Only a script can take a field away, so one that an object has lost is nobody's work on that object. */
function isOwnWork({ properties }: Change): boolean {
  return properties?.some(({ name, after }) => after !== undefined || name.endsWith(']')) ?? true;
}
