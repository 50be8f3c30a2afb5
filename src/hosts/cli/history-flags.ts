import type { Flag } from './subcommand.js';

export const historyFlags: Record<string, Flag> = {
  since: { value: 'TIME', summary: 'only tasks since an age (30m, 12h, 7d) or a date (2026-03-01T14:30)' },
  until: { value: 'TIME', summary: 'only tasks up to then' },
  status: { value: 'WORD', summary: 'only ok, failed, unfinished or repaired tasks, or those with this error code' },
  command: { value: 'NAME', summary: 'only tasks of this command' },
  origin: {
    value: 'NAME',
    summary: 'only tasks from this caller; a dropped file is from "file"; "self-test" shows those',
  },
  text: { value: 'TEXT', summary: 'only tasks with this in their request, result or logs' },
  touched: { value: 'PATH', summary: 'only tasks that changed an object or file with this in its path' },
  changed: { summary: 'only tasks that changed something' },
  limit: {
    value: 'N',
    summary: 'list, report, summary: the newest N tasks instead of 20, or 10000; show: N changes instead of 200',
  },
  cursor: { value: 'ENTRY', summary: 'list, show: go on where the last page ended' },
  out: { value: 'FILE', summary: 'report, summary, export: the file to write' },
  'older-than': { value: 'TIME', summary: 'prune: remove what is older than this age or date' },
  'max-size': { value: 'SIZE', summary: 'prune: remove the oldest until this is left, such as 500MB' },
  'dry-run': { summary: 'replay, prune: check, and change nothing' },
  'timeout-ms': { value: 'N', summary: 'replay: withdraw or stop each task after N ms' },
};
