import path from 'node:path';
import fs from 'fs-extra';
import type { Envelope } from '../queue/envelope.js';
import { Refusal } from '../queue/refusal.js';
import { answer, asRefusal, stopIfCancelled, type ToolContext } from './call.js';
import { diffPackages } from './diff.js';
import { runCommandlet } from './engine/commandlet.js';
import { findEngine } from './engine/installs.js';
import type { Header } from './package/header.js';
import { packageTag } from './package/summary.js';
import { mainExport } from './package/uasset.js';
import { readEnumLabels } from './project/enum-labels.js';
import { readExternalActors } from './project/external-actors.js';
import { asPackageName, locate, sidecarsOf, type Located } from './project/locate.js';
import { readHeader, readPackage, readTagHex } from './project/package-file.js';
import { findReferencers } from './project/referencers.js';
import { inspectSchema, inspectTool, type InspectParams } from './schemas.js';
import { describeAsset } from './views/asset.js';
import { page } from './views/page.js';

type Result = Record<string, unknown>;
type Request = InspectParams & ToolContext & { located: Located; name?: string };

/** The tool `ue_uasset_inspect`. Failures are data. */
export function inspectUasset(params: InspectParams, context: ToolContext = {}): Promise<Envelope> {
  return answer(inspectTool.name, inspectSchema, params, async (checked) => {
    stopIfCancelled(context.signal);
    if (checked.mode === 'diff') return diffPackages({ ...checked, paths: [checked.uasset] }, context);
    const located = await locate(checked, context);
    const name = located.mountedAs ?? (checked.asset_path && asPackageName(checked.asset_path));
    const request = { ...checked, ...context, located, name };
    if (checked.mode === 'resolve') return resolve(request);
    let result: Result;
    try {
      result = checked.mode === 'load' ? load(request) : await registry(request);
    } catch (error) {
      result = await askEngine(asRefusal(error), request);
    }
    return page(result, checked);
  });
}

async function resolve({ located: { file, project }, name, engine, cwd }: Request): Promise<Result> {
  const tag = readTagHex(file);
  const result: Result = { file, project: project ?? null, package: name ?? null, bytes: fs.statSync(file).size };
  Object.assign(result, { sidecars: sidecarsOf(file), tag, isPackage: parseInt(tag, 16) === packageTag });
  const notes: string[] = [];
  try {
    const { savedBy, packageName } = readHeader(file).summary;
    Object.assign(result, { savedBy, package: name ?? packageName ?? null });
  } catch (error) {
    notes.push(asRefusal(error).message);
  }
  result.engine = await findEngine({ engine, project, cwd }).catch((error) => {
    notes.push(`${asRefusal(error).message} Reading needs none.`);
    return null;
  });
  return notes.length > 0 ? { ...result, notes } : result;
}

async function registry({ located: { file, project }, name, referencers, signal }: Request): Promise<Result> {
  const header = readHeader(file);
  const stem = path.parse(file).name;
  const entries = header.registry();
  const main = entries.find((entry) => entry.name === stem) ?? entries[0];
  const others = entries.filter((entry) => entry !== main && entry.name !== `${main?.name}_C`);
  const savedAs = header.summary.packageName ?? /'(\/[^.]+)\./.exec(main?.tags.GeneratedClass ?? '')?.[1];
  const packageName = name ?? savedAs;
  const { hard, soft } = header.dependencies();
  const className = main?.className.replace(/.*\./s, '') ?? mainExport(header.readExports(), stem)?.className;
  const result: Result = {
    ...identity(header, packageName, className),
    tags: main?.tags ?? {},
    ...(others.length > 0 && { otherAssets: others.map((entry) => `${entry.name} (${entry.className})`) }),
    dependencies: { hard, soft: soft.filter((each) => each !== packageName && each !== savedAs) },
  };
  if (referencers === false) return result;
  if (project && packageName) return { ...result, referencers: await findReferencers(project, packageName, signal) };
  return { ...result, referencers: `Unknown: pass ${project ? 'asset_path' : 'project'}.` };
}

function load({ located, name, part }: Request): Result {
  const asset = readPackage(located.file);
  const main = asset.mainExport(path.parse(located.file).name);
  const contents = describeAsset(asset, main, {
    part,
    enumLabels: readEnumLabels(asset, located),
    readExternalActors: () => readExternalActors(located.file),
  });
  return { ...identity(asset, name, main?.className), ...contents };
}

function identity({ summary }: Header, name?: string, className?: string): Result {
  return { package: name ?? summary.packageName ?? null, class: className ?? null, savedBy: summary.savedBy };
}

/** Starting the editor runs the project's code and takes minutes, so it happens only when `engine` is given. */
async function askEngine(reason: Refusal, request: Request): Promise<Result> {
  const { located, name, engine, cwd, signal, mode = 'registry' } = request;
  const { project } = located;
  if (!project || !name || !['cooked', 'unsupported_version', 'damaged', 'truncated'].includes(reason.code))
    throw reason;
  const explained = (next: string): Refusal => new Refusal(reason.code, `${reason.message} ${next}`);
  const editor = await findEngine({ engine, project, cwd }).catch((error) => {
    const { message } = asRefusal(error);
    throw engine ? explained(message) : reason;
  });
  if (!engine) throw explained(`To ask Unreal instead, pass engine: ${editor}`);
  const launch = { editor, project, timeoutSeconds: request.timeout_seconds, signal };
  const report = await runCommandlet(launch, { action: mode, package: name });
  return { package: name, source: 'engine', note: reason.message, ...report };
}
