import { driftOf, isBookkeeping, isSameScalar } from '../diff/noise.js';
import { asReference, at, isFields, valueOf, type Value } from '../yaml/nodes.js';
import { fieldOfKey, groupsOfFields, groupsOfOverrides, type Group, type Members } from './groups.js';
import { mergeOrder, orderOf } from './order.js';
import { assembled, isSame, type Parts, type Piece } from './pieces.js';
import { mergeRows } from './sequences.js';
import { mergeCells } from './tilemap.js';
import { allOf, eachVersion, winnerOf, type Decide, type Side, type Versions } from './versions.js';

type Pieces = Versions<Piece | undefined>;

export interface Knowledge {
  /** The base lacks the whole object, so an empty field may be one that a side has cleared. */
  isNew?: boolean;
  /** What the object's script gives a top-level field that nobody has set. */
  initialOf: (key: string) => Value | undefined;
  /** Told when both sides renumbered the object among its siblings. */
  onRenumbered: () => void;
}

/** Merges one object, field by field. */
export class FieldMerger {
  constructor(
    private readonly decide: Decide,
    private readonly knowledge: Knowledge,
  ) {}

  merge(pieces: Pieces, id: string, key = ''): string {
    const winner = winnerOf(pieces, isSame) ?? this.withoutNoise(pieces, id, key);
    if (winner) return pieces[winner]?.text ?? '';
    return this.byParts(pieces, id, key) ?? pieces[this.decide(id)]?.text ?? '';
  }

  /** The side to take, where the other one has only saved the value again. */
  private withoutNoise(pieces: Pieces, id: string, key: string): Side | undefined {
    if (key === '') return undefined;
    const field = fieldOfKey(key);
    if (field === 'm_RootOrder') this.knowledge.onRenumbered();
    if (field === 'm_RootOrder' || (isDerived(field) && field !== 'serializedVersion')) return 'ours';
    const values = eachVersion(pieces, (piece) => piece && valueOf(piece.node()));
    const winner = winnerOf(values, (a, b) => isAlike(a, b, driftOf(field)));
    if (winner || values.base !== undefined || values.ours === undefined || values.theirs === undefined) return winner;
    if (this.knowledge.isNew) return undefined;
    const initial = id.split('/').length === 2 ? this.knowledge.initialOf(key) : undefined;
    const isUnset = (value: Value): boolean => (initial === undefined ? isEmpty(value) : isAlike(value, initial, 0));
    return isUnset(values.theirs) ? 'ours' : isUnset(values.ours) ? 'theirs' : undefined;
  }

