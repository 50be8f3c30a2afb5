import type { Problem } from '../../assets/check/problem.js';
import type { Conflict } from '../../assets/merge/describe.js';
import { counted } from '../../changes/view.js';
import { size } from '../../history/wording.js';
import type { Envelope } from '../../queue/envelope.js';
import { diffLines } from './diff-output.js';
import { printForPeople } from './output.js';

type Reply = Record<string, unknown>;

/** Turns the answers that read badly as JSON into text. A failure's lists are printed ahead of its message. */
export function forPeople(envelope: Envelope): Envelope {
  const asText = (lines: string[]): Envelope => ({
    id: envelope.id,
    ok: true,
    command: 'asset',
    ms: 0,
    result: { value: lines.join('\n') },
  });
  const lines = linesOf(envelope.ok ? envelope.result : envelope.error);
  if (lines.length === 0) return envelope;
  if (envelope.ok) return asText(lines);
  printForPeople(asText(lines));
  return { ...envelope, error: { code: envelope.error.code, message: envelope.error.message } };
}

function linesOf(reply: Reply): string[] {
  const lines = [
    ...problems(reply),
    ...conflicts(reply),
    ...hierarchy(reply),
    ...edit(reply),
    ...(diffLines(reply) ?? []),
    ...unused(reply),
    ...((reply.outline ?? []) as string[]),
  ];
  if (lines.length > 0 && typeof reply.next === 'string') lines.push(`There is more: add --cursor ${reply.next}`);
  if (lines.length > 0 && typeof reply.revert === 'string')
    lines.push(`To take it back: unity-bridge revert ${reply.revert}`);
  return lines;
}

function problems(reply: Reply): string[] {
  const { problems = [], ...counts } = reply as { problems?: Problem[] } & Record<
    'files' | 'errors' | 'warnings' | 'unknown' | 'skipped',
    number
  >;
  const lines = problems.map(
    ({ file, line, severity, code, message }) => `${file}:${line}: ${severity}: ${message} [${code}]`,
  );
  const { files, errors, warnings, unknown, skipped } = counts;
  if (errors === undefined) return lines;
  return [
    ...lines,
    `${files} files checked, ${skipped} not YAML: ${errors} errors, ${warnings} warnings, ${unknown} unknown GUIDs.`,
  ];
}

function conflicts({ code, conflicts }: Reply): string[] {
  if (code !== 'merge_conflict' || !conflicts) return [];
  return (conflicts as Conflict[]).flatMap(({ id, name, type, ...sides }) => [
    `${[name, type !== 'GameObject' && type].filter(Boolean).join(' / ')}  [${id}]`.trim(),
    ...Object.entries(sides).flatMap(([side, lines = []]) =>
      lines.map((line, index) => `  ${(index === 0 ? side : '').padEnd(8)}${line}`),
    ),
  ]);
}

function hierarchy({ objects = [] }: Reply): string[] {
  type Row = { id: string; path: string; active: boolean; prefab?: string; components?: string[] };
  return (objects as Row[]).map(({ id, path, active, prefab, components }) =>
    [path, `id ${id}`, !active && 'inactive', prefab && `from ${prefab}`, components?.join(', ')]
      .filter(Boolean)
      .join('  |  '),
  );
}

function edit({ diff, changes = [], changedFiles, dryRun, ...rest }: Reply): string[] {
  if (typeof diff !== 'string') return [];
  const notes = ['guid', 'leftAsText', 'stillNamedIn', 'note', 'cut']
    .filter((key) => key in rest)
    .map((key) => `${key}: ${String(rest[key])}`);
  return [
    ...(changes as string[]),
    `${diff}${Number(changedFiles)} file(s) ${dryRun ? 'would change' : 'changed'}.`,
    ...notes,
  ];
}

function unused({ unused, count, bytes, cannotKnow }: Reply): string[] {
  if (!unused) return [];
  const rows = (unused as { path: string; bytes: number }[]).map(
    (each) => `${size(each.bytes).padStart(9)}  ${each.path}`,
  );
  return [
    ...rows,
    `Nothing in a build reaches ${counted(Number(count), 'file')}, of ${size(Number(bytes))}.`,
    String(cannotKnow),
  ];
}
