export type Side = 'ours' | 'theirs';
export type Version = 'base' | Side;
export type Versions<T> = Record<Version, T>;

/** The text of each changed object, by fileID. Undefined where a version lacks it. */
export type Texts = Map<string, Versions<string | undefined>>;

/** Asked for whatever both sides changed, by the conflict's id. */
export type Decide = (id: string) => Version;

export const sides = ['ours', 'theirs'] as const;

export const otherSide = (side: Side): Side => (side === 'ours' ? 'theirs' : 'ours');

export function eachVersion<T, U>({ base, ours, theirs }: Versions<T>, change: (version: T) => U): Versions<U> {
  return { base: change(base), ours: change(ours), theirs: change(theirs) };
}

export function allOf<T>({ base, ours, theirs }: Versions<T>): T[] {
  return [base, ours, theirs];
}

/** The version that a merge takes. Undefined when both sides made different changes. */
export function winnerOf<T>(
  { base, ours, theirs }: Versions<T>,
  isSame: (a: T, b: T) => boolean = Object.is,
): Side | undefined {
  if (isSame(base, theirs) || isSame(ours, theirs)) return 'ours';
  return isSame(base, ours) ? 'theirs' : undefined;
}
