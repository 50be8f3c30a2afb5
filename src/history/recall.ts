import path from 'node:path';
import { findProject } from '../editor/project.js';
import { notAProject } from '../editor/routing.js';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { Journal } from '../queue/journal.js';
import { layoutOf } from '../queue/layout.js';
import { errorOf } from '../queue/refusal.js';
import { detailOf, type Detail } from './detail.js';
import type { FileComparer } from './files.js';
import { listTasks } from './list.js';
import { parts, type HistoryParams } from './params.js';
import { findTask } from './task.js';

const mostChars = { parts: 8000, excerpt: 500, page: 12_000 };

type Result = Record<string, unknown>;

/** `comparerOf` is called only to show a task. */
export function recall(
  project: string,
  { id, part, offset, ...query }: HistoryParams,
  comparerOf: (journal: Journal) => Promise<FileComparer>,
): Promise<Envelope> {
  return withJournal(project, async (journal) => {
    if (id === undefined) return listTasks(journal, query, mostChars.page);
    const detail = detailOf(findTask(journal, id), await comparerOf(journal));
    return part ? pageOf(asText(detail[part]), offset) : bounded(detail);
  });
}

/** Answers with what `use` makes of a project's history, and with what had to be skipped in it. */
export async function withJournal(
  project: string,
  use: (journal: Journal) => object | Promise<object>,
): Promise<Envelope> {
  const name = { id: '', command: 'history' };
  const root = findProject(project);
  if (!root) return failure(name, notAProject(path.resolve(project)));
  try {
    const journal = new Journal(layoutOf(root).history);
    const result = await use(journal);
    const problems = journal.problems.messages;
    return success(name, { ...result, ...(problems.length > 0 && { problems }) });
  } catch (error) {
    return failure(name, errorOf(error, 'transport_error'));
  }
}

function asText(part: unknown): string {
  return typeof part === 'string' ? part : (JSON.stringify(part) ?? '');
}

function pageOf(text: string, offset = 0): Result {
  const end = offset + mostChars.page;
  return { text: text.slice(offset, end), chars: text.length, ...(end < text.length && { nextOffset: end }) };
}

/** Small parts stay whole. */
function bounded(detail: Detail): Result {
  const reply: Result = { ...detail };
  const cut: Record<string, { chars: number; start: string }> = {};
  let room = mostChars.parts;
  const texts = parts.map((part) => ({ part, text: asText(detail[part]) }));
  for (const { part, text } of texts.sort((a, b) => a.text.length - b.text.length)) {
    if ((room -= text.length) >= 0) continue;
    delete reply[part];
    cut[part] = { chars: text.length, start: text.slice(0, mostChars.excerpt) };
  }
  return room >= 0
    ? reply
    : {
        ...reply,
        cut,
        next: `Pass this id and part: ${Object.keys(cut).join(' or ')} to read what was cut, in pages.`,
      };
}
