import { messageOf } from '../../common/files.js';
import type { ToolRunner } from '../../tools/runner.js';
import type { Reply } from '../../tools/reply.js';
import { pictureIn, screenshotOf, tooLargeNote } from '../../tools/screenshot.js';
import type { Tool } from '../../tools/tool.js';
import type { Block, Context, Execution, HarnessTool } from './harness.js';

export type Runner = Pick<ToolRunner, 'call'>;

interface Picture {
  image?: unknown;
  imageNote?: string;
}

export function harnessTool(context: Context, runner: Runner, tool: Tool): HarnessTool<Reply & Picture> {
  const { name, description, parameters } = tool;
  return {
    name,
    description,
    parameters,
    output: { schema: {}, render: (_, value) => blocksOf(value) },
    isConcurrencySafe: () => tool.isReadOnly === true,
    async execute(args, execution = {}) {
      const { agent, signal } = execution;
      const cwd =
        agent && ((await context.get?.('workingDirectory')?.ensure(agent, signal)) ?? agent.session.header.cwd);
      // DSH's sandbox does not cover what a plugin writes.
      const isReadOnly = context.get?.('sandboxPolicy')?.resolve({ session: agent?.session }).mode === 'read-only';
      const caller = { cwd, signal, isReadOnly, conversation: agent?.session };
      const reply = await runner.call(tool, args, caller);
      const picture = pictureIn(reply) ? await pictureOf(context, execution, reply) : {};
      // DSH fails a call whose value has an undefined member, or -0.
      return JSON.parse(JSON.stringify({ ...reply, ...picture })) as Reply & Picture;
    },
  };
}

function blocksOf({ image, ...reply }: Reply & Picture): Block[] {
  const text: Block = { type: 'text', text: JSON.stringify(reply) };
  return image ? [text, { type: 'image', attachment: image }] : [text];
}

/** An image sent to a model that takes only text ends the turn. */
async function pictureOf(context: Context, { agent, signal }: Execution, reply: Reply): Promise<Picture> {
  const [llm, attachments] = [context.get?.('llm'), context.get?.('attachments')];
  if (!agent || !llm || !attachments) return {};
  try {
    const { provider, model } = agent.session.requestHeader?.()?.config ?? agent.options;
    if (!(await llm.resolveModelInfo(provider, model, signal)).inputModalities?.includes('image')) return {};
    const data = await screenshotOf(reply);
    if (data === 'too large') return { imageNote: tooLargeNote };
    return { image: data && (await attachments.saveImage({ data, mediaType: 'image/png', name: 'screenshot.png' })) };
  } catch (error) {
    return { imageNote: `It could not be attached: ${messageOf(error)}` };
  }
}
