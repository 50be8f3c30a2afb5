import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';

/** A file system by path. Its methods throw errors that have an errno `code`. */
export interface Folder {
  stat(file: string): Pick<fs.Stats, 'size' | 'mode' | 'mtimeMs' | 'ctimeMs'>;
  list(folder: string): string[];
  read(file: string): Buffer;
  create(file: string): void;
  write(file: string, bytes: Buffer, offset: number): void;
  truncate(file: string, size: number): void;
  mkdir(folder: string): void;
  rename(from: string, to: string): void;
  remove(file: string): void;
}

// The numbers and layouts are those of <linux/fuse.h>, protocol 7.31.
const unanswered = { forget: 2, interrupt: 36, batchForget: 42 };
const [headerBytes, maxWrite, directIo, setsSize] = [40, 65536, 1, 8];

const u32 = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
const u64 = (...values: number[]) => Buffer.from(BigUint64Array.from(values, (n) => BigInt(Math.floor(n))).buffer);
const longAt = (body: Buffer, offset: number) => Number(body.readBigUInt64LE(offset));
const namesAt = (body: Buffer, offset: number) => body.toString('utf8', offset).split('\0') as [string, string];

/** Mounts a folder, with no caching by the kernel, and serves it until the process is killed. */
export function serve(folder: Folder, mountPoint: string, onMounted: () => void) {
  const device = fs.openSync('/dev/fuse', 'r+');
  const options = 'fd=3,rootmode=40000,user_id=0,group_id=0';
  execFileSync('mount', ['-i', '-t', 'fuse', '-o', options, 'shared', mountPoint], { stdio: [0, 1, 2, device] });
  onMounted();

  const paths = ['', '/'];
  const operations = operationsOn(folder, paths);
  for (const request = Buffer.alloc(2 * maxWrite); ;) {
    const body = request.subarray(headerBytes, fs.readSync(device, request));
    const opcode = request.readUInt32LE(4);
    if (Object.values(unanswered).includes(opcode)) continue;
    let [reply, errno] = [Buffer.alloc(0), operations[opcode] ? 0 : constants.errno.ENOSYS];
    try {
      reply = Buffer.concat(operations[opcode]?.(paths[longAt(request, 16)]!, body) ?? []);
    } catch (error: any) {
      errno = (constants.errno as any)[error.code] ?? constants.errno.EIO;
    }
    fs.writeSync(device, Buffer.concat([u32(16 + reply.length, -errno), request.subarray(8, 16), reply]));
  }
}

function operationsOn(folder: Folder, paths: string[]): Record<number, (at: string, body: Buffer) => Buffer[] | void> {
  const handles = new Map<number, Buffer | string[]>();
  let lastHandle = 0;
  const node = (file: string) => (paths.includes(file) ? paths.indexOf(file) : paths.push(file) - 1);
  const open = (content: Buffer | string[]) => {
    handles.set(++lastHandle, content);
    return [u64(lastHandle), u32(directIo, 0)];
  };
  const child = (at: string, body: Buffer, offset = 0) => path.join(at, namesAt(body, offset)[0]);
  const attributes = (file: string) => {
    const { size, mode, mtimeMs, ctimeMs } = folder.stat(file);
    const times = [mtimeMs, mtimeMs, ctimeMs];
    const [seconds, nanoseconds] = [times.map((ms) => ms / 1000), times.map((ms) => (ms % 1000) * 1e6)];
    return [u64(node(file), size, 0, ...seconds), u32(...nanoseconds, mode, 1, 0, 0, 0, 4096, 0)];
  };
  const entry = (file: string) => [u64(node(file), 0, 0, 0, 0), ...attributes(file)];
  const getattr = (at: string) => [u64(0, 0), ...attributes(at)];
  const release = (_: string, body: Buffer) => void handles.delete(longAt(body, 0));

  return {
    /* init */ 26: () => [u32(7, 31, 0, 0, 0, maxWrite, 1), Buffer.alloc(36)],
    /* lookup */ 1: (at, body) => entry(child(at, body)),
    3: getattr,
    /* setattr */ 4: (at, body) => {
      if (body.readUInt32LE(0) & setsSize) folder.truncate(at, longAt(body, 16));
      return getattr(at);
    },
    /* mkdir */ 9: (at, body) => {
      folder.mkdir(child(at, body, 8));
      return entry(child(at, body, 8));
    },
    /* unlink */ 10: (at, body) => folder.remove(child(at, body)),
    /* rmdir */ 11: (at, body) => folder.remove(child(at, body)),
    /* rename */ 12: (at, body) =>
      folder.rename(child(at, body, 8), path.join(paths[longAt(body, 0)]!, namesAt(body, 8)[1])),
    /* open */ 14: (at) => open(folder.read(at)),
    /* read */ 15: (_, body) => [
      (handles.get(longAt(body, 0)) as Buffer).subarray(longAt(body, 8)).subarray(0, body.readUInt32LE(16)),
    ],
    /* write */ 16: (at, body) => {
      folder.write(at, body.subarray(40), longAt(body, 8));
      return [u32(body.length - 40, 0)];
    },
    18: release,
    /* opendir */ 27: (at) => open(folder.list(at)),
    /* readdir */ 28: (at, body) => {
      const index = longAt(body, 8);
      return (handles.get(longAt(body, 0)) as string[]).slice(index, index + 12).flatMap((name, i) => {
        const bytes = Buffer.from(name);
        const place = u64(node(path.join(at, name)), index + i + 1);
        return [place, u32(bytes.length, 0), bytes, Buffer.alloc(-bytes.length & 7)];
      });
    },
    29: release,
    /* create */ 35: (at, body) => {
      folder.create(child(at, body, 16));
      return [...entry(child(at, body, 16)), ...open(Buffer.alloc(0))];
    },
  };
}
