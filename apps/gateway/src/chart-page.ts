import { readFile } from 'node:fs/promises';
import { CHART_URI, type Resource, type ToolServer } from '@vitals/core';
import type { Installation } from './installation.ts';

const readPage = ({ chartPage }: Installation) => readFile(chartPage, 'utf8');

/** Offers the chart page as a resource, if one of the server's tools is drawn with it. */
export function withChartView(server: ToolServer, installation: Installation): ToolServer {
  if (!server.tools.some(({ view }) => view === CHART_URI)) return server;
  const chartView: Resource = {
    uri: CHART_URI,
    name: 'chart',
    description: "Draws a tool's result.",
    mimeType: 'text/html;profile=mcp-app',
    read: () => readPage(installation),
  };
  return { ...server, resources: [...(server.resources ?? []), chartView] };
}

/** The page with a chart inside it, which needs no host and no network. */
export async function standalonePage(chart: unknown, installation: Installation): Promise<string> {
  return withJson(await readPage(installation), 'chart', chart);
}

/** Fills the page's empty script element of that id. */
export function withJson(page: string, id: string, value: unknown): string {
  // A title that holds "</script>" must not end the element.
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return page.replace(`id="${id}">`, (opening) => opening + json);
}
