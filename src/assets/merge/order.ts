/**
 * The order of keys after a merge: that of the side which reordered, with the other's additions behind what they
 * followed. Undefined when both reordered differently.
 */
export function mergeOrder(base: string[], ours: string[], theirs: string[]): string[] | undefined {
  const [inBase, inOurs, inTheirs] = [new Set(base), new Set(ours), new Set(theirs)];
  const shared = (keys: string[]): string =>
    keys.filter((key) => inBase.has(key) && inOurs.has(key) && inTheirs.has(key)).join('\n');
  const [was, our, their] = [base, ours, theirs].map(shared);
  if (our !== was && their !== was && our !== their) return undefined;
  return our === was && their !== was ? interleave(theirs, ours) : interleave(ours, theirs);
}

export function interleave(leading: string[], other: string[]): string[] {
  const inLeading = new Set(leading);
  // Additions go in front of the next shared key, and so behind the leading side's own additions.
  const before = new Map<string, string[]>();
  const run: string[] = [];
  for (const key of other) {
    if (!inLeading.has(key)) run.push(key);
    else before.set(key, run.splice(0));
  }
  return [...leading.flatMap((key) => [...(before.get(key) ?? []), key]), ...run];
}
