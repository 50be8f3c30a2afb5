import type { Envelope } from '../queue/envelope.js';

type Diagnostic = { code: string; message: string };

/** Without Unity's own log of the compile errors that the answer lists. */
export function newLogs(envelope: Envelope): NonNullable<Envelope['logs']> {
  const { diagnostics } = envelope.ok ? envelope.result : envelope.error;
  const listed = Array.isArray(diagnostics) ? (diagnostics as (Diagnostic | null)[]) : [];
  return (envelope.logs ?? []).filter(
    (log) => !listed.some((each) => each && log.message.endsWith(`error ${each.code}: ${each.message}`)),
  );
}
