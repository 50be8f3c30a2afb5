import path from 'node:path';
import fs from 'fs-extra';
import { attempt } from '../../common/files.js';
import { Refusal } from '../../queue/refusal.js';
import { externalActorOf, labelOf, type Actor } from '../views/actors.js';
import { readPackage } from './package-file.js';
import { foldersUpFrom, withoutExtension } from './project.js';

const mostActors = 20_000;
const folderName = '__ExternalActors__';

export interface ExternalActors {
  actors: Actor[];
  /** How many files were not read. */
  unread: number;
}

/** World Partition keeps each actor of a map in a file with a hashed name, in a folder that mirrors the map's path. */
export function readExternalActors(map: string): ExternalActors {
  const content = [...foldersUpFrom(path.dirname(map))].find(
    (folder) => path.basename(folder).toLowerCase() === 'content',
  );
  const folder = content && path.join(content, folderName, withoutExtension(path.relative(content, map)));
  const names = folder ? (attempt(() => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) ?? []) : [];
  const files = names.filter((name) => /\.uasset$/i.test(name)).sort();
  const read = files.slice(0, mostActors).flatMap((name) => readActor(path.join(folder ?? '', name)) ?? []);
  // A map in a folder of this map's name has its actors below this one's.
  const actors = read.filter(
    ({ entry }) => entry.outer?.outer?.name.toLowerCase() === path.parse(map).name.toLowerCase(),
  );
  return { actors, unread: files.length - read.length };
}

/** Such as "/Game/Maps/Town: Gate", in place of the hashed name of an actor's package. */
export function externalActorName(file: string): string | undefined {
  const actor = file.includes(folderName) ? readActor(file) : undefined;
  return actor && `${actor.entry.outer?.outer?.outer?.name}: ${labelOf(actor)}`;
}

function readActor(file: string): Actor | undefined {
  return attempt(() => externalActorOf(readPackage(file)), Refusal);
}
