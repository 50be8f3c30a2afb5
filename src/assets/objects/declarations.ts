import { Scripts, textOfFile, type Declared, type Lineage } from '../scripts/scripts.js';
import type { ScriptField } from '../scripts/source.js';
import { asReference, at, textAt, type Fields } from '../yaml/nodes.js';
import type { Graph } from './graph.js';
import { lineageOf } from './kinds.js';
import type { AssetObject } from './object.js';

const engineFields: [name: RegExp, type: string][] = [
  [/^(m_(Name|Text|text|TagString)|tags|layers|m_(Inv|V)alidKeywords)$/, 'string'],
  [/^(userData|assetBundle(Name|Variant)|(product|company)Name|bundleVersion)$/, 'string'],
  [
    /^m_(Enabled|IsActive|UseGravity|IsKinematic|IsTrigger|Convex|RaycastTarget|Interactable|PlayOnAwake|Flip[XY])$/,
    'bool',
  ],
  [/^m_(Materials|SkyboxMaterial)$/, 'Material'],
  [/^m_Sprite$/, 'Sprite'],
  [/^m_Mesh$/, 'Mesh'],
  [/^m_Shader$/, 'Shader'],
  [/^m_Script$/, 'MonoScript'],
  [/^m_Texture$/, 'Texture'],
  [/^m_ObjectArgument$/, 'Object'],
  [/^m_(MethodName|StringArgument)$/, 'string'],
  [/^m_BoolArgument$/, 'bool'],
  [/^m_TargetGraphic$/, 'Graphic'],
];

export function scriptSource(graph: Graph, object: AssetObject): string {
  const guid = asReference(object.get('m_Script'))?.guid;
  const entry = guid && graph.library.project.byGuid(guid);
  const source = entry && /\.cs$/i.test(entry.path) ? textOfFile(entry.file) : undefined;
  return source?.replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, '') ?? '';
}

/** A field, or any item of it, with what is known of its type. */
export interface Slot extends Partial<ScriptField> {
  name: string;
  /** The class that declares it. */
  owner?: Declared;
  /** Its class, where that is not the declared one. */
  held?: Lineage;
}

/** A file gives its values no types. This tells them from the scripts, and for the engine's best-known fields. */
export class Declarations {
  readonly scripts: Scripts;
  private readonly members = new WeakMap<Slot, Map<string, Slot>>();
  private whole?: Slot;

  constructor(
    private readonly graph: Graph,
    private readonly object: AssetObject,
  ) {
    this.scripts = Scripts.of(graph.library.project);
  }

  /** The object itself. */
  get root(): Slot {
    return (this.whole ??= { name: '', held: lineageOf(this.graph, this.object) });
  }

  /** Undefined unless the source of the slot's type is here. */
  classOf({ held, type, owner }: Slot): Lineage | undefined {
    const declared = !held && type && owner ? this.scripts.find(type, owner) : undefined;
    return held ?? (declared && this.scripts.lineageOf(declared));
  }

  /** In the order in which Unity saves them. */
  fieldsOf(slot: Slot): Slot[] {
    const levels = this.classOf(slot)?.declared.toReversed() ?? [];
    return levels.flatMap((owner) => owner.fields.map((field) => ({ ...field, owner })));
  }

  /** False for a type that Unity is known not to save, such as a dictionary or an interface. */
  isSaved(slot: Slot): boolean {
    const { declared: [own] = [], engine = [], foreign } = this.classOf(slot) ?? {};
    if (own) return own.kind === 'enum' || own.isSerializable || engine.length > 0 || foreign !== undefined;
    return !/^((Sorted)?Dictionary|HashSet|Queue|Stack|Action|Func|UnityAction|object|decimal|DateTime|I[A-Z][a-z].*)$|[?\]]$/.test(
      slot.type ?? '',
    );
  }

  isDeclared(slot: Slot, key: string): boolean {
    return this.fieldsOf(slot).some(({ name, formerNames }) => name === key || formerNames?.includes(key));
  }

  member(slot: Slot, key: string): Slot {
    const known = this.members.get(slot) ?? new Map<string, Slot>();
    const member = known.get(key) ?? this.lookUp(slot, key);
    this.members.set(slot, known.set(key, member));
    return member;
  }

  /** The data of a SerializeReference field. */
  managed(name: string): Slot {
    const type = this.scripts.find(name.slice(name.lastIndexOf('/') + 1), this.root.held?.declared[0]);
    return { name, held: type && this.scripts.lineageOf(type) };
  }

  slotAt(fields: Fields, keys: string[]): Slot {
    const isManaged = keys[0] === 'references' && keys[3] === 'data';
    const start = isManaged ? this.managed(textAt(at(fields, ...keys.slice(0, 3)), 'type', 'class')) : this.root;
    const steps = keys.slice(isManaged ? 4 : 0).filter((key) => !/^\d+$/.test(key));
    return steps.reduce((slot, key) => this.member(slot, key), start);
  }

  private lookUp(slot: Slot, key: string): Slot {
    if (slot.name === 'm_Calls' && key === 'm_Target') return { name: key, type: 'Object' };
    const fields = this.fieldsOf(slot);
    const field = fields.find(({ name }) => name === key) ?? fields.find((each) => each.formerNames?.includes(key));
    // What a generic class holds is not followed.
    if (field && !/^T([A-Z][a-z]\w*)?$/.test(field.type ?? '')) return { ...field, name: key };
    return { name: key, type: engineFields.find(([name]) => name.test(key))?.[1] };
  }
}