  private byParts(pieces: Pieces, id: string, key: string): string | undefined {
    // The parts of an override or an addition mean nothing alone.
    if (/^-?\d+(:|$)/.test(key) && /\/m_Modification\//.test(id)) return undefined;
    const {
      ours,
      theirs,
      base = ours && !pieces.base ? { ...ours, members: new Map() } : undefined,
    } = eachVersion(pieces, (piece) => piece?.split());
    if (!base || !ours || !theirs) return undefined;
    const parts: Versions<Parts> = { base, ours, theirs };
    if (allOf(parts).some(({ head, kind }) => head !== ours.head || kind !== ours.kind)) return undefined;
    const members = eachVersion(parts, (each) => each.members);
    // The first field of a list's item stands behind its dash, so no other may take its place.
    const firstKeys = new Set(allOf(members).flatMap((each) => [...each.keys()].slice(0, 1)));
    if (ours.kind === 'map' && ours.head === '' && firstKeys.size > 1) return undefined;
    const body =
      ours.kind === 'sequence' ? this.bySequence([members], id)?.[0] : this.byKeys(members, ours.kind, id, key);
    return body === undefined ? undefined : assembled(ours, body);
  }

  private byKeys(members: Members, kind: Parts['kind'], id: string, key: string): string {
    const keys = eachVersion(members, (each) => [...each.keys()]);
    const isOrderMeant = kind === 'set' && !/^(m_Modifications|RefIds|m_Removed\w+)$/.test(key);
    const order = mergeOrder(keys) ?? orderOf(keys, isOrderMeant ? this.decide(`${id}/order`) : 'ours');
    const within = (name: string): string => (id ? `${id}/${name}` : name);
    const groups =
      kind === 'map'
        ? groupsOfFields(members, order)
        : key === 'm_Modifications'
          ? groupsOfOverrides(members, order)
          : [];
    const texts = new Map<string, string>();
    for (const group of groups) {
      const open = { ...group, keys: group.keys.filter((each) => !texts.has(each)) };
      for (const [member, text] of this.ofGroup(members, open, within(group.name), within) ?? [])
        texts.set(member, text);
    }
    return order.map((each) => texts.get(each) ?? this.merge(piecesAt(members, each), within(each), each)).join('');
  }

  /** Undefined where the members may as well be merged one by one. */
  private ofGroup(
    members: Members,
    group: Group,
    id: string,
    within: (name: string) => string,
  ): Map<string, string> | undefined {
    const { name, keys, mode } = group;
    const isAlikeIn = (a: Map<string, Piece>, b: Map<string, Piece>): boolean =>
      keys.every((key) => {
        const [first, second] = [a.get(key), b.get(key)];
        if (isSame(first, second) || isDerived(fieldOfKey(key))) return true;
        return isAlike(first && valueOf(first.node()), second && valueOf(second.node()), driftOf(fieldOfKey(key)));
      });
    if (keys.length < 2 || winnerOf(members, (a, b) => keys.every((key) => isSame(a.get(key), b.get(key)))))
      return undefined;
    const from = (version: keyof Members): Map<string, string> =>
      new Map(keys.map((key) => [key, members[version].get(key)?.text ?? '']));
    const winner = winnerOf(members, isAlikeIn);
    if (winner) return mode === 'whole' || /Rotation$/.test(name) ? from(winner) : undefined;
    if (mode === 'loose' && !this.needsDecision(members, keys, within)) return undefined;
    if (name === 'cells') return mergeCells(members, keys, () => this.decide(id)) ?? from(this.decide(id));
    return (mode === 'rows' ? this.byRows(members, keys, id) : undefined) ?? from(this.decide(id));
  }

  private needsDecision(members: Members, keys: string[], within: (name: string) => string): boolean {
    const isOverride = keys.some((key) => /^-?\d+:/.test(key));
    const vectors = isOverride ? groupsOfOverrides(members, keys).filter(({ mode }) => mode === 'whole') : [];
    return (
      this.tried((merger) => {
        for (const group of vectors) merger.ofGroup(members, group, '', within);
        return keys.map((key) => merger.merge(piecesAt(members, key), within(key), key));
      }) === undefined
    );
  }

  private byRows(members: Members, keys: string[], id: string): Map<string, string> | undefined {
    const lists = keys.map((key) => eachVersion(piecesAt(members, key), (piece) => piece?.split()));
    const isResized =
      new Set(lists.flatMap((list) => allOf(list).flatMap((parts) => parts?.members.size ?? []))).size > 1;
    const isSequence = lists.map((list) => allOf(list).every((parts) => parts?.kind === 'sequence'));
    // A list that cannot be taken apart must not stand beside rows that have moved.
    const isSteady = (key: string): boolean =>
      !isResized && allOf(members).every((each) => isSame(each.get(key), members.base.get(key)));
    if (keys.some((key, index) => !isSequence[index] && !isSteady(key))) return undefined;
    const columns = keys.flatMap((key, index) =>
      isSequence[index] ? { key, parts: lists[index] as Versions<Parts> } : [],
    );
    const bodies = this.bySequence(
      columns.map(({ parts }) => eachVersion(parts, (each) => each.members)),
      id,
    );
    return bodies && new Map(columns.map(({ key, parts }, index) => [key, assembled(parts.ours, bodies[index] ?? '')]));
  }

  private bySequence(columns: Members[], id: string): string[] | undefined {
    const rowsOf = (version: keyof Members): Piece[][] =>
      [...(columns[0]?.[version].keys() ?? [])].map((index) =>
        columns.flatMap((column) => column[version].get(index) ?? []),
      );
    const rows = { base: rowsOf('base'), ours: rowsOf('ours'), theirs: rowsOf('theirs') };
    const merged = mergeRows(rows, (items) => this.tried((merger) => merger.merge(items, `${id}/item`)));
    return merged && columns.map((_, column) => merged.map((row) => row[column]).join(''));
  }

  /** Undefined if the work needs a decision. */
  private tried<T>(work: (merger: FieldMerger) => T): T | undefined {
    let isOpen = false;
    const decide = (): Side => {
      isOpen = true;
      return 'ours';
    };
    const result = work(new FieldMerger(decide, this.knowledge));
    return isOpen ? undefined : result;
  }
}

/** A diff shows a clip's curves once. But the Animation window edits its own copy, and makes the others from that. */
function isDerived(field: string): boolean {
  return isBookkeeping(field) && !field.endsWith('EditorCurves');
}

function piecesAt(members: Members, key: string): Pieces {
  return eachVersion(members, (each) => each.get(key));
}

/** Equal but for how floats were rounded and spelled. */
function isAlike(a: Value | undefined, b: Value | undefined, tolerance: number): boolean {
  if (typeof a === 'string' && typeof b === 'string')
    return a === b || (!/\.\d*0$/m.test(`${a}\n${b}`) && isSameScalar(a, b, { name: '' }, tolerance));
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  if (asReference(a)) tolerance = 0;
  return Object.keys({ ...a, ...b }).every((key) => isAlike(at(a, key), at(b, key), tolerance));
}

/** Zero is not empty: someone may have chosen it. */
function isEmpty(value: Value): boolean {
  if (!isFields(value)) return value.length === 0;
  return asReference(value) ? value.fileID === '0' : Object.values(value).every(isEmpty);
}
