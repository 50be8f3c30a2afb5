import { addTo } from '../../common/groups.js';
import { nearNames } from '../../common/near-names.js';
import { ambiguous, notFound } from '../error.js';
import type { Asset } from '../yaml/asset.js';
import { idIn, idsIn, textAt } from '../yaml/nodes.js';
import { classIds, isTransform } from './classes.js';
import type { Instance } from './instance.js';
import type { AssetObject } from './object.js';

/** A GameObject in its place. */
export interface Branch {
  object: AssetObject;
  transform: AssetObject;
  name: string;
  parent?: Branch;
}

export function pathOf(branch: Branch): string {
  const names = [];
  for (let each: Branch | undefined = branch; each; each = each.parent) names.push(each.name);
  return names.reverse().join('/');
}

/** A name and path that fit into a reply. */
export function labelOf(name: string, branch?: Branch): { name: string; path?: string } {
  const path = branch && pathOf(branch);
  return {
    name: name.length > 200 ? `${name.slice(0, 200)}…` : name,
    path: path && path.length > 600 ? `…${path.slice(-600)}` : path,
  };
}

/** What a tree reads of the graph that owns it. */
interface Objects {
  readonly asset: Asset;
  objects(): Iterable<AssetObject>;
  get(id: string | undefined): AssetObject | undefined;
}

/** The hierarchy of a graph. Links are read upwards, since an instance does not list what was added to it. */
export class Tree {
  private readonly byFather = new Map<string | undefined, AssetObject[]>();
  private readonly transforms = new Map<string | undefined, string>();
  private readonly instanceRoots = new Map<Instance, AssetObject>();
  private added?: Map<string | undefined, AssetObject[]>;

  constructor(private readonly graph: Objects) {
    for (const object of graph.objects()) {
      if (!isTransform(object)) continue;
      const father = object.get('m_Father');
      addTo(this.byFather, idIn(father), object);
      if (object.instance && father === object.instance.parent) this.instanceRoots.set(object.instance, object);
      this.transforms.set(idIn(object.get('m_GameObject')), object.id);
    }
  }

  roots(): Branch[] {
    const listed = idsIn(
      this.graph.asset.documents.find(({ classId }) => classId === classIds.sceneRoots)?.get('m_Roots'),
    );
    const places = new Map(listed.map((id, index) => [id, index]));
    const placeOf = (root: AssetObject): number =>
      places.size > 0
        ? (places.get(root.id) ?? places.get(root.instance?.document.fileId ?? '') ?? places.size)
        : rootOrder(root);
    const roots = (this.byFather.get(undefined) ?? []).map((root) => ({ root, place: placeOf(root) }));
    return roots.sort((a, b) => a.place - b.place).flatMap(({ root }) => this.branch(root) ?? []);
  }

  children(parent: Branch): Branch[] {
    const { transform } = parent;
    const children = this.byFather.get(transform.id);
    if (!children) return [];
    return arrange(children, transform, 'm_Children').flatMap((child) => this.branch(child, parent) ?? []);
  }

  components({ object }: Branch): AssetObject[] {
    if (object.document) return idsIn(object.get('m_Component')).flatMap((id) => this.graph.get(id) ?? []);
    if (!this.added) {
      this.added = new Map();
      for (const each of this.graph.objects()) addTo(this.added, idIn(each.get('m_GameObject')), each);
    }
    return arrange(this.added.get(object.id) ?? [], object, 'm_Component');
  }

  /** Depth first. */
  *walk(roots = this.roots(), levels = Infinity): Generator<Branch> {
    const stack = roots.toReversed().map((branch) => ({ branch, level: 1 }));
    const seen = new Set<string>();
    for (let top; (top = stack.pop());) {
      if (seen.has(top.branch.transform.id)) continue;
      yield top.branch;
      const children = top.level < levels ? this.children(top.branch) : [];
      if (children.length > 0) seen.add(top.branch.transform.id);
      for (const branch of children.reverse()) stack.push({ branch, level: top.level + 1 });
    }
  }

