// The view's side of the MCP Apps protocol. Its few messages are written out because the official
// client library would be larger than the charting one.
import { CHART_THEMES, type Chart, chartSchema } from '@vitals/core/chart';
import * as z from 'zod/mini';
import type { Theme } from './chart-config.ts';

export interface View {
  theme: Theme;
  chart?: Chart;
}

/** What a message from the host leads to. */
interface Reaction {
  view: View;
  reply?: object;
  redraw?: boolean;
}

export const INITIALIZE = {
  id: 1,
  method: 'ui/initialize',
  params: {
    protocolVersion: '2026-01-26',
    appInfo: { name: 'Vitals', version: '1' },
    appCapabilities: {},
  },
};

const initializeReplySchema = z.object({
  id: z.literal(INITIALIZE.id),
  result: z.object({ hostContext: z.optional(z.unknown()) }),
});
const messageSchema = z.object({
  method: z.string(),
  params: z.unknown(),
  id: z.optional(z.unknown()),
});
const hostContextSchema = z.object({ theme: z.enum(CHART_THEMES) });
const toolResultSchema = z.object({
  structuredContent: z.optional(z.unknown()),
  content: z.optional(z.array(z.object({ text: z.optional(z.string()) }))),
});
const outputSchema = z.object({ chart: chartSchema });

function parseText({ text = '' }: { text?: string | undefined }): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Claude Desktop strips `structuredContent`, but the result's text is the same output as JSON. */
function chartIn(result: unknown): Chart | undefined {
  const { structuredContent, content = [] } = toolResultSchema.safeParse(result).data ?? {};
  return [structuredContent, ...content.map(parseText)]
    .map((output) => outputSchema.safeParse(output).data?.chart)
    .find((chart) => chart !== undefined);
}

function withHostTheme(view: View, hostContext: unknown): View {
  return { ...view, ...hostContextSchema.safeParse(hostContext).data };
}

export function reactTo(message: unknown, view: View): Reaction {
  const initialized = initializeReplySchema.safeParse(message).data;
  if (initialized) {
    return {
      view: withHostTheme(view, initialized.result.hostContext),
      reply: { method: 'ui/notifications/initialized' },
    };
  }
  const { method, params, id } = messageSchema.safeParse(message).data ?? {};
  switch (method) {
    case 'ping':
    case 'ui/resource-teardown':
      return { view, reply: { id, result: {} } };
    case 'ui/notifications/tool-result':
      return { view: { ...view, chart: chartIn(params) }, redraw: true };
    case 'ui/notifications/host-context-changed':
      return { view: withHostTheme(view, params), redraw: view.chart !== undefined };
    default:
      return { view };
  }
}
