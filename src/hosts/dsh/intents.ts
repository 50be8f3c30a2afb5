import { randomUUID } from 'node:crypto';
import type { Agent, Context, Message, ToolSchema } from './harness.js';

export interface Topic {
  name: string;
  /** `text` is empty for a message that no user wrote. */
  isMeant: (text: string, cwd: string | undefined) => boolean;
  instructions: () => string;
  /** Registered for every agent, and shown only to those that have come to the topic. */
  tools: ToolSchema[];
}

type Progress = Map<Topic, 'meant' | 'told'>;

const sourceOf = ({ name }: Topic): string => `plugin:dsh-unity-bridge/${name}`;

/** Brings a topic's instructions and tools into the very step whose message calls for it, once for each agent. */
export function followIntents(context: Context, topics: Topic[]): void {
  const agents = new WeakMap<Agent, Progress>();

  // The only event that comes before the step's tools are fixed.
  context.on?.('agent/inbox/claimed', ({ agent, message }) => {
    const progress = agents.get(agent) ?? toldEarlier(agent, topics);
    agents.set(agent, progress);
    const text = message.source?.kind === 'user' ? textOf(message) : '';
    for (const topic of topics)
      if (!progress.has(topic) && topic.isMeant(text, agent.session.header.cwd)) progress.set(topic, 'meant');
  });

  context.on?.(
    'system-prompt/assemble',
    async (_, { agent }, next) => {
      const assembly = await next();
      if (!agent) return assembly;
      let { tools } = assembly;
      for (const topic of topics)
        tools = agents.get(agent)?.has(topic) ? including(tools, topic, context, agent) : excluding(tools, topic);
      return { ...assembly, tools };
    },
    { prepend: true },
  );

  context.on?.('agent/pre-step', async ({ agent }, next) => {
    const step = await next();
    const progress = agents.get(agent);
    const due = topics.filter((topic) => progress?.get(topic) === 'meant');
    if (step.kind !== 'enter' || due.length === 0) return step;
    for (const topic of due) progress?.set(topic, 'told');
    return { ...step, messages: [...step.messages, ...due.map(noteOn)] };
  });
}

/** A resumed conversation has a new agent. */
function toldEarlier({ session }: Agent, topics: Topic[]): Progress {
  const sources = new Set(session.deriveMessages?.().map(({ source }) => source?.kind));
  return new Map(topics.filter((topic) => sources.has(sourceOf(topic))).map((topic) => [topic, 'told']));
}

const has = (tools: ToolSchema[], name: string): boolean => tools.some((tool) => tool.name === name);

function excluding(tools: ToolSchema[], topic: Topic): ToolSchema[] {
  return tools.filter(({ name }) => !has(topic.tools, name));
}

/** Some presets show only a few tools until others are searched for. In code mode, none is called directly. */
function including(tools: ToolSchema[], topic: Topic, context: Context, agent: Agent): ToolSchema[] {
  if (has(tools, 'run_code')) return tools;
  return [...tools, ...topic.tools.filter(({ name }) => !has(tools, name) && context.tools.get?.(name, agent))];
}

function textOf({ content }: Message): string {
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('\n');
}

function noteOn(topic: Topic): Message {
  const content: Message['content'] = [{ type: 'text', text: topic.instructions() }];
  return { id: randomUUID(), role: 'user', content, source: { kind: sourceOf(topic) } };
}
