export interface Finding {
  name: string;
  /** Only a fault stops the bridge from working. */
  outcome: 'ok' | 'note' | 'skipped' | 'fault';
  detail?: string;
  fix?: string;
  ms?: number;
}

export type Verdict = Omit<Finding, 'name'>;

export type Report = {
  healthy: boolean;
  system: string;
  checks: Finding[];
  selfTest?: Finding[];
};

export function reportText({ system, checks, selfTest = [] }: Report): string {
  const faults = [...checks, ...selfTest].filter(({ outcome }) => outcome === 'fault').length;
  const summary = faults === 0 ? 'No faults.' : `${faults} ${faults === 1 ? 'fault' : 'faults'}.`;
  const sections = [system, checks.map(row).join('\n'), selfTest.map(row).join('\n'), summary];
  return sections.filter(Boolean).join('\n\n');
}

function row({ name, outcome, detail, fix, ms }: Finding): string {
  const text = [ms === undefined ? '' : `${ms} ms`, detail].filter(Boolean).join(', ');
  const line = `${(outcome === 'fault' ? 'FAULT' : outcome).padEnd(8)}${name.padEnd(24)}${text}`.trimEnd();
  return (fix ? `${line}\nFix: ${fix}` : line).replaceAll('\n', `\n${' '.repeat(32)}`);
}
