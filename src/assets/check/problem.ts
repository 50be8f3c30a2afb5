import { Lines } from '../yaml/parser.js';

export interface Problem {
  /** Only errors fail a check. */
  severity: 'error' | 'warning' | 'unknown';
  code: string;
  file: string;
  line: number;
  message: string;
  /** For a GUID that cannot be looked up: how often it is used. */
  count?: number;
  /** How many such GUIDs it sums up. */
  guids?: number;
}

/** Gathers the problems of one file. */
export class Findings {
  private readonly found: (Omit<Problem, 'line' | 'file'> & { offset: number })[] = [];

  constructor(
    readonly file: string,
    private readonly text: string,
  ) {}

  add(code: string, offset: number, message: string, severity: Problem['severity'] = 'error'): void {
    this.found.push({ severity, code, offset, message });
  }

  get problems(): Problem[] {
    const lines = new Lines(this.text);
    return this.found
      .sort((a, b) => a.offset - b.offset)
      .map(({ severity, code, offset, message }) => ({
        severity,
        code,
        file: this.file,
        line: lines.at(offset),
        message,
      }));
  }
}

export function isError({ severity }: Problem): boolean {
  return severity === 'error';
}
