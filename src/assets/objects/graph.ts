import path from 'node:path';
import { addTo } from '../../common/groups.js';
import { attempt } from '../../common/files.js';
import { AssetError } from '../error.js';
import type { Entry } from '../project/listing.js';
import { openAsset, type Project } from '../project/project.js';
import { headOf, isScenePath, isUnityYaml } from '../project/text.js';
import type { Asset, AssetDocument } from '../yaml/asset.js';
import { idIn } from '../yaml/nodes.js';
import { classIds, instanceOf, sourcePrefabOf } from './classes.js';
import { Instance } from './instance.js';
import { StoredObject, type AssetObject } from './object.js';
import { placeholdersFor } from './placeholders.js';
import { Tree } from './tree.js';

const maxObjects = 3_000_000;
const maxNesting = 100;

/** The objects of one file, with its prefab instances expanded. */
export class Graph {
  readonly instances = new Map<string, Instance>();
  private readonly instanced = new Map<string, AssetObject>();
  private builtTree?: Tree;
  /** False when a model or an unreadable prefab is inside, so that an id may exist without being listed. */
  readonly isWhollyKnown: boolean = true;

  constructor(
    readonly entry: Entry,
    readonly asset: Asset,
    readonly library: Library,
  ) {
    const stripped = new Map<string | undefined, AssetDocument[]>();
    for (const each of asset.documents) if (each.stripped) addTo(stripped, idIn(instanceOf(each)), each);
    const writtenOut = instancesWrittenOut(asset);
    for (const document of asset.documents) {
      if (document.classId !== classIds.prefabInstance || writtenOut.has(document.fileId)) continue;
      if (!idIn(sourcePrefabOf(document))) continue;
      const instance = new Instance(document, stripped.get(document.fileId) ?? [], this.isScene);
      this.instances.set(document.fileId, instance);
      for (const object of instance.instantiate(library.sourcesOf(instance))) this.instanced.set(object.id, object);
      if (!library.byGuid(instance.prefab.guid ?? '')?.isWhollyKnown) this.isWhollyKnown = false;
    }
  }

  get isScene(): boolean {
    return isScenePath(this.entry.path);
  }

  get tree(): Tree {
    return (this.builtTree ??= new Tree(this));
  }

  get(id: string | undefined): AssetObject | undefined {
    const document = id === undefined ? undefined : this.asset.find(id);
    return document && !document.stripped ? new StoredObject(document) : this.instanced.get(id ?? '');
  }

  *objects(): Generator<AssetObject> {
    for (const document of this.asset.documents) if (!document.stripped) yield new StoredObject(document);
    yield* this.instanced.values();
  }
}

/** Unity 4 saved an instance's objects in full, beside its list of overrides. */
function instancesWrittenOut({ documents }: Asset): Set<string | undefined> {
  if (!documents.some(({ classId }) => classId === classIds.prefabInstance)) return new Set();
  const gameObjects = documents.filter(({ classId, stripped }) => classId === classIds.gameObject && !stripped);
  return new Set(gameObjects.map((document) => idIn(instanceOf(document))));
}

/** Opens each file of a project once. */
export class Library {
  private readonly graphs = new Map<string, Graph | undefined>();
  private depth = 0;
  private objectCount = 0;
  private characters = 0;

  constructor(readonly project: Project) {}

  /** A pass over a whole project then goes on with a new one. */
  get isLarge(): boolean {
    return this.characters > 100_000_000 || this.objectCount > maxObjects / 10;
  }

  open(entry: Entry, text?: string): Graph {
    const asset = openAsset(entry, text);
    this.characters += asset.toString().length;
    return new Graph(entry, asset, this);
  }

  /** Undefined for what is not readable YAML, and for a prefab that is being opened, since it then holds itself. */
  byGuid(guid: string): Graph | undefined {
    if (this.graphs.has(guid)) return this.graphs.get(guid);
    this.graphs.set(guid, undefined);
    const entry = this.project.byGuid(guid);
    if (!entry || isScenePath(entry.path) || !isUnityYaml(attempt(() => headOf(entry)) ?? '')) return;
    if (++this.depth > maxNesting) throw new AssetError('too_large', `Prefabs nest more than ${maxNesting} deep.`);
    try {
      this.graphs.set(guid, this.open(entry));
    } catch (error) {
      if (!(error instanceof AssetError) || error.code === 'too_large') throw error;
    } finally {
      this.depth--;
    }
    return this.graphs.get(guid);
  }

  sourcesOf(instance: Instance): AssetObject[] {
    const { guid = '' } = instance.prefab;
    const graph = this.byGuid(guid);
    const name = graph ? '' : path.parse(this.project.byGuid(guid)?.path ?? '(unknown prefab)').name;
    const objects = graph ? [...graph.objects()] : placeholdersFor(instance, name);
    if ((this.objectCount += objects.length) > maxObjects)
      throw new AssetError('too_large', `The prefab instances hold more than ${maxObjects} objects.`);
    return objects.filter(({ classId }) => classId !== classIds.prefabInstance);
  }
}
