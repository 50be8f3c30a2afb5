// Usage: shared-folder.ts PROJECT MOUNT_POINT stale|clipped
// Shows a project with the faults that are reported of Cowork's shared folder, at their worst: nothing is deleted or
// renamed over. With "stale", a file reads as it first did, even after the host has deleted it. With "clipped", it
// keeps its first size.
import fs from 'node:fs';
import path from 'node:path';
import { serve, type Folder } from './fuse.js';

const [project, mountPoint, view] = process.argv.slice(2) as [string, string, string];
const firstSeen = new Map<string, { stats: fs.Stats; bytes: Buffer }>();
const real = (file: string) => path.join(project, file);

function refuse(): never {
  throw Object.assign(new Error('not permitted'), { code: 'EPERM' });
}

function see(file: string) {
  if (!firstSeen.has(file)) firstSeen.set(file, { stats: fs.statSync(real(file)), bytes: fs.readFileSync(real(file)) });
  return firstSeen.get(file)!;
}

function changeOwn(file: string, change: (bytes: Buffer) => Buffer) {
  const seen = see(file);
  seen.bytes = change(seen.bytes);
}

const folder: Folder = {
  stat(file) {
    const stats = (view === 'stale' && firstSeen.get(file)?.stats) || fs.statSync(real(file));
    return stats.isDirectory() ? stats : { ...stats, size: see(file).bytes.length };
  },
  list(at) {
    const deleted = view === 'stale' ? [...firstSeen.keys()].filter((file) => path.dirname(file) === at) : [];
    return [...new Set([...fs.readdirSync(real(at)), ...deleted.map((file) => path.basename(file))])];
  },
  read: (file) =>
    view === 'stale' ? see(file).bytes : Buffer.concat([fs.readFileSync(real(file))], see(file).bytes.length),
  create: (file) => fs.writeFileSync(real(file), '', { flag: 'wx' }),
  write(file, bytes, offset) {
    changeOwn(file, (old) => Buffer.concat([old.subarray(0, offset), bytes, old.subarray(offset + bytes.length)]));
    const descriptor = fs.openSync(real(file), 'r+');
    fs.writeSync(descriptor, bytes, 0, bytes.length, offset);
    fs.closeSync(descriptor);
  },
  truncate(file, size) {
    changeOwn(file, (old) => Buffer.concat([old], size));
    fs.truncateSync(real(file), size);
  },
  mkdir: (at) => fs.mkdirSync(real(at)),
  rename(from, to) {
    if (fs.existsSync(real(to))) refuse();
    const seen = see(from);
    fs.renameSync(real(from), real(to));
    firstSeen.set(to, seen).delete(from);
  },
  remove: refuse,
};

serve(folder, mountPoint, () => fs.writeSync(1, 'mounted\n'));
