// An MCP App, and also a page of its own when a chart is embedded in it. The few messages are written
// out because the official client library would be larger than the charting one.
import { type Chart, chartSchema } from '@vitals/core/chart';
import * as z from 'zod/mini';
import { draw, type Theme } from './draw.ts';

const themed = z.object({ theme: z.enum(['light', 'dark']) });
const initialized = z.object({
  id: z.literal(1),
  result: z.object({ hostContext: z.optional(z.unknown()) }),
});
const notification = z.object({
  method: z.string(),
  params: z.unknown(),
  id: z.optional(z.unknown()),
});
const toolResult = z.object({ structuredContent: z.object({ chart: chartSchema }) });

let theme: Theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
let chart: Chart | undefined;

const post = (message: object) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');

function show(): void {
  const [heading, canvas] = [document.querySelector('h1'), document.querySelector('canvas')];
  document.documentElement.style.colorScheme = theme;
  if (!heading || !canvas) return;
  heading.textContent = chart?.title ?? 'There is nothing to draw.';
  canvas.ariaLabel = chart
    ? `${chart.kind} chart of ${chart.series.map(({ name }) => name).join(', ')}`
    : null;
  if (chart) draw(canvas, chart, theme);
  post({ method: 'ui/notifications/size-changed', params: { height: document.body.offsetHeight } });
}

addEventListener('message', ({ source, data }) => {
  if (source !== parent) return;
  const reply = initialized.safeParse(data).data;
  const { method, params, id } = notification.safeParse(data).data ?? {};
  theme = themed.safeParse(reply?.result.hostContext ?? params).data?.theme ?? theme;
  if (reply) post({ method: 'ui/notifications/initialized' });
  if (method === 'ping' || method === 'ui/resource-teardown') post({ id, result: {} });
  if (method === 'ui/notifications/tool-result')
    chart = toolResult.safeParse(params).data?.structuredContent.chart;
  if (
    method === 'ui/notifications/tool-result' ||
    (chart && method === 'ui/notifications/host-context-changed')
  )
    show();
});

const embedded = document.getElementById('chart')?.textContent;
if (embedded) {
  chart = chartSchema.parse(JSON.parse(embedded));
  show();
} else {
  const params = {
    protocolVersion: '2026-01-26',
    appInfo: { name: 'Vitals', version: '1' },
    appCapabilities: {},
  };
  post({ id: 1, method: 'ui/initialize', params });
}
