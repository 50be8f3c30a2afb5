import * as z from 'zod/mini';
import { understood } from '../queue/params.js';

type Params = Record<string, unknown>;

const testKeys = ['until', 'expect'];
const placesSchema = z.object({
  watch: z.optional(z.array(z.string())),
  steps: z.array(z.record(z.string(), z.unknown())),
});

/** A playtest's expressions as the one script that the Editor compiles (PlayConditions.cs). Undefined without any. */
export function joinConditions(params: Params): string | undefined {
  const texts: string[] = [];
  mapConditions(params, (text) => {
    texts.push(text);
    return text;
  });
  return texts.length === 0 ? undefined : texts.join('\n');
}

/** Puts each expression of a repaired script back in its place, which works because repairs keep lines. */
export function splitConditions(params: Params, source: string): Params | undefined {
  const lines = source.split('\n');
  if (lines.length !== joinConditions(params)?.split('\n').length) return undefined;
  return mapConditions(params, (text) => lines.splice(0, text.split('\n').length).join('\n'));
}

function mapConditions(params: Params, replace: (text: string) => string): Params | undefined {
  const places = placesSchema.safeParse(understood(placesSchema, { watch: params.watch, steps: params.steps })).data;
  if (!places) return undefined;
  const watch = places.watch?.map((text) => replace(text));
  const steps = places.steps.map((step) => {
    const copy = { ...step };
    for (const key of testKeys) if (typeof copy[key] === 'string') copy[key] = replace(copy[key]);
    return copy;
  });
  return { ...params, ...(watch && { watch }), steps };
}
