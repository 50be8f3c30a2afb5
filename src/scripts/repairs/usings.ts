import * as z from 'zod/mini';
import { insert, replace, withFacts, span } from './repairer.js';

export const missingUsing = withFacts(
  { at: z.number(), name: z.string(), namespace: z.string() },
  ({ at, name, namespace }, _, brokenFiles) => {
    // The type that is meant may be the project's, and not its namesake that does compile.
    if (brokenFiles?.some((file) => file.endsWith(`/${name}.cs`))) return undefined;
    const directive = `using ${namespace};`;
    return { description: `Added '${directive}'`, diff: `+ ${directive}`, edits: [insert(at, `${directive} `)] };
  },
);

/** A namespace that does not exist, in a script that needs nothing from it. */
export const unknownUsing = withFacts({ at: span }, ({ at }, _, brokenFiles) =>
  brokenFiles ? undefined : { description: 'Removed a using that names nothing', edits: [replace(at, '')] },
);

export const usingOfType = withFacts({ at: z.number() }, ({ at }) => ({
  description: "Made a type's using static",
  edits: [insert(at, 'static ')],
}));
