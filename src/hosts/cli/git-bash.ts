import fs from 'fs-extra';
import { isFile } from '../../common/files.js';
import { UsageError } from './subcommand.js';

const slashed = (text: string): string => text.replaceAll('\\', '/');

/** Before Node starts, Git Bash puts its own folder in front of a value that begins with a slash. */
export function refuseRewritten(argv: string[], env = process.env): void {
  if (!env.MSYSTEM || env.MSYS_NO_PATHCONV || env.MSYS2_ARG_CONV_EXCL === '*') return;
  const folders = slashed(env.PATH ?? '').split(';');
  for (const root of folders.flatMap((folder) => /^([a-z]:\/.+)\/usr\/bin\/?$/i.exec(folder)?.[1] ?? [])) {
    // MSYS2 keeps its users' projects and temporary files inside its own folder.
    const isMeant = (word: string): boolean =>
      isFile(word) || (word.includes(`${root}/home/`) && fs.existsSync(`${root}/home`));
    const word = argv.map(slashed).find((each) => each.includes(`${root}/`) && !isMeant(each));
    if (word)
      throw new UsageError(
        `Git Bash has rewritten '${word.replaceAll(root, '')}' to '${word}', so nothing was done. ` +
          'Put MSYS_NO_PATHCONV=1 in front of the command.',
      );
  }
}
