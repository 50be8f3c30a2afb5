import * as z from 'zod/mini';
import { optional } from '../queue/params.js';

const count = (least: number): z.ZodMiniInt => z.int().check(z.gte(least));

export const assetSummary =
  'Reads, checks, diffs, edits and merges .unity, .prefab, .asset, .mat and .meta files. Needs no Editor.';

const queryActions = ['inspect', 'refs', 'check', 'diff', 'unused'] as const;
const assetActions = [
  ...queryActions,
  'set',
  'remove_component',
  'repoint',
  'change_guid',
  'move',
  'resolve',
  'revert',
] as const;

/** The parameters of the agent tool. Hosts load this at their start, so it imports none of the parser. */
export const assetParamsSchema = z.strictObject({
  action: z.enum(assetActions),
  path: optional(z.string(), 'Asset path or GUID. Optional for check, diff and unused.'),
  target: optional(z.string(), 'Id, path or name in the file. Without it, inspect lists the hierarchy.'),
  component: optional(z.string(), 'Type or id.'),
  componentIndex: optional(count(0), 'Which of several of that type, from 0.'),
  property: optional(z.string(), 'The one to inspect or set.'),
  value: optional(z.unknown(), 'As in unity_set_property.'),
  properties: optional(z.record(z.string(), z.unknown()), 'set: several values by name.'),
  root: optional(z.string(), 'inspect: only this subtree.'),
  depth: optional(count(1), 'inspect: levels to list.'),
  includeComponents: z.optional(z.boolean()),
  from: optional(z.string(), 'diff: git revision (HEAD), or file.'),
  to: optional(z.string(), 'move: new path. repoint: the asset to use instead. diff: default working tree.'),
  paths: optional(z.array(z.string()), 'diff: only these files or folders.'),
  all: optional(z.boolean(), 'diff, check: also the noise.'),
  format: optional(z.enum(['json', 'text', 'markdown']), 'diff: text is smallest.'),
  within: optional(z.string(), 'repoint: only this file or folder.'),
  take: optional(z.record(z.string(), z.enum(['ours', 'theirs'])), 'resolve: ours or theirs, by conflict id.'),
  keepBroken: optional(z.boolean(), 'resolve: write despite broken references.'),
  id: optional(z.string(), 'revert: the id of the edit.'),
  filesOnly: optional(z.boolean(), 'revert: leave its scene changes.'),
  dryRun: z.optional(z.boolean()),
  limit: z.optional(count(1)),
  cursor: z.optional(z.string()),
  maxBytes: z.optional(count(2000)),
});

export type AssetParams = z.infer<typeof assetParamsSchema>;
export type AssetAction = AssetParams['action'];

const selector = ['path', 'target', 'component', 'componentIndex'] as const;

/** What each action reads. Another parameter is refused, so that none is silently ignored. */
export const paramsByAction: Record<AssetAction, (keyof AssetParams)[]> = {
  inspect: [...selector, 'property', 'root', 'depth', 'includeComponents'],
  refs: ['path'],
  check: ['path', 'all'],
  unused: ['path'],
  diff: ['from', 'to', 'path', 'paths', 'all', 'format'],
  set: [...selector, 'property', 'value', 'properties'],
  remove_component: [...selector],
  repoint: ['path', 'to', 'within'],
  change_guid: ['path', 'to'],
  move: ['path', 'to'],
  resolve: ['path', 'take', 'keepBroken'],
  revert: ['id', 'filesOnly'],
};

export const paramsOfEveryAction: (keyof AssetParams)[] = ['action', 'dryRun', 'limit', 'cursor', 'maxBytes'];
export const defaultMaxBytes = 16_000;

/** The actions that change nothing. */
export function isQuery(action: unknown): action is (typeof queryActions)[number] {
  return queryActions.some((each) => each === action);
}
