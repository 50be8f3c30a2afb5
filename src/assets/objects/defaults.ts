import { engineLineage } from '../scripts/engine.js';
import { splitList, textOf } from '../scripts/source.js';
import { asReference, isFields, type Fields, type Value } from '../yaml/nodes.js';
import type { Declarations, Slot } from './declarations.js';

/** Unity saves no class deeper than this. */
const maxDepth = 10;
const maxValues = 10_000;
const wholeNumbers = /^(u?(int|long|short)|s?byte|char|bool)$/;
const zeros = (keys: string): Fields => Object.fromEntries(keys.split(' ').map((key) => [key, '0']));

const structs = new Map(
  Object.entries<Fields>({
    Vector2: zeros('x y'),
    Vector2Int: zeros('x y'),
    Vector3: zeros('x y z'),
    Vector3Int: zeros('x y z'),
    Vector4: zeros('x y z w'),
    Quaternion: zeros('x y z w'),
    Color: zeros('r g b a'),
    Color32: { serializedVersion: '2', rgba: '0' },
    Rect: { serializedVersion: '2', ...zeros('x y width height') },
    Bounds: { m_Center: zeros('x y z'), m_Extent: zeros('x y z') },
    LayerMask: { serializedVersion: '2', m_Bits: '0' },
    UnityEvent: { m_PersistentCalls: { m_Calls: [] } },
  }),
);

const namedValues = new Map(
  `zero 0 0 0 0, one 1 1 1 1, up 0 1 0, down 0 -1 0, right 1 0 0, left -1 0 0, forward 0 0 1, back 0 0 -1,
  identity 0 0 0 1, white 1 1 1 1, black 0 0 0 1, clear 0 0 0 0, red 1 0 0 1, green 0 1 0 1, blue 0 0 1 1,
  cyan 0 1 1 1, magenta 1 0 1 1, gray 0.5 0.5 0.5 1, grey 0.5 0.5 0.5 1, yellow 1 0.92156863 0.015686275 1`
    .split(/,\s+/)
    .map((line) => [line.split(' ')[0], line.split(' ').slice(1)]),
);

/** The values that scripts give to what is new. It keeps the paths of those that it had to guess. */
export class Defaults {
  readonly guessed = new Set<string>();
  private room = 0;

  constructor(private readonly declarations: Declarations) {}

  /** Undefined where the source does not show how Unity saves the type. */
  ofField(slot: Slot, path: string): Value | undefined {
    this.room = maxValues;
    return this.field(slot, path, 0);
  }

  /** A new item of a list. What the source does not show has the shape of `sample`, and is zero. */
  ofItem(slot: Slot, path: string, sample?: Value): Value | undefined {
    this.room = maxValues;
    const item = this.item(slot, path, 0);
    if (sample === undefined || (item !== undefined && !(isFields(item) && isFields(sample)))) return item;
    if (asReference(sample) || !isFields(sample)) return zeroed(sample);
    const rest = Object.entries(sample).filter(([key]) => !(isFields(item) && key in item));
    // The parts of a vector have no default but zero.
    for (const [key, value] of rest) if (!/^[xyzwrgba]$/.test(key)) this.guess(value, `${path}.${key}`);
    return { ...(zeroed(sample) as Fields), ...(item as Fields) };
  }

  /** The size of an item in the run of hex digits that Unity saves for a list of whole numbers. */
  packedSize(slot: Slot): number | undefined {
    const type = this.declarations.classOf(slot)?.declared[0];
    const name = type?.kind === 'enum' ? (type.bases[0]?.type ?? 'int') : (slot.type ?? '');
    if (!slot.isList || !wholeNumbers.test(name)) return undefined;
    return /long/.test(name) ? 8 : /int/.test(name) ? 4 : /short|char/.test(name) ? 2 : 1;
  }

