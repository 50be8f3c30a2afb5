import { chunksOfFile } from '../../common/content.js';
import { fold } from '../../common/fold.js';
import { attempt } from '../../common/files.js';

const guid = /(?<![\da-f])[\da-f]{32}(?![\da-f])/gi;
const fileName =
  /[ !#-&+-.0-9;@-[\]-{}-\xff]{1,200}\.(?:png|jpe?g|tga|psd|tiff?|bmp|exr|hdr|dds|mtl|cginc|hlsl|glslinc|uss|tss|uxml|ttf|otf|bin|asset)\b/gi;
const overlap = 256;
const chunkSize = 1 << 20;

/** The GUIDs in a text file, however it uses them. */
export function guidsIn(file: string): Set<string> {
  return matchesIn(file, (text) => text.replaceAll('\0', '').match(guid));
}

/** Models, shaders and style sheets name other files. */
export function fileNamesIn(file: string): Set<string> {
  const ending = /\.[a-z]{3,7}\b/gi;
  // Most of a model is numbers, so a name is looked for only ahead of what looks like an extension.
  const names = (text: string): string[] =>
    [...text.matchAll(ending)].flatMap(
      ({ index }) => text.slice(Math.max(0, index - 200), index + 8).match(fileName) ?? [],
    );
  const found = [...matchesIn(file, names, (name) => name)].map((name) =>
    fold(Buffer.from(name, 'latin1').toString().trim()),
  );
  return new Set(found.flatMap((name) => [name, name.replaceAll('%20', ' '), name.slice(name.lastIndexOf(' ') + 1)]));
}

/** Which of the known GUIDs a binary asset holds. `packed` has them as it would, by their first four bytes. */
export function packedGuidsIn(file: string, packed: Map<number, [guid: string, bytes: Buffer][]>): Set<string> {
  const found = new Set<string>();
  let tail = Buffer.alloc(0);
  for (const chunk of chunksOfFile(file, chunkSize)) {
    const bytes = Buffer.concat([tail, chunk]);
    for (let at = 0; at + 16 <= bytes.length; at++)
      for (const [each, own] of packed.get(bytes.readInt32LE(at)) ?? [])
        if (own.compare(bytes, at, at + 16) === 0) found.add(each);
    tail = bytes.subarray(-15);
  }
  return found;
}

function matchesIn(
  file: string,
  find: (text: string) => string[] | null,
  spell = (text: string) => text.toLowerCase(),
): Set<string> {
  const found = new Set<string>();
  attempt(() => {
    let text = '';
    for (const chunk of chunksOfFile(file, chunkSize)) {
      text = text.slice(-overlap) + chunk.toString('latin1');
      for (const match of find(text) ?? []) found.add(spell(match));
    }
  });
  return found;
}
