import { Asset, parseAsset, type AssetDocument } from './asset.js';
import type { Span } from './nodes.js';
import type { Splices } from './splices.js';

/** An asset and its edited form, which share the documents that did not change. */
export interface Revision {
  before: Asset;
  after: Asset;
  removed: AssetDocument[];
  added: AssetDocument[];
}

/** Indexes only the changed documents anew. Their offsets are then not the file's, so `after` is for reading. */
export function revise(before: Asset, splices: Splices): Revision {
  const { text } = splices;
  const wholeDocuments = ({ start, end }: Span): Span => ({
    start: Math.max(text.lastIndexOf('\n--- ', start - 1) + 1, before.preamble.length),
    end: text.indexOf('\n--- ', Math.max(start, end - 1)) + 1 || text.length,
  });
  const changes = splices.widened(wholeDocuments).reverse();
  const [documents, removed, added]: [AssetDocument[], AssetDocument[], AssetDocument[]] = [[], [], []];
  for (const document of before.documents) {
    const change = changes.at(-1);
    (change && document.start >= change.start ? removed : documents).push(document);
    if (document.end !== change?.end) continue;
    changes.pop();
    for (const each of change.text === '' ? [] : parseAsset(change.text).documents) {
      documents.push(each);
      added.push(each);
    }
  }
  return { before, after: new Asset(before.preamble, documents, splices.parts()), removed, added };
}
