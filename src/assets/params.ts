import * as z from 'zod/mini';

const text = (description: string): z.ZodMiniOptional<z.ZodMiniString<string>> =>
  z.optional(z.string().check(z.describe(description)));
const count = (least: number): z.ZodMiniOptional<z.ZodMiniInt> => z.optional(z.int().check(z.gte(least)));

export const assetSummary =
  "Read, check, edit and merge Unity's serialized files (.unity, .prefab, .asset, .mat, .meta) with the Editor closed.";

const assetActions = [
  'inspect',
  'refs',
  'check',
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
  path: text('Asset path or GUID. Optional for check.'),
  target: text('Id, path or name in the file. Without it, inspect lists the hierarchy.'),
  component: text('Type or id.'),
  componentIndex: count(0),
  property: z.optional(z.string()),
  value: z.optional(z.unknown().check(z.describe('As in set_property.'))),
  properties: z.optional(z.record(z.string(), z.unknown())),
  root: z.optional(z.string()),
  depth: count(1),
  includeComponents: z.optional(z.boolean()),
  to: text('move: new path. repoint: the asset to use instead. change_guid: optional GUID.'),
  within: text('repoint: only this file or folder.'),
  take: z.optional(
    z.record(z.string(), z.enum(['ours', 'theirs'])).check(z.describe('resolve: a side for each conflict id.')),
  ),
  keepBroken: z.optional(z.boolean()),
  id: text('revert: the id of the edit.'),
  filesOnly: z.optional(z.boolean()),
  dryRun: z.optional(z.boolean()),
  limit: count(1),
  cursor: z.optional(z.string()),
  maxBytes: count(2000),
});

export type AssetParams = z.infer<typeof assetParamsSchema>;
export type AssetAction = AssetParams['action'];

const selector = ['path', 'target', 'component', 'componentIndex'] as const;

/** What each action reads. Another parameter is refused, so that none is silently ignored. */
export const paramsByAction: Record<AssetAction, (keyof AssetParams)[]> = {
  inspect: [...selector, 'property', 'root', 'depth', 'includeComponents'],
  refs: ['path'],
  check: ['path'],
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
export function isQuery(action: unknown): action is 'inspect' | 'refs' | 'check' {
  return action === 'inspect' || action === 'refs' || action === 'check';
}