  private field(slot: Slot, path: string, depth: number): Value | undefined {
    const { initializer = 'default', isList, isManaged } = slot;
    const isPlain = /^(default|null|new\s*[\w.<>]*\s*(\(\s*\)|\[0\])|[sS]tring\.Empty)$/.test(initializer);
    if (isManaged) return undefined;
    const empty = isList ? (this.packedSize(slot) ? '' : []) : this.item(slot, path, depth);
    if (empty === undefined || isPlain) return empty;
    return this.evaluate(initializer, slot, empty) ?? this.guess(empty, path);
  }

  private item(slot: Slot, path: string, depth: number): Value | undefined {
    const { type = '' } = slot;
    if (slot.isManaged || depth > maxDepth || this.room-- < 0) return undefined;
    if (type === 'string') return '';
    if (wholeNumbers.test(type) || /^(float|double)$/.test(type)) return '0';
    const lineage = this.declarations.classOf(slot);
    const own = lineage?.declared[0];
    if (!lineage || !own) return engineLineage(type).length > 0 ? { fileID: '0' } : structs.get(type);
    if (own.kind === 'enum') return '0';
    if (lineage.engine.length > 0) return { fileID: '0' };
    if (lineage.foreign?.type === 'UnityEvent') return structs.get('UnityEvent');
    if (!own.isSerializable) return undefined;
    const members = this.declarations.fieldsOf(slot).flatMap(({ name }) => {
      const value = this.field(this.declarations.member(slot, name), `${path}.${name}`, depth + 1);
      return value === undefined ? [] : [[name, value] as const];
    });
    const fields = Object.fromEntries(members);
    return lineage.declared.some((level) => level.hasConstructor) ? this.guess(fields, path) : fields;
  }

  private evaluate(code: string, slot: Slot, empty: Value): Value | undefined {
    if (slot.isList) return undefined;
    const member = /^[\w.]+\.(\w+)$/.exec(code)?.[1] ?? '';
    if (slot.type === 'string') return textOf(code);
    if (typeof empty === 'string')
      return numberOf(code) ?? this.declarations.classOf(slot)?.declared[0]?.constants.get(member)?.toString();
    const keys = Object.keys(empty);
    if (!/^(x y( z( w)?)?|r g b a)$/.test(keys.join(' '))) return undefined;
    const list = /^new\s*(?:[\w.]*(?:Vector\d(?:Int)?|Color|Quaternion))?\s*\(([^]*)\)$/.exec(code)?.[1];
    const named = /(Vector\d(Int)?|Color|Quaternion)\.\w+$/.test(code) ? namedValues.get(member) : undefined;
    const parts = list === undefined ? named : splitList(list).map(numberOf);
    if (!parts || parts.includes(undefined)) return undefined;
    return Object.fromEntries(keys.map((key, index) => [key, parts[index] ?? (key === 'a' ? '1' : '0')]));
  }

  private guess<T extends Value>(value: T, path: string): T {
    if (!isFields(value) || asReference(value)) this.guessed.add(path);
    else for (const [key, member] of Object.entries(value)) this.guess(member, `${path}.${key}`);
    this.guessed.delete(`${path}.serializedVersion`);
    return value;
  }
}

function numberOf(code: string): string | undefined {
  if (/^(true|false)$/.test(code)) return code === 'true' ? '1' : '0';
  const digits = /^([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)[fdul]*$/i.exec(code.replaceAll('_', ''))?.[1];
  return digits && (/^-?[1-9]\d*$/.test(digits) ? digits : String(Number(digits)));
}

function zeroed(value: Value): Value {
  if (typeof value === 'string') return /^-?((0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?|Infinity)$/.test(value) ? '0' : '';
  if (Array.isArray(value)) return [];
  if (asReference(value)) return { fileID: '0' };
  // Only Unity can empty a SerializeReference field.
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [
      key,
      /^(serializedVersion|rid)$/.test(key) ? member : zeroed(member),
    ]),
  );
}
