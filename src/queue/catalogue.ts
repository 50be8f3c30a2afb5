import snapshot from './catalogue.json' with { type: 'json' };
import type { ObjectSchema } from '../common/json-schema.js';

export type CommandName = keyof typeof snapshot.commands;

export interface Declaration {
  summary: string;
  mutating: boolean;
  params: ObjectSchema;
}

/** The commands of the Editor package, as "npm run generate" last read them. */
export const catalogue: Record<CommandName, Declaration> = snapshot.commands;

export function isBuiltIn(command: string): command is CommandName {
  return Object.hasOwn(catalogue, command);
}

/** Every parameter of these commands, none required. Of two with one name, the earlier is kept. */
export function paramsOf(...commands: CommandName[]): ObjectSchema['properties'] {
  const all = commands.flatMap((command) => Object.entries(catalogue[command].params.properties));
  return Object.fromEntries(all.filter(([name], index) => all.findIndex(([other]) => other === name) === index));
}
