import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import { shippedFolder } from '../editor/shipped.js';
import { attempt } from '../common/files.js';
import type { Journal } from '../queue/journal.js';
import { Refusal } from '../queue/refusal.js';
import { detailOf, DiffBudget, type Detail } from './detail.js';
import { matchingTasks } from './filter.js';
import { rowOf } from './list.js';
import type { Filter } from './params.js';
import type { Task } from './task.js';

const megabyte = 1024 * 1024;
/** They keep the page small enough to attach, and quick to open. The newest tasks are served first. */
const most = { textChars: 100_000, detailChars: 30 * megabyte, pictureBytes: 15 * megabyte };
const pngSignature = '\x89PNG\r\n\x1a\n';
const opening = '<!doctype html>\n<html lang="en" data-generator="dsh-unity-bridge">';

export interface ReportTask extends Detail {
  /** An index into `pictures`. */
  picture?: number;
  note?: string;
}

export interface ReportData {
  project: string;
  notes: string[];
  /** Newest first. */
  tasks: ReportTask[];
  /** PNG files in base64. */
  pictures: string[];
}

export type Written = { path: string; tasks: number; bytes: number; isPartial?: true };

export function writeReport(journal: Journal, file: string, filter: Filter, limit = 10_000): Written {
  if (fs.existsSync(file) && !attempt(() => fs.readFileSync(file, 'latin1'))?.startsWith(opening))
    throw new Refusal('invalid_param', `${file} exists, and is no earlier report. Choose another name.`);
  const project = path.resolve(journal.folder, '../..');
  const pictures = new Pictures(project);
  const budget = new DiffBudget();
  const tasks: string[] = [];
  const notes = Object.entries(filter).flatMap(([name, value]) => (value ? [`Only tasks with ${name} ${value}.`] : []));
  let room = most.detailChars;
  let isPartial: true | undefined;
  for (const task of matchingTasks(journal, filter)) {
    if (tasks.length >= limit) {
      isPartial = true;
      notes.push(`Only the newest ${limit} tasks are here.`);
      break;
    }
    const note = 'The report is full. "unity-bridge history show" has the details.';
    const shown = room > 0 ? { ...detailOf(task, budget), ...pictures.of(task) } : { ...rowOf(task), note };
    const json = JSON.stringify(shown, (_, value: unknown) => fitToShare(value, project));
    room -= json.length;
    tasks.push(json);
  }
  notes.push(...journal.problems.messages);
  const rest = JSON.stringify({ project: path.basename(project), notes, pictures: pictures.all });
  const html = pageWith(`{"tasks":[${tasks.join(',')}],${rest.slice(1)}`);
  fs.outputFileSync(file, html);
  return { path: path.resolve(file), tasks: tasks.length, bytes: Buffer.byteLength(html), isPartial };
}

/** The project's own folder often holds a user's name. */
function fitToShare(value: unknown, project: string): unknown {
  if (typeof value !== 'string') return value;
  const text = value.replaceAll(project, '<project>').replaceAll(project.replaceAll('\\', '/'), '<project>');
  const over = text.length - most.textChars;
  return over > 0 ? `${text.slice(0, most.textChars)}\n… and ${over} more characters` : text;
}

function pageWith(json: string): string {
  const root = shippedFolder();
  if (!root)
    throw new Error("The project's copy of the CLI writes no report. Run the one from the plugin or from npm.");
  const dist = path.join(root, 'dist');
  const [script = '', style = ''] = ['report.js', 'report.css'].map((name) =>
    fs.readFileSync(path.join(dist, name), 'utf8'),
  );
  const only = (code: string): string => `'sha256-${hash('sha256', code, 'base64')}'`;
  const policy = `default-src 'none'; img-src data:; script-src ${only(script)}; style-src ${only(style)}`;
  return `${opening}
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Task history</title>
<style>${style}</style>
<body>
<noscript>This report needs JavaScript. Download it, and open it in a browser.</noscript>
<script type="application/json" id="data">${json.replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}

class Pictures {
  readonly all: string[] = [];
  private readonly indexes = new Map<string, number>();
  private room = most.pictureBytes;

  constructor(private readonly project: string) {}

  of({ envelope, journal, last }: Task): Pick<ReportTask, 'picture' | 'note'> {
    const named = envelope?.ok && envelope.command === 'screenshot' ? envelope.result.path : undefined;
    if (typeof named !== 'string') return {};
    // An attachment is found by its name, since the project may have moved.
    const attachment = /attachments[\\/][0-9a-f]{32}\.png$/.exec(named)?.[0].replace('\\', '/');
    const file = attachment ? path.join(journal.folder, attachment) : path.resolve(this.project, named);
    const stat = attempt(() => fs.statSync(file));
    if (!stat?.isFile()) return { note: 'The picture is no longer there.' };
    if (!attachment && stat.mtimeMs > Date.parse(last.finished?.at ?? '') + 1)
      return { note: 'The picture has been overwritten since.' };
    if (!this.indexes.has(file)) {
      if (stat.size > this.room) return { note: 'The report has no room for this picture.' };
      const png = attempt(() => fs.readFileSync(file));
      if (png?.toString('latin1', 0, pngSignature.length) !== pngSignature) return { note: 'The picture is damaged.' };
      this.room -= stat.size;
      this.indexes.set(file, this.all.push(png.toString('base64')) - 1);
    }
    return { picture: this.indexes.get(file) };
  }
}
