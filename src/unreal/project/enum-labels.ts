import path from 'node:path';
import { attempt } from '../../common/files.js';
import { Refusal } from '../../queue/refusal.js';
import type { Uasset } from '../package/uasset.js';
import { enumValues } from '../views/user-types.js';
import type { Located } from './locate.js';
import { readPackage } from './package-file.js';

const maxPackages = 200;

/**
 * Maps `E_Color::NewEnumerator0`, as assets store it, to `E_Color::Red`. Only the enum's own package knows the label,
 * so this reads the user enums that `asset` uses, also through its structs.
 */
export function readEnumLabels(asset: Uasset, located: Located): Map<string, string> {
  const labels = new Map<string, string>();
  const packages = new Set(userTypesOf(asset));
  let count = 0;
  for (const name of packages) {
    if (++count > maxPackages) break;
    const file = fileOf(name, located);
    const used = file === undefined ? undefined : attempt(() => readPackage(file), Refusal);
    const main = used?.mainExport(path.posix.basename(name));
    if (!used || !main) continue;
    for (const inner of userTypesOf(used)) packages.add(inner);
    for (const each of enumValues(used.read(main)))
      labels.set(`${main.name}::${each.name}`, `${main.name}::${each.label}`);
  }
  return labels;
}

function userTypesOf({ imports }: Uasset): string[] {
  return imports.flatMap(({ className, outer }) => (/^UserDefined(Enum|Struct)$/.test(className) && outer?.name) || []);
}

/** For a package of the project, or of the plugin that the located asset is in. */
function fileOf(name: string, { file, project, mountedAs }: Located): string | undefined {
  const [, mount, ...folders] = name.split('/');
  if (folders.some((folder) => /[.\\]/.test(folder))) return undefined;
  const [, ownMount, ...ownFolders] = mountedAs?.split('/') ?? [];
  if (ownMount && mount === ownMount) return `${path.join(file, ...ownFolders.map(() => '..'), ...folders)}.uasset`;
  return project && mount === 'Game' ? `${path.join(project, '..', 'Content', ...folders)}.uasset` : undefined;
}
