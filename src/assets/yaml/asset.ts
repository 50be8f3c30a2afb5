import { AssetError, AssetSyntaxError } from '../error.js';
import { isFields, memberOf, membersOf, valueOf, type Fields, type Node, type Value } from './nodes.js';
import { Lines, Parser } from './parser.js';

const header = /--- !u!(-?\d+) &(-?\d+)( stripped)?[ \t]*(?:\r?\n|$)/y;
const typeLine = /\s*([^\s:]+):[ \t]*\r?\n( *)/y;

/** One object of a file. A .meta file is one document with no header. Its body is parsed each time it is asked for. */
export class AssetDocument {
  constructor(
    private readonly source: string,
    readonly classId: number,
    /** A signed 64-bit integer, as written. */
    readonly fileId: string,
    /** It only stands for an object inside a prefab instance. */
    readonly stripped: boolean,
    readonly start: number,
    readonly bodyStart: number,
    readonly end: number,
  ) {}

  /** Such as `GameObject`; empty in a .meta file. */
  get type(): string {
    return this.head()?.[1] ?? '';
  }

  /** The properties, with every scalar as text. */
  get properties(): Fields {
    const value = valueOf(this.parse());
    return isFields(value) ? value : {};
  }

  /** The properties with their places in the text. */
  parse(): Node {
    const root = new Parser(this.source, this.bodyStart, this.end).document();
    if (this.fileId === '') return root;
    const [body, stray] = membersOf(root);
    if (body && !stray && root.kind === 'map') return body.node;
    const at = stray?.start ?? this.start;
    const reason = "an object is one type name with indented fields, under a line '--- !u!<class> &<fileID>'.";
    throw new AssetSyntaxError(reason, at, () => new Lines(this.source).at(at));
  }

  /** One top-level property, found without parsing the others. */
  node(key: string): Node | undefined {
    const indent = this.head()?.[2] ?? '';
    const needle = `\n${indent}${key}:`;
    const found = this.toString().indexOf(needle);
    if (found < 0) return indent === '' ? memberOf(this.parse(), key)?.node : undefined;
    return new Parser(this.source, this.start, this.end).value(this.start + found + needle.length, indent.length);
  }

  get(key: string): Value | undefined {
    const node = this.node(key);
    return node && valueOf(node);
  }

  toString(): string {
    return this.source.slice(this.start, this.end);
  }

  private head(): RegExpExecArray | null {
    typeLine.lastIndex = this.bodyStart;
    return this.fileId === '' ? null : typeLine.exec(this.source);
  }
}

export class Asset {
  private byId?: Map<string, AssetDocument>;

  constructor(
    /** What precedes the first document: a byte order mark and the directives. */
    readonly preamble: string,
    readonly documents: readonly AssetDocument[],
    /** The text, in parts. */
    readonly parts: string[],
  ) {}

  find(fileId: string): AssetDocument | undefined {
    if (!this.byId) {
      this.byId = new Map();
      for (const document of this.documents)
        if (!this.byId.has(document.fileId)) this.byId.set(document.fileId, document);
    }
    return this.byId.get(fileId);
  }

  toString(): string {
    return this.parts.join('');
  }
}

/** Indexes a scene, prefab, asset or .meta file. */
export function parseAsset(text: string): Asset {
  const unreadable = whyUnreadable(text);
  if (unreadable) throw new AssetError(unreadable.code, `This is ${unreadable.what}`);
  const first = text.startsWith('\ufeff') ? 1 : 0;
  const headerAfter = (from: number): number => text.indexOf('\n--- ', from) + 1 || text.length;
  let start = text.startsWith('--- ', first) ? first : headerAfter(first);
  if (start === text.length && !text.startsWith('%', first))
    return new Asset(text.slice(0, first), [new AssetDocument(text, 0, '', false, first, first, text.length)], [text]);

  const preamble = text.slice(0, start);
  const documents: AssetDocument[] = [];
  while (start < text.length) {
    header.lastIndex = start;
    const [line, classId, fileId, stripped] = header.exec(text) ?? [];
    if (!line || !fileId)
      throw new AssetSyntaxError("expected '--- !u!<class> &<fileID>'.", start, () => new Lines(text).at(start));
    const end = headerAfter(start);
    documents.push(
      new AssetDocument(text, Number(classId), fileId, Boolean(stripped), start, start + line.length, end),
    );
    start = end;
  }
  return new Asset(preamble, documents, [text]);
}

/** The text of one object, by itself. */
export function documentOf(text: string): AssetDocument {
  return parseAsset(text).documents[0] as AssetDocument;
}

/** Judges by a file's first characters. */
export function whyUnreadable(text: string): { code: string; what: string } | undefined {
  const head = text.slice(0, 512);
  if (/^\ufeff?version https:\/\/git-lfs/.test(head))
    return { code: 'lfs_pointer', what: 'a Git LFS pointer, not the asset itself. Run "git lfs pull".' };
  const toText = 'Most assets become text with Project Settings > Editor > Asset Serialization > Force Text.';
  if (head.includes('\0')) return { code: 'binary_asset', what: `a binary file, which only Unity reads. ${toText}` };
  if (/^[^\n]*\r[^\n]/.test(head))
    return { code: 'line_endings', what: 'text whose lines end in a bare CR. Save it with LF or CRLF.' };
  if (/^\s*[{[]/.test(head)) return { code: 'invalid_asset', what: "JSON, not Unity's YAML. Read it as text." };
  return undefined;
}
