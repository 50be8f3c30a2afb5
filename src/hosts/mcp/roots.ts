import { fileURLToPath } from 'node:url';
import { CLIENT_CAPABILITIES_META_KEY, inputRequired } from '@modelcontextprotocol/server';
import type { InputRequiredResult, Server, ServerContext } from '@modelcontextprotocol/server';
import * as z from 'zod/mini';
import { attempt } from '../../common/files.js';

// Looser than the protocol's: some clients give plain paths.
const rootsSchema = z.object({ roots: z.array(z.object({ uri: z.string() })) });
const timeout = 10_000;

/** The client's folders, 'unknown' if it has some and does not tell, or the question that the call must answer with. */
export type Roots = string[] | 'unknown' | InputRequiredResult;

export function rootsReader(server: Server): (context: ServerContext) => Promise<Roots> {
  let known: Promise<Roots> | undefined;
  server.setNotificationHandler('notifications/roots/list_changed', () => void (known = undefined));

  return async ({ mcpReq: { envelope, inputResponses } }) => {
    // From protocol 2026-07-28 on, a server sends no requests: the client repeats its call with the answer.
    const declared = (envelope as Record<string, { roots?: object }> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
    if (declared && !declared.roots) return [];
    if (declared && inputResponses) return foldersOf(inputResponses.roots);
    if (declared) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });

    const offer = server.getClientCapabilities()?.roots;
    if (!offer) return [];
    const asked = (known ??= server
      .request({ method: 'roots/list' }, z.unknown(), { timeout })
      .then(foldersOf, () => 'unknown' as const));
    const roots = await asked;
    if (known === asked && (!offer.listChanged || roots === 'unknown')) known = undefined;
    return roots;
  };
}

function foldersOf(answer: unknown): Roots {
  const roots = rootsSchema.safeParse(answer).data?.roots;
  // A folder on another machine is none of ours.
  const folderOf = (uri: string): string | undefined =>
    /^\w[\w+.-]+:/.test(uri) ? attempt(() => fileURLToPath(uri), TypeError, URIError) : uri;
  return roots?.flatMap(({ uri }) => folderOf(uri) || []) ?? 'unknown';
}
