import { readFile } from 'node:fs/promises';
import { CHART_URI, type Resource } from '@vitals/core';
import { INSTALLATION } from './installation.ts';

const readPage = () => readFile(INSTALLATION.chartPage, 'utf8');

export const CHART_VIEW: Resource = {
  uri: CHART_URI,
  name: 'chart',
  description: "Draws a tool's result.",
  mimeType: 'text/html;profile=mcp-app',
  read: readPage,
};

/** The same view with a chart inside it, as a page that needs no host and no network. */
export async function standalonePage(chart: unknown): Promise<string> {
  const json = JSON.stringify(chart).replaceAll('<', '\\u003c');
  return (await readPage()).replace('id="chart">', (opening) => opening + json);
}
