import type { Asset, AssetDocument } from '../yaml/asset.js';
import type { Revision } from '../yaml/revision.js';
import { checkDocuments } from './file.js';
import { Findings, isError } from './problem.js';

/** Looks only at the changed objects and at those that they are linked with, so it may raise a false alarm. */
export function mayAddErrors(file: string, { before, after, removed, added }: Revision): boolean {
  const changed = [...removed, ...added];
  const lost = removed.filter(({ fileId }) => !after.find(fileId));
  const referrers = lost.flatMap(({ fileId }) => after.documents.filter((each) => each.toString().includes(fileId)));
  const ids = new Set([...[...changed, ...referrers].map(({ fileId }) => fileId), ...changed.flatMap(idsNamedIn)]);
  const errorsIn = (asset: Asset): string[] => {
    const findings = new Findings(file, '');
    const documents = asset.documents.filter(({ fileId }) => ids.has(fileId));
    checkDocuments(asset, documents, findings);
    return findings.problems.filter(isError).map(({ message }) => message);
  };
  const old = new Set(errorsIn(before));
  return errorsIn(after).some((message) => !old.has(message));
}

function idsNamedIn(document: AssetDocument): string[] {
  return document.toString().match(/(?<=fileID: )-?\d+/g) ?? [];
}
