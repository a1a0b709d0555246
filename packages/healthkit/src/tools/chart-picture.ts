import { type Chart, type ChartTheme, explain, withPng } from '@vitals/core';

/** The gateway hands this in, since the drawing belongs to the chart page. */
export type DrawPng = (chart: Chart, theme: ChartTheme) => Promise<Buffer>;

/** The rows answer the question without a picture too, so a failure to draw is only a note. */
export async function withPicture<Output extends { notes: string[]; chart?: Chart | undefined }>(
  output: Output,
  theme: ChartTheme,
  drawPng: DrawPng | undefined,
): Promise<Output> {
  const without = (reason: string) => ({
    ...output,
    notes: [...output.notes, `There is no picture. ${reason}`],
  });
  if (!output.chart) return without('There is nothing to draw.');
  if (!drawPng) return without('This server has no renderer.');
  try {
    return withPng(output, await drawPng(output.chart, theme));
  } catch (error) {
    return without(explain(error));
  }
}
