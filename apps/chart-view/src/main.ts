// The page gets its chart from an MCP host, or has it embedded by `vitals ask --chart`.
import { chartSchema } from '@vitals/core/chart';
import { draw } from './draw.ts';
import { INITIALIZE, reactTo, type View } from './protocol.ts';

const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
let view: View = { theme: prefersDark ? 'dark' : 'light' };

function sendToHost(message: object): void {
  parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
}

function show(): void {
  draw(view);
  const height = document.body.offsetHeight;
  sendToHost({ method: 'ui/notifications/size-changed', params: { height } });
}

addEventListener('message', ({ source, data }) => {
  if (source !== parent) return;
  const reaction = reactTo(data, view);
  view = reaction.view;
  if (reaction.reply) sendToHost(reaction.reply);
  if (reaction.redraw) show();
});

const embedded = document.getElementById('chart')?.textContent;
if (embedded) {
  view.chart = chartSchema.parse(JSON.parse(embedded));
  show();
} else {
  sendToHost(INITIALIZE);
}
