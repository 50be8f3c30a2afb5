import path from 'node:path';
import fs from 'fs-extra';
import { attempt } from '../common/files.js';
import { fold } from '../common/fold.js';
import { gitLine, readBlobs, runGit } from '../common/git.js';
import { Refusal } from '../queue/refusal.js';

/** A file as it was, or will be. */
export interface FileVersion {
  /** Equal for equal contents. */
  id: string;
  read: () => Buffer;
}

/** A state of a project, as the files in which it differs from the disk. Null stands for a file that it lacks. */
export type Version = Map<string, FileVersion | null>;

export interface Range {
  from: string;
  /** Undefined for the working tree. */
  to?: string;
}

/** As with `git diff`, up to two revisions come first. */
export function splitRevisions(root: string, args: string[]): { revisions: string[]; paths: string[] } {
  const firstPath = args.findIndex((arg, index) => index > 1 || !isRevision(root, arg));
  const count = firstPath < 0 ? args.length : firstPath;
  return { revisions: args.slice(0, count), paths: args.slice(count) };
}

function isRevision(root: string, text: string): boolean {
  return text.split(/\.{2,3}/).every((part, _, all) => (part === '' ? all.length === 2 : treeOf(root, part)));
}

/** Spells out `a..b`, and `a...b`, which starts where the two parted, as in `git diff`. */
export function rangeOf(root: string, from = 'HEAD', to?: string): Range {
  const [, first, dots, second] = /^(.*?)(\.{2,3})(.*)$/.exec(from) ?? [];
  if (!dots || to !== undefined) return { from, to };
  const [start, end] = [first || 'HEAD', second || 'HEAD'];
  const base = dots === '...' ? gitLine(root, 'merge-base', '--end-of-options', start, end) : start;
  if (base) return { from: base, to: end };
  throw new Refusal('not_found', `git knows no commit that both '${start}' and '${end}' come from.`);
}

/** The given folders of a project at a revision. */
export function versionInGit(root: string, revision: string | undefined, folders: string[]): Version {
  if (revision === undefined) return new Map();
  const tree = treeOf(root, revision) ?? refuseRevision(root, revision);
  const listed = (...args: string[]): string[] => {
    const { status, stdout, stderr } = runGit(root, [...args, '--', ...folders]);
    if (status !== 0) throw new Refusal('runtime_error', `git could not list the changes: ${stderr}`);
    return stdout.toString().split('\0').slice(0, -1);
  };
  const version: Version = new Map(
    listed('ls-files', '-z', '--others', '--exclude-standard').map((name) => [name, null]),
  );
  const blobs = new Blobs(root);
  const rows = listed('diff', '--raw', '-z', '--no-abbrev', '--no-renames', '--relative', '--ignore-submodules', tree);
  for (let index = 0; index < rows.length; index += 2) {
    const [[mode, , id = ''], name = ''] = [(rows[index] ?? '').split(' '), rows[index + 1]];
    if (mode === ':000000') version.set(name, null);
    else if (mode?.startsWith(':100')) version.set(name, blobs.versionOf(id, name));
  }
  return version;
}

/** The paths whose contents may differ between two versions, in order. */
export function differingPaths(before: Version, after: Version): string[] {
  const differs = (name: string): boolean =>
    before.has(name) !== after.has(name) || before.get(name)?.id !== after.get(name)?.id;
  return [...new Set([...before.keys(), ...after.keys()])].filter(differs).sort();
}

function treeOf(root: string, revision: string): string | undefined {
  return gitLine(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{tree}`);
}

function refuseRevision(root: string, revision: string): never {
  const { status, stderr } = runGit(root, ['rev-parse', '--git-dir']);
  const twoFiles = 'Without git, give two files to compare.';
  if (status === null) throw new Refusal('not_found', `git could not be started (${stderr}). Install it. ${twoFiles}`);
  if (status !== 0) throw new Refusal('not_found', `git cannot read ${root}: ${stderr} ${twoFiles}`);
  const next = revision === 'HEAD' ? 'Make a first commit.' : 'Give a commit, a branch or a tag that git has.';
  throw new Refusal('not_found', `'${revision}' is neither a revision nor a file. ${next}`);
}

class Blobs {
  private readonly smallIds: string[] = [];
  private small?: Map<string, Buffer>;
  private lfsFolder?: string;

  constructor(private readonly root: string) {}

  versionOf(id: string, name: string): FileVersion {
    // A branch may differ in thousands of .meta files, and all are read to learn their GUIDs.
    const isSmall = name.endsWith('.meta');
    if (isSmall) this.smallIds.push(id);
    const read = (): Buffer => {
      const blobs = isSmall ? (this.small ??= readBlobs(this.root, this.smallIds)) : readBlobs(this.root, [id]);
      const bytes = blobs.get(id);
      if (!bytes) throw new Refusal('not_found', `git does not have that version of ${name}. Fetch it first.`);
      return this.behindPointer(bytes) ?? bytes;
    };
    return { id, read };
  }

  /** Git LFS keeps what it has fetched under its hash. Nothing is downloaded here. */
  private behindPointer(bytes: Buffer): Buffer | undefined {
    const [, hash] = /^version https:\/\/git-lfs.*\noid sha256:(\w{64})/.exec(bytes.toString('latin1', 0, 200)) ?? [];
    if (!hash) return undefined;
    this.lfsFolder ??= path.resolve(
      this.root,
      gitLine(this.root, 'rev-parse', '--git-common-dir') ?? '',
      'lfs/objects',
    );
    const file = path.join(this.lfsFolder, hash.slice(0, 2), hash.slice(2, 4), hash);
    return attempt(() => fs.readFileSync(file));
  }
}

/** Whether a path is at or under another, in any letter case. */
export function isWithin(name: string, scope: string): boolean {
  return scope === '' || `${fold(name)}/`.startsWith(`${fold(scope)}/`);
}
