import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { temporaryFolder } from '@vitals/testkit';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { hasChromium, launchBrowser } from './browser.ts';
import { connectInProcess, runInProcess } from './in-process.ts';
import { homeForAllServers } from './sample-data.ts';

const env = await homeForAllServers({ days: 50, workouts: 75 });
const healthkit = await connectInProcess('healthkit', env);
const hevy = await connectInProcess('hevy', env);
const clientFor = (tool) => (tool === 'show_chart' ? healthkit : hevy);
const SCATTER =
  'SELECT asleep_min / 60 AS asleep_hr, volume_kg ' +
  'FROM sleep JOIN strength_workouts USING (date) WHERE NOT is_nap';
const CASES = [
  ['stacked', 'light', 'show_chart', { question: 'Sleep stages in the last 45 days' }],
  ['bar', 'light', 'show_chart', { question: 'steps last month' }],
  ['scatter', 'dark', 'show_chart', { sql: SCATTER, title: '<b>Lifting</b> after sleep' }],
  ['line', 'dark', 'get-exercise-progress', { exercise: 'squat' }],
];

test.each(CASES)(
  'a %s chart comes with the complete result and a view',
  async (kind, _theme, tool, args) => {
    const client = clientFor(tool);
    const { data } = await client.call(tool, args);
    expect([data.chart.kind, (data.rows ?? data.points).length > 20]).toEqual([kind, true]);
    expect(
      (await client.listTools()).tools.find(({ name }) => name === tool)._meta.ui.resourceUri,
    ).toBe('ui://vitals/chart');
  },
);

test('a typed query of one figure is a series, and its PNG is beside the text', async () => {
  const args = { query: { measures: ['StepCount'] }, image: true };
  const { content, structuredContent } = await healthkit.callTool({
    name: 'show_chart',
    arguments: args,
  });
  expect(structuredContent.chart.x.length).toBeGreaterThan(1);
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  expect(Buffer.from(content[1].data, 'base64').toString('latin1', 1, 4)).toBe('PNG');
});

describe.skipIf(!hasChromium)('in a browser', async () => {
  const browser = hasChromium && (await launchBrowser());
  const html = (await healthkit.readResource({ uri: 'ui://vitals/chart' })).contents[0].text;
  const stdin = {
    contents: "export * from '@modelcontextprotocol/ext-apps/app-bridge'",
    resolveDir: fileURLToPath(new URL('.', import.meta.url)),
  };
  const bridge = await build({ stdin, bundle: true, write: false, globalName: 'apps' });
  const paintedBlue = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, at) => at % 4 === 0 && value === 0x3b && data[at + 2] === 0xf6)
      .length;
  };

  /** Shows a tool's result as a host does, through the official bridge. */
  async function showInHost({ theme, args, result }) {
    const page = await browser.newPage({ viewport: { width: 860, height: 380 } });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.setContent(
      '<body style="margin:0"><iframe sandbox="allow-scripts" style="border:0;display:block" width="860" height="380"></iframe>',
    );
    await page.addScriptTag({ content: bridge.outputFiles[0].text });
    await page.evaluate(
      async (given) => {
        const frame = document.querySelector('iframe');
        const host = new apps.AppBridge(
          null,
          { name: 'host', version: '1' },
          {},
          { hostContext: { theme: given.theme } },
        );
        host.oninitialized = () =>
          host
            .sendToolInput({ arguments: given.args })
            .then(() => host.sendToolResult(given.result));
        await host.connect(new apps.PostMessageTransport(frame.contentWindow, frame.contentWindow));
        frame.srcdoc = given.html;
      },
      { theme, args, result, html },
    );
    return { page, requests, view: page.frameLocator('iframe') };
  }

  test.each(CASES)(
    'the official bridge gets a %s chart drawn in the %s theme, with no network',
    async (kind, theme, tool, args) => {
      const result = await clientFor(tool).callTool({ name: tool, arguments: args });
      const { page, requests, view } = await showInHost({ theme, args, result });
      await view.getByRole('heading', { name: result.structuredContent.chart.title }).waitFor();
      expect(await view.locator('canvas').evaluate(paintedBlue)).toBeGreaterThan(200);
      expect(await view.locator('html').evaluate((root) => root.style.colorScheme)).toBe(theme);
      expect(requests).toEqual([]);
      await view.locator('canvas').hover();
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${kind}.png`) });
    },
  );

  test.each([CASES[0], CASES[3]])(
    'a %s chart is drawn where the host strips structuredContent, as Claude Desktop does',
    async (_kind, theme, tool, args) => {
      const whole = await clientFor(tool).callTool({ name: tool, arguments: args });
      const result = { content: whole.content, isError: whole.isError };
      const { view } = await showInHost({ theme, args, result });
      const heading = view.getByRole('heading').filter({ hasNotText: 'Loading' });
      expect(await heading.textContent()).toBe(whole.structuredContent.chart.title);
      expect(await view.locator('canvas').evaluate(paintedBlue)).toBeGreaterThan(200);
    },
  );

  test('ask --chart writes a page that draws by itself', async () => {
    const folder = temporaryFolder();
    const data = join(folder, 'a.json');
    const file = join(folder, 'chart.html');
    const date = '2025-03-10 10:00:00 +0000';
    writeFileSync(
      data,
      JSON.stringify({
        data: { metrics: [{ name: 'step_count', units: 'count', data: [{ date, qty: 5 }] }] },
      }),
    );
    await runInProcess(['import', data], { VITALS_HOME: folder });
    await runInProcess(['ask', 'steps by day', '--chart', file], { VITALS_HOME: folder });
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    expect(await page.locator('canvas').evaluate(paintedBlue)).toBeGreaterThan(200);
  });
});
