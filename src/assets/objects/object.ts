import type { AssetDocument } from '../yaml/asset.js';
import { membersOf, type Fields, type Value } from '../yaml/nodes.js';
import type { Instance } from './instance.js';

/** An object as Unity would load it. Local references in its fields hold ids of the graph that it is in. */
export interface AssetObject {
  readonly id: string;
  readonly classId: number;
  readonly type: string;
  /** Present when the file itself holds the object's fields. */
  readonly document?: AssetDocument;
  /** Present when a prefab instance brings the object. */
  readonly instance?: Instance;
  readonly source?: AssetObject;
  keys(): string[];
  get(key: string): Value | undefined;
}

export class StoredObject implements AssetObject {
  constructor(readonly document: AssetDocument) {}

  get id(): string {
    return this.document.fileId;
  }

  get classId(): number {
    return this.document.classId;
  }

  get type(): string {
    return this.document.type;
  }

  keys(): string[] {
    return membersOf(this.document.parse()).map((member) => member.key);
  }

  get(key: string): Value | undefined {
    return this.document.get(key);
  }
}

export function fieldsOf(object: AssetObject): Fields {
  return object.document?.properties ?? Object.fromEntries(object.keys().map((key) => [key, object.get(key) ?? '']));
}