  /** The GameObject that an object is, or is a component of. */
  branchOf(object: AssetObject): Branch | undefined {
    const ownerId = object.classId === classIds.gameObject ? object.id : idIn(object.get('m_GameObject'));
    const line = new Map<string, AssetObject>();
    let transform = ownerId === undefined ? undefined : this.graph.get(this.transforms.get(ownerId));
    for (; transform && !line.has(transform.id); transform = this.graph.get(idIn(transform.get('m_Father'))))
      line.set(transform.id, transform);
    return [...line.values()].reduceRight<Branch | undefined>((parent, each) => this.branch(each, parent), undefined);
  }

  transformOf(gameObject: AssetObject): AssetObject | undefined {
    return this.graph.get(this.transforms.get(gameObject.id));
  }

  rootOf(instance: Instance): Branch | undefined {
    const root = this.instanceRoots.get(instance);
    return root && this.branchOf(root);
  }

  /** By id, path or name, as the live commands find a GameObject. */
  find(target: string): Branch {
    const byId = this.graph.get(target);
    const owner = byId && this.branchOf(byId);
    if (owner) return owner;
    const names = new Set<string>();
    const matches: Branch[] = [];
    for (const branch of this.walk()) {
      names.add(branch.name);
      if (pathEndsWith(branch, target)) matches.push(branch);
    }
    // A whole path wins over the end of a longer one.
    const whole = target.includes('/') ? matches.filter((match) => pathOf(match) === target) : [];
    const [only, rival] = whole.length > 0 ? whole : matches;
    if (only && !rival) return only;
    if (matches.length === 0) notFound(`No GameObject matches '${target}'.${nearNames(target, names)}`);
    const candidates = matches.slice(0, 10).map((each) => ({ id: each.object.id, ...labelOf(each.name, each) }));
    ambiguous(`${matches.length} GameObjects match '${target}'. Pass an id.`, candidates);
  }

  private branch(transform: AssetObject, parent?: Branch): Branch | undefined {
    const object = this.graph.get(idIn(transform.get('m_GameObject')));
    return object && { object, transform, name: textAt(object.get('m_Name')), parent };
  }
}

/** Names may hold '/', so a path is never split. */
function pathEndsWith({ name, parent }: Branch, path: string): boolean {
  if (!path.endsWith(`/${name}`)) return path === name;
  const above = path.slice(0, -name.length - 1);
  return parent ? above !== '' && pathEndsWith(parent, above) : above === '';
}

function rootOrder(transform: AssetObject): number {
  return Number(transform.get('m_RootOrder') ?? Number.MAX_SAFE_INTEGER);
}

/** In the order of the owner's list, with what instances added at the places that they give. */
function arrange(items: AssetObject[], owner: AssetObject, key: string): AssetObject[] {
  const unplaced = new Map(items.map((item) => [item.id, item]));
  const arranged = idsIn(owner.get(key)).flatMap((id) => {
    const item = unplaced.get(id);
    return item && unplaced.delete(id) ? item : [];
  });
  const additions = [...unplaced.values()].map((item) => ({ item, ...additionOf(item, owner) }));
  additions.sort((a, b) => b.nesting - a.nesting || a.order - b.order);
  for (const { item, index } of additions) arranged.splice(index < 0 ? arranged.length : index, 0, item);
  return arranged;
}

/** Follows both into their sources, to the instance that made the addition. */
function additionOf(item: AssetObject, owner: AssetObject): { nesting: number; order: number; index: number } {
  let nesting = 0;
  for (; item.source && owner.source && item.instance === owner.instance; nesting++)
    [item, owner] = [item.source, owner.source];
  return { nesting, ...(owner.instance?.additions.get(item.id) ?? { index: -1, order: rootOrder(item) }) };
}
