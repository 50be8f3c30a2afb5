import type { Flag } from './subcommand.js';

export const assetForms = {
  inspect: '<file> [target]',
  refs: '<asset>',
  check: '[path]',
  set: '<file> [target] <property> <value>',
  'remove-component': '<file> <target> [component]',
  repoint: '<from> <to> [within]',
  'change-guid': '<asset> [guid]',
  move: '<from> <to>',
  resolve: '<file>, or as a merge driver <base> <ours> <theirs> [name]',
  revert: '<id>',
};

export const assetFlags: Record<string, Flag> = {
  component: { value: 'TYPE', summary: "one of the target's components, by type or id" },
  'component-index': { value: 'N', summary: 'which of several of that type, from 0' },
  property: { value: 'NAME', summary: 'inspect: only this property' },
  root: { value: 'TARGET', summary: 'inspect: only this part of the hierarchy' },
  depth: { value: 'N', summary: 'inspect: how many levels to list' },
  components: { summary: "inspect: list each object's components" },
  ours: { value: 'IDS', summary: 'resolve: take our side of these conflicts, with commas between, or "all"' },
  theirs: { value: 'IDS', summary: 'resolve: take their side of these' },
  'keep-broken': { summary: 'resolve: write a merge that has broken references, to mend it' },
  'files-only': { summary: "revert: leave the task's scene changes as they are" },
  'dry-run': { summary: 'show the diff and change nothing' },
  limit: { value: 'N', summary: 'at most N items' },
  cursor: { value: 'NEXT', summary: 'go on from the "next" of the previous page' },
  'max-bytes': { value: 'N', summary: 'page the answer at N bytes instead of 16000' },
};
