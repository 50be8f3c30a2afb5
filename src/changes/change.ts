/** A value that differs. A side that is undefined did not exist. */
export interface PropertyChange {
  name: string;
  before?: unknown;
  after?: unknown;
  /** On a prefab instance: whether the value is now its own, or the prefab's again. */
  override?: 'set' | 'removed';
}

/** What happened to an object, if it has an id, or else to a file. Replies, history and diffs all use this shape. */
export interface Change {
  kind: 'created' | 'modified' | 'deleted' | 'moved' | 'renamed';
  /** The file that holds the object. */
  file?: string;
  path: string;
  id?: string;
  type?: string;
  from?: string;
  properties?: PropertyChange[];
  propertiesOmitted?: number;
  /** What a created or deleted GameObject is made of. */
  prefab?: string;
  components?: string[];
  descendants?: number;
  /** Why a file's contents are not compared. */
  note?: string;
}
