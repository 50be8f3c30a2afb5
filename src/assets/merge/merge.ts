import { AssetError } from '../error.js';
import { parseAsset, type Asset } from '../yaml/asset.js';
import { newlineOf } from '../yaml/splices.js';
import { interleave, mergeOrder } from './order.js';
import { pieceOf, type Piece } from './pieces.js';

export type Side = 'ours' | 'theirs';
export type Versions<T> = Record<'base' | Side, T>;

export interface Conflict extends Versions<string | null> {
  /** The object's fileID and the way to the field, such as `1234/m_Name`. */
  id: string;
}

export interface Merged {
  /** With git's markers around each conflict. */
  text: string;
  conflicts: Conflict[];
}

const sides = ['base', 'ours', 'theirs'] as const;

export function eachVersion<T, U>({ base, ours, theirs }: Versions<T>, change: (version: T) => U): Versions<U> {
  return { base: change(base), ours: change(ours), theirs: change(theirs) };
}

/** Merges three versions of a file by object and field. `decide` may settle a conflict by its id. */
export function mergeAssets(
  versions: Versions<string>,
  decide: (id: string) => Side | undefined = () => undefined,
): Merged {
  const assets = eachVersion(versions, (text) =>
    parseAsset(
      text
        .replace(/^\ufeff/, '')
        .replaceAll('\r\n', '\n')
        .replace(/(?<=[^\n])$/, '\n'),
    ),
  );
  const objects = eachVersion(assets, objectsOf);
  const merger = new Merger(decide);
  const ids = eachVersion(objects, (pieces) => [...pieces.keys()]);
  const order = interleave(ids.ours, ids.theirs);
  const byId = (a: string, b: string): number => Number(BigInt(a) - BigInt(b));
  // Unity sorts scenes by fileID, and would otherwise move the objects at the next save.
  const isSorted = (list: string[]): boolean =>
    list.every((id, index) => index === 0 || byId(list[index - 1] ?? id, id) < 0);
  if (isSorted(ids.ours) && isSorted(ids.theirs)) order.sort(byId);

  const body = order
    .map((id) =>
      merger.merge(
        eachVersion(objects, (pieces) => pieces.get(id)),
        id,
      ),
    )
    .join('');
  const mark = versions.ours.startsWith('\ufeff') ? '\ufeff' : '';
  const text = (mark + assets.ours.preamble + body).replaceAll('\n', newlineOf(versions.ours));
  return { text, conflicts: merger.conflicts };
}

function objectsOf(asset: Asset): Map<string, Piece> {
  const text = asset.toString();
  const pieces = new Map<string, Piece>();
  for (const document of text === '' ? [] : asset.documents) {
    if (pieces.has(document.fileId))
      throw new AssetError(
        'invalid_asset',
        `One version has two objects with the fileID ${document.fileId}. Merge it by hand.`,
      );
    pieces.set(
      document.fileId,
      pieceOf(text, document.start, document.end, () => document.parse()),
    );
  }
  return pieces;
}

function isSame(a?: Piece, b?: Piece): boolean {
  return a && b ? a.text === b.text || a.meaning() === b.meaning() : a === b;
}

class Merger {
  readonly conflicts: Conflict[] = [];

  constructor(private readonly decide: (id: string) => Side | undefined) {}

  merge(pieces: Versions<Piece | undefined>, id: string): string {
    const { base, ours, theirs } = pieces;
    if (isSame(base, theirs) || isSame(ours, theirs)) return ours?.text ?? '';
    if (isSame(base, ours)) return theirs?.text ?? '';
    return this.mergeMembers(pieces, id) ?? this.conflict(pieces, id);
  }

  private mergeMembers(pieces: Versions<Piece | undefined>, id: string): string | undefined {
    const { base, ours, theirs } = eachVersion(pieces, (piece) => piece?.split());
    if (!base || !ours || !theirs) return undefined;
    const parts = { base, ours, theirs };
    if (sides.some((side) => parts[side].head !== ours.head || parts[side].isList !== ours.isList)) return undefined;
    const keys = eachVersion(parts, ({ members }) => [...members.keys()]);
    const isOrderMeant = ours.isList && !id.endsWith('/m_Modifications');
    const order =
      mergeOrder(keys.base, keys.ours, keys.theirs) ?? (isOrderMeant ? undefined : interleave(keys.ours, keys.theirs));
    const body = order
      ?.map((key) =>
        this.merge(
          eachVersion(parts, ({ members }) => members.get(key)),
          id ? `${id}/${key}` : key,
        ),
      )
      .join('');
    if (body === undefined) return undefined;
    return body === '' && ours.isList ? ours.head.replace(/\n$/, ' []\n') : ours.head + body;
  }

  private conflict(pieces: Versions<Piece | undefined>, id: string): string {
    const texts = eachVersion(pieces, (piece) => piece?.text ?? null);
    const side = this.decide(id);
    if (side) return texts[side] ?? '';
    this.conflicts.push({ id, ...texts });
    return `<<<<<<< ours\n${texts.ours ?? ''}=======\n${texts.theirs ?? ''}>>>>>>> theirs\n`;
  }
}
