import { parseArgs } from 'node:util';
import { nearNames } from '../../common/near-names.js';
import { messageOf } from '../../common/files.js';
import { refuseRewritten } from './git-bash.js';
import { UsageError, type Flag, type Invocation, type Subcommand } from './subcommand.js';
import { commonFlags, subcommands } from './subcommands.js';

/** The first word that is no flag or flag value, so that flags may stand before it. */
export function subcommandName(argv: string[]): string | undefined {
  const flags = Object.values(subcommands).reduce((all, command) => ({ ...all, ...command.flags }), commonFlags);
  return parseArgs({ args: argv, options: optionsOf(flags), strict: false }).positionals[0];
}

export function unknownSubcommand(name: string): UsageError {
  const near = nearNames(name, Object.keys(subcommands));
  const next = `For a command of the Editor, run "unity-bridge call ${name}"; "unity-bridge --help" lists the rest.`;
  return new UsageError(`There is no subcommand '${name}'.${near} ${next}`);
}

export function parseInvocation(name: string, command: Subcommand, argv: string[]): Invocation {
  refuseRewritten(argv);
  const config = { args: argv.map(markNegative), options: optionsOf({ ...commonFlags, ...command.flags }) };
  let parsed;
  try {
    parsed = parseArgs({ ...config, allowPositionals: true });
  } catch (error) {
    const known = Object.keys(config.options);
    const unknown = Object.keys(parseArgs({ ...config, strict: false }).values).find((flag) => !known.includes(flag));
    if (!unknown || unknown.length === 1) throw new UsageError(messageOf(error));
    const near = nearNames(
      `--${unknown}`,
      known.map((flag) => `--${flag}`),
    );
    throw new UsageError(`There is no flag --${unknown}.${near} "unity-bridge ${name} --help" lists them.`);
  }
  const args = parsed.positionals.slice(1).map(unmark);
  const declared = command.args ?? [];
  const tooFew = args.length < declared.filter((arg) => arg.startsWith('<')).length;
  const tooMany = args.length > declared.length && !declared.at(-1)?.includes('...');
  if (!parsed.values.help && (tooFew || tooMany)) {
    const hint = tooMany && declared.length > 0 ? ' Put quotes around an argument that has spaces.' : '';
    const notes = command.notes?.map((note) => ` ${note}`).join('') ?? '';
    throw new UsageError(`Usage: unity-bridge ${usageOf(name, command)}.${hint}${notes}`);
  }
  const flags = Object.entries(parsed.values).map(
    ([flag, value]) => [flag, typeof value === 'string' ? unmark(value) : value] as const,
  );
  return { args, flags: Object.fromEntries(flags) };
}

/** parseArgs takes a negative number, such as a fileID, for a flag. No argument can hold a NUL. */
const markNegative = (arg: string): string => arg.replace(/^(?=-\.?\d)/, '\0');
const unmark = (arg: string): string => arg.replace('\0', '');

/** For a command line without a subcommand, or with `help` as one. */
export function overview(argv: string[]): string {
  if (argv.includes('--version')) return packageVersion;
  return helpText(argv.find((word) => Object.hasOwn(subcommands, word)));
}

export function helpText(name?: string): string {
  const command = name === undefined ? undefined : subcommands[name];
  const flags = Object.entries({ ...command?.flags, ...commonFlags });
  const flagRows = flags.map(([flag, { value, summary }]) => row(`--${flag} ${value ?? ''}`, summary));
  if (name && command)
    return [
      `unity-bridge ${usageOf(name, command)}: ${command.summary}`,
      '',
      ...flagRows,
      ...(command.notes ? ['', ...command.notes] : []),
    ].join('\n');
  const rows = Object.entries(subcommands).map(([each, known]) => row(usageOf(each, known), known.summary));
  const note = 'Give - for code, JSON or a file to read it from standard input.';
  return [
    'unity-bridge <subcommand> [flags]',
    '',
    ...rows,
    '',
    ...flagRows,
    row('--version', 'show the version'),
    '',
    note,
  ].join('\n');
}

function usageOf(name: string, command: Subcommand): string {
  return [name, ...(command.args ?? [])].join(' ');
}

function row(term: string, summary: string): string {
  const width = 24;
  return term.length < width ? `  ${term.padEnd(width)}${summary}` : `  ${term}\n${' '.repeat(width + 2)}${summary}`;
}

function optionsOf(flags: Record<string, Flag>): Record<string, { type: 'string' | 'boolean' }> {
  return Object.fromEntries(
    Object.entries(flags).map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }]),
  );
}
