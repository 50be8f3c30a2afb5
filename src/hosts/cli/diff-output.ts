/** A comparison for people. Undefined for any other reply. */
export function diffLines({ text, total, resaved }: Record<string, unknown>): string[] | undefined {
  if (typeof text !== 'string' || total === undefined) return undefined;
  const { count = 0 } = (resaved ?? {}) as { count?: number };
  const note = count === 1 ? '1 file was only saved again.' : `${count} files were only saved again.`;
  return [text || 'No changes.', ...(count > 0 ? ['', note] : [])];
}
