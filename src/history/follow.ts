import { setTimeout as sleep } from 'node:timers/promises';
import { Journal } from '../queue/journal.js';
import { Task } from './task.js';

const pollMs = 200;

export interface Follower {
  onTask: (task: Task) => void;
  onProblem: (message: string) => void;
  signal: AbortSignal;
}

/** Reports each attempt that ends after `start` was opened, until the signal. It polls: the folder may come and go. */
export async function follow(start: Journal, { onTask, onProblem, signal }: Follower): Promise<void> {
  let read = new Map(start.segments.map((segment) => [segment.name, segment.stat()?.size ?? 0]));
  for (await sleep(pollMs); !signal.aborted; await sleep(pollMs)) {
    const journal = new Journal(start.folder);
    const before = read;
    read = new Map();
    for (const segment of journal.segments.toReversed()) {
      const [size, known] = [segment.stat()?.size ?? 0, before.get(segment.name) ?? 0];
      const from = size < known ? 0 : known;
      // A line that is still being written waits for its end.
      const to = size === from ? from : Math.max(from, segment.bytes(journal.problems).lastIndexOf('\n') + 1);
      read.set(segment.name, to);
      if (to === from) continue;
      for (const attempt of [...journal.attemptsIn(segment, { from, to })].reverse())
        if (attempt.finished) onTask(new Task(journal, [attempt]));
    }
    journal.problems.messages.forEach(onProblem);
  }
}
