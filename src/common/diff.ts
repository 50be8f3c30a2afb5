import { structuredPatch } from 'diff';

interface DiffOptions {
  context: number;
  maxEditLength: number;
  stripTrailingCr?: boolean;
  /** How many lines were left out ahead of each text. */
  skipped?: [number, number];
}

/** The lines of a unified diff's hunks. Undefined when more than `maxEditLength` lines have changed. */
export function diffLines(
  before: string,
  after: string,
  { skipped = [0, 0], ...options }: DiffOptions,
): string[] | undefined {
  return structuredPatch('', '', before, after, '', '', options)?.hunks.flatMap(
    ({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart + skipped[0]},${oldLines} +${newStart + skipped[1]},${newLines} @@`,
      ...lines,
    ],
  );
}
