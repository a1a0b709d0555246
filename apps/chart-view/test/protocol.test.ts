import { expect, test } from 'vitest';
import { INITIALIZE, reactTo } from '../src/protocol.ts';

const chart = {
  title: 'Steps',
  kind: 'bar',
  x_label: 'date',
  x: ['2025-03-10'],
  series: [{ name: 'steps', values: [5] }],
};
const EMPTY = { theme: 'light' };
const DRAWN = { theme: 'light', chart };

const toolResult = (structuredContent) => ({
  method: 'ui/notifications/tool-result',
  params: { structuredContent },
});
const contextChange = (params) => ({ method: 'ui/notifications/host-context-changed', params });

test("the host's first reply sets the theme and is acknowledged", () => {
  const message = { id: INITIALIZE.id, result: { hostContext: { theme: 'dark' } } };
  expect(reactTo(message, EMPTY)).toEqual({
    view: { theme: 'dark' },
    reply: { method: 'ui/notifications/initialized' },
  });
});

test("a tool's chart is drawn, and a result without one is shown as empty", () => {
  expect(reactTo(toolResult({ chart }), EMPTY)).toEqual({ view: DRAWN, redraw: true });
  expect(reactTo(toolResult({ chart: null }), DRAWN)).toEqual({ view: EMPTY, redraw: true });
});

const text = (value) => ({ type: 'text', text: value });
const CHART_TEXT = text(JSON.stringify({ chart }));

test.each([
  ['is stripped', { content: [CHART_TEXT], isError: false }, DRAWN],
  ['is emptied', { content: [CHART_TEXT], structuredContent: {} }, DRAWN],
  ['is null', { content: [CHART_TEXT], structuredContent: null }, DRAWN],
  ['gives way to a notice', { content: [text('Shown.'), { type: 'image' }, CHART_TEXT] }, DRAWN],
  ['is absent from a failure', { content: [text('There is no data.')], isError: true }, EMPTY],
  ['is stripped and the text cut off', { content: [text('{"chart": {"ti')] }, EMPTY],
])('the text is read where structuredContent %s', (_case, params, view) => {
  const message = { method: 'ui/notifications/tool-result', params };
  expect(reactTo(message, EMPTY)).toEqual({ view, redraw: true });
});

test('a new theme redraws only once there is a chart', () => {
  const toDark = contextChange({ theme: 'dark' });
  expect(reactTo(toDark, EMPTY)).toEqual({ view: { theme: 'dark' }, redraw: false });
  expect(reactTo(toDark, DRAWN)).toEqual({ view: { theme: 'dark', chart }, redraw: true });
});

test('a change of context that names no theme keeps the current one', () => {
  expect(reactTo(contextChange({ locale: 'fr' }), { theme: 'dark' }).view.theme).toBe('dark');
});

test.each(['ping', 'ui/resource-teardown'])('%s is answered', (method) => {
  expect(reactTo({ id: 7, method, params: {} }, DRAWN)).toEqual({
    view: DRAWN,
    reply: { id: 7, result: {} },
  });
});

test.each([null, 'text', { method: 'unknown', params: {} }])('%j is ignored', (message) => {
  expect(reactTo(message, DRAWN)).toEqual({ view: DRAWN });
});
