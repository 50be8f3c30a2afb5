import * as z from 'zod/mini';
import { optional } from '../queue/params.js';

/** What a host needs to list the tools. This module loads nothing of the reader. */

const text = (): z.ZodMiniString<string> => z.string().check(z.minLength(1), z.maxLength(4096));

export const editActions = ['replace_variable_references', 'upgrade_operator_nodes', 'remove_unused_nodes'] as const;

const common = {
  uasset: text().check(z.describe('File path, /Game/A/B, or asset name')),
  project: optional(text(), '.uproject or its folder; default: the nearest'),
  asset_path: optional(text(), 'Package name, for a file outside Content'),
  timeout_seconds: optional(z.int().check(z.gte(30), z.lte(3600)), 'For the engine; default 300'),
};

export const inspectSchema = z.strictObject({
  ...common,
  mode: optional(
    z.enum(['resolve', 'registry', 'load', 'diff']),
    'resolve: paths. registry (default): class, tags, dependencies, referencers. load: values, rows, graphs',
  ),
  part: optional(text(), 'Only this part of the reply, such as graphs/EventGraph or rows/Sword'),
  offset: optional(z.int().check(z.gte(0)), "The last reply's more.offset"),
  from: optional(text(), 'diff: revision (HEAD), a..b, or file'),
  referencers: optional(z.boolean(), 'false skips the project scan'),
  engine: optional(text(), 'Root, executable, version or GUID; asked only if the file is unreadable'),
});

export const editSchema = z.strictObject({
  ...common,
  action: z.enum([...editActions, 'create_logic_nodes']),
  confirm_write: optional(z.boolean(), 'Must be true: the user asked for this change'),
  old_variable_name: z.optional(text()),
  new_variable_name: z.optional(text()),
  engine: optional(text(), "Root, executable, version or GUID; default: the project's"),
});

export type InspectParams = z.infer<typeof inspectSchema>;
export type EditParams = z.infer<typeof editSchema>;

export const inspectTool = {
  name: 'ue_uasset_inspect',
  description: 'Read an Unreal .uasset or .umap with no engine: dependencies, properties, rows, Blueprint graphs.',
  schema: inspectSchema,
};

export const editTool = {
  name: 'ue_blueprint_python_edit',
  description: 'Edit a Blueprint through Unreal 5. Backs up, saves only if it compiles, restores on failure.',
  schema: editSchema,
};
