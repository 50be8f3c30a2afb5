import { addTo } from '../../common/groups.js';
import { AssetError, refuse } from '../error.js';
import { classIds, instanceOf, sourceObjectOf } from '../objects/classes.js';
import type { Graph } from '../objects/graph.js';
import type { AssetObject } from '../objects/object.js';
import type { AssetDocument } from '../yaml/asset.js';
import { asReference, at, childPath, idIn, isFields, memberOf, membersOf, textAt, valueOf } from '../yaml/nodes.js';
import type { Fields, Member, Reference, Value } from '../yaml/nodes.js';
import { Splices } from '../yaml/splices.js';
import { revise, type Revision } from '../yaml/revision.js';
import { spliced, type FileChange } from './plan.js';

/** The document of the prefab instance that brings an object, and how that names the object. */
interface Origin {
  instance: AssetDocument;
  target: Reference;
}

/** Changes to the objects of one file. An object of a prefab instance is changed by overrides. */
export class FileEdit {
  readonly splices: Splices;
  private readonly standIns = new Map<string, string>();
  private readonly newOverrides = new Map<AssetDocument, Value[]>();

  constructor(readonly graph: Graph) {
    this.splices = new Splices(graph.asset.toString());
  }

  /** Once for each object. */
  write(object: AssetObject, before: Fields, after: Fields): void {
    const changed = Object.keys(after).filter((key) => after[key] !== before[key]);
    const root = object.document?.parse();
    if (root?.kind === 'map') {
      for (const member of root.members)
        if (changed.includes(member.key)) this.splices.set(root, member, after[member.key] ?? '');
      const gained = Object.entries(after).filter(([key]) => !memberOf(root, key));
      // Unity keeps the data of SerializeReference fields last.
      const last = root.members.findLast(({ key }) => key !== 'references');
      if (last && gained.length > 0) this.splices.add(last, Object.fromEntries(gained));
    }
    const origin = this.originOf(object);
    if (!origin) return;
    const { instance, target } = origin;
    const list = this.listOf(instance, 'm_Modifications');
    const overrides = changed.flatMap((key) => [...differences(before[key], after[key] ?? '', key)]);
    const existing = new Map(
      membersOf(list.node)
        .map((item) => ({ item, value: valueOf(item.node) }))
        .filter(({ value }) => idIn(at(value, 'target')) === target.fileID)
        .map((each) => [textAt(each.value, 'propertyPath'), each]),
    );
    for (const [path, value] of overrides) {
      const propertyPath = path.replace(
        /^references\.RefIds\.Array\.data\[(\d+)\]\.data/,
        (_, index: string) => `managedReferences[${textAt(after, 'references', 'RefIds', index, 'rid')}]`,
      );
      const override = {
        target,
        propertyPath,
        value: textAt(value),
        objectReference: asReference(value) ?? { fileID: '0' },
      };
      const old = existing.get(propertyPath);
      if (old && list.node.kind === 'list') this.splices.set(list.node, old.item, override);
      else addTo(this.newOverrides, instance, override);
    }
  }

  finish(): FileChange & { revision: Revision } {
    for (const [instance, added] of this.newOverrides)
      this.splices.append(this.listOf(instance, 'm_Modifications'), added);
    return { ...spliced(this.graph.entry.path, this.splices), revision: revise(this.graph.asset, this.splices) };
  }

  /** A reference within the file. An instance's object gets the stripped document that Unity needs for it. */
  referTo(object: AssetObject): Reference {
    const { asset } = this.graph;
    if (asset.find(object.id)) return { fileID: object.id };
    let fileID = this.standIns.get(object.id);
    if (!fileID) {
      const { instance, target } = this.sourceOf(object);
      fileID = /^\d+$/.test(object.id) ? object.id : this.freeId(BigInt(instance.fileId));
      this.standIns.set(object.id, fileID);
      const link = { fileID: instance.fileId };
      const fields: Fields =
        instance.type === 'Prefab'
          ? { m_PrefabParentObject: target, m_PrefabInternal: link }
          : { m_CorrespondingSourceObject: target, m_PrefabInstance: link, m_PrefabAsset: { fileID: '0' } };
      if (object.classId === classIds.monoBehaviour) fields.m_Script = object.get('m_Script') ?? { fileID: '0' };
      this.splices.insertDocument(instance.end, `--- !u!${object.classId} &${fileID} stripped`, {
        [object.type]: fields,
      });
    }
    return { fileID };
  }

  /** The object behind a stripped document that this edit adds. */
  standingFor({ fileID }: Reference): { graph: Graph; object: AssetObject } | undefined {
    const object = this.graph.get([...this.standIns].find(([, id]) => id === fileID)?.[0]);
    return object && { graph: this.graph, object };
  }

  /** Undefined for an object of the file's own. */
  originOf(object: AssetObject): Origin | undefined {
    const { document } = object;
    if (!document) return this.sourceOf(object);
    // Unity 4 wrote an instance's objects out in full, but loading rebuilds them from the prefab and the overrides.
    const instance = this.graph.asset.find(idIn(instanceOf(document)) ?? 'none');
    const target = asReference(sourceObjectOf(document));
    return instance && target?.guid ? { instance, target } : undefined;
  }

  private sourceOf({ instance, source }: AssetObject): Origin {
    if (
      !instance ||
      !source ||
      !/^-?\d+$/.test(source.id) ||
      !this.graph.library.project.byGuid(instance.prefab.guid ?? '')
    )
      refuse('That object is inside a model or prefab that cannot be read. Edit it in Unity.');
    return { instance: instance.document, target: { ...instance.prefab, fileID: source.id } };
  }

  listOf(document: AssetDocument, key: string): Member {
    const list = memberOf(document.node('m_Modification'), key);
    if (list) return list;
    throw new AssetError(
      'invalid_asset',
      `The prefab instance ${document.fileId} has no ${key}. Save the file in Unity first.`,
    );
  }

  private freeId(near: bigint): string {
    const taken = new Set(this.standIns.values());
    let id = String(BigInt.asUintN(62, near) + 1n);
    while (this.graph.asset.find(id) || taken.has(id)) id = String(BigInt(id) + 1n);
    return id;
  }
}

/** The scalars, references and sizes that differ, by serialized path. */
function* differences(before: Value | undefined, after: Value, path: string): Generator<[string, Value]> {
  if (before === after) return;
  if (typeof after === 'string' || asReference(after)) {
    if (JSON.stringify(before) !== JSON.stringify(after)) yield [path, after];
    return;
  }
  if (isFields(after) && 'packed' in after)
    refuse(`${path} is a packed array with overrides, which only Unity can edit.`);
  const isList = Array.isArray(after);
  if (isList && (!Array.isArray(before) || before.length !== after.length))
    yield [`${path}.Array.size`, String(after.length)];
  for (const [key, member] of Object.entries(after))
    if (key !== 'serializedVersion') yield* differences(at(before, key), member, childPath(path, key, isList));
}
