import * as z from 'zod/mini';
import { replace, textAt, withFacts, span } from './repairer.js';

const facts = {
  advice: z.string(),
  name: span,
  start: z.number(),
  namespace: z.string(),
  symbol: z.enum(['type', 'method', 'value']),
  isStatic: z.boolean(),
};

const renaming = /\(UnityUpgradable\)\s*->\s*(?:\*\s*)?(?:\[[^\]]*\]\s*)?([\w./]+)(?:<\w+>)?(\(.*\))?\s*$/;
const shortcut = /Use (GetComponent<\w+>\(\)) instead\. \(UnityUpgradable\)$/;

/** Only what Unity marks for its own updater: other advice may describe something that behaves differently. */
export const renamedApi = withFacts(facts, ({ advice, name, start, namespace, symbol, isStatic }, script) => {
  const [, path, parameters] = renaming.exec(advice) ?? shortcut.exec(advice) ?? [];
  if (!path) return undefined;
  const parts = path.split(/[./]/);
  const call = parameters && symbol === 'value' ? '()' : '';
  const hasOwner = symbol === 'type' || (isStatic && parts.length > 1);
  const lacksNamespace = namespace && parts.length === (symbol === 'type' ? 1 : 2);
  const target = hasOwner ? [...(lacksNamespace ? [namespace] : []), ...parts].join('.') : parts.slice(-1).join();
  return {
    description: `Renamed '${textAt(script, name)}' to '${target}'`,
    edits: [replace(hasOwner ? { start, end: name.end } : name, target + call)],
  };
});
