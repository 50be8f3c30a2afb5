import { failure, type Envelope } from '../../queue/envelope.js';
import { errorOf } from '../../queue/refusal.js';
import { helpText, overview, parseInvocation, subcommandName, unknownSubcommand } from './arguments.js';
import { printForPeople } from './output.js';
import { subcommands } from './subcommands.js';

const exitCodes = { done: 0, failed: 1, usage: 2, pending: 3 };

async function main(argv: string[]): Promise<number> {
  const name = subcommandName(argv) ?? 'help';
  const command = Object.hasOwn(subcommands, name) ? subcommands[name] : undefined;
  let envelope: Envelope;
  let isMisused = false;
  try {
    if (name === 'help') return showHelp(overview(argv));
    if (!command) throw unknownSubcommand(name);
    const invocation = parseInvocation(name, command, argv);
    if (invocation.flags.help) return showHelp(helpText(name));
    envelope = await command.run(invocation);
  } catch (error) {
    const cause = errorOf(error, 'transport_error');
    isMisused = cause.code === 'invalid_param';
    envelope = failure({ id: '', command: name }, cause);
  }

  if (argv.includes('--ndjson')) console.log(JSON.stringify({ type: 'result', ...envelope }));
  else if (argv.includes('--json')) console.log(JSON.stringify(envelope));
  else printForPeople(envelope, command);
  if (envelope.ok) return command?.fails?.(envelope.result) ? exitCodes.failed : exitCodes.done;
  if (envelope.error.code === command?.expects) return exitCodes.done;
  if (isMisused) return exitCodes.usage;
  const { code } = envelope.error;
  return command?.exitCodes?.[code] ?? (code === 'pending' ? exitCodes.pending : exitCodes.failed);
}

function showHelp(text: string): number {
  console.log(text);
  return exitCodes.done;
}

// Opening standard output takes milliseconds, which are free while the Editor works.
setImmediate(() => process.stdout);
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
