import { Content } from '../common/content.js';
import { checkProject } from './check/project.js';
import { diffAssets } from './diff/action.js';
import { contentOf } from './edit/disk.js';
import { planGuidChange } from './edit/guid.js';
import { planMove } from './edit/move.js';
import type { Plan } from './edit/plan.js';
import { planRemoveComponent } from './edit/remove-component.js';
import { planRepoint } from './edit/repoint.js';
import { planRevert } from './edit/revert.js';
import { planSet } from './edit/set.js';
import { AssetError } from './error.js';
import { describeBehaviorGraph, isBehaviorGraph } from './inspect/behavior.js';
import { isController, outlineController } from './inspect/controller.js';
import { listHierarchy } from './inspect/hierarchy.js';
import { inspectObject } from './inspect/object.js';
import { listRefs } from './inspect/refs.js';
import { isTimeline, outlineTimeline } from './inspect/timeline.js';
import { versionsInConflict } from './merge/git.js';
import { readableVersions, resolveVersions } from './merge/resolve.js';
import type { Library } from './objects/graph.js';
import { nameObject } from './objects/names.js';
import { mainObject, splitAssetTarget } from './objects/targets.js';
import { pageOf } from '../queue/page.js';
import type { AssetAction, AssetParams } from './params.js';
import type { Entry } from './project/listing.js';
import { inFile } from './project/project.js';
import { listUnused } from './unused/unused.js';

type Params = AssetParams & { maxBytes: number };
type Action<T> = (library: Library, params: Params) => T;

function required(params: Params, name: 'path' | 'to' | 'id'): string {
  const value = params[name];
  if (value) return value;
  throw new AssetError('missing_param', `${params.action} needs '${name}'.`);
}

/** As in the live commands, an asset may be the target itself, and `path#name` names an object in it. */
function inTargetFile<T>({ project }: Library, params: Params, use: (entry: Entry, params: Params) => T): T {
  const { entry, inside } = splitAssetTarget(project, params.path ?? params.target ?? required(params, 'path'));
  const target = inside ?? (params.path === undefined ? undefined : params.target);
  return inFile(entry.path, () => use(entry, { ...params, target }));
}

export const queries = {
  inspect: (library, given) =>
    inTargetFile(library, given, (entry, params) => {
      const graph = library.open(entry);
      if ((params.target ?? params.component ?? params.property) !== undefined) return inspectObject(graph, params);
      if (graph.isScene || /\.prefab$/i.test(entry.path)) return listHierarchy(graph, params);
      const main = mainObject(graph);
      const outline = isController(main) ? outlineController : isTimeline(main) ? outlineTimeline : undefined;
      const page = outline && pageOf(outline(graph, main), String, params);
      if (page) return { ...nameObject(graph, main), outline: page.items, next: page.next };
      return isBehaviorGraph(main) ? describeBehaviorGraph(graph, main, params) : inspectObject(graph, params);
    }),

  refs: (library, params) => listRefs(library, required(params, 'path'), params),

  diff: diffAssets,

  unused: ({ project }, params) => listUnused(project, params.path ? project.locate(params.path) : undefined, params),

  check: ({ project }, params) => {
    const { problems, files, skipped } = checkProject(
      project,
      params.path ? project.locate(params.path) : undefined,
      params.all,
    );
    const [errors = 0, warnings, unknown] = ['error', 'warning', 'unknown'].map((kind) =>
      problems.reduce((sum, { severity, guids = 1 }) => sum + (severity === kind ? guids : 0), 0),
    );
    const { items, next } = pageOf(problems, (problem) => problem, params);
    const report = { files, skipped, errors, warnings, unknown, problems: items, next };
    if (errors > 0) throw new AssetError('check_failed', `The check found ${errors} error(s).`, report);
    return report;
  },
} satisfies Partial<Record<AssetAction, Action<Record<string, unknown>>>>;

export const edits: Record<Exclude<AssetAction, keyof typeof queries>, Action<Plan>> = {
  set: (library, given) => {
    const { property, value, properties } = given;
    const values = { ...properties, ...(property !== undefined && { [property]: value }) };
    if ((property === undefined) !== (value === undefined) || Object.keys(values).length === 0)
      throw new AssetError(
        'missing_param',
        `Pass 'property' with 'value', or 'properties'. The value "(none)" empties a reference.`,
      );
    return inTargetFile(library, given, (entry, params) => planSet(library, entry, params, values, params.maxBytes));
  },

  remove_component: (library, given) =>
    inTargetFile(library, given, (entry, params) => planRemoveComponent(library, entry, params)),

  repoint: (library, params) => {
    const { project } = library;
    const scope = params.within ? project.locate(params.within) : undefined;
    return planRepoint(library, required(params, 'path'), project.locate(required(params, 'to')), scope);
  },

  change_guid: ({ project }, params) => planGuidChange(project, project.locate(required(params, 'path')), params.to),

  move: ({ project }, params) => planMove(project, project.locate(required(params, 'path')), required(params, 'to')),

  resolve: (library, params) => {
    const entry = library.project.locate(required(params, 'path'));
    const { path, file } = entry;
    const before = contentOf(file);
    const versions = readableVersions(path, versionsInConflict(file));
    const { text, refusal } = inFile(path, () =>
      resolveVersions({ library, entry }, versions, { ...params, areOthersMerged: true }),
    );
    if (refusal && !(params.keepBroken && refusal.code === 'broken_references')) throw refusal;
    // git keeps LF, and may check a file out with CRLF.
    const after = [before?.toBuffer().includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text];
    return {
      files: [{ path, before, after: new Content(after) }],
      isExempt: true,
      unfinished: refusal,
      result: { assetPath: path, note: 'Mark it as resolved with git add.' },
    };
  },

  revert: ({ project }, params) => planRevert(project, required(params, 'id'), params.filesOnly),
};
