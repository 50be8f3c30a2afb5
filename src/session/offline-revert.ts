import * as z from 'zod/mini';
import { assetParamsSchema } from '../assets/params.js';
import { runCheckedAsset } from '../assets/tool.js';
import { failure, type Envelope, type TaskRequest } from '../queue/envelope.js';
import { readOnlyRefusal } from '../queue/errors.js';
import { checkLooseParams } from '../queue/params.js';
import { errorOf } from '../queue/refusal.js';

const paramsSchema = z.strictObject({ id: z.string(), filesOnly: assetParamsSchema.shape.filesOnly });

/** Takes back a task's files where no Editor is there to do it. */
export async function revertOffline(projectPath: string, request: TaskRequest): Promise<Envelope> {
  const { command, dryRun, readOnly, origin } = request;
  if (readOnly && !dryRun) return failure({ id: '', command }, readOnlyRefusal);
  try {
    const params = checkLooseParams(paramsSchema, request.params);
    return { ...(await runCheckedAsset({ action: 'revert', ...params, dryRun }, { projectPath, origin })), command };
  } catch (error) {
    return failure({ id: '', command }, errorOf(error));
  }
}
