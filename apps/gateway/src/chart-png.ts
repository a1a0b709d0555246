// Draws a chart as the page does, on a native canvas.
import { chartHeight, plot, setFontFamily, THEMES } from '@vitals/chart-view/plot';
import { type Chart, type ChartTheme, messageOf, VitalsError } from '@vitals/core';

const WIDTH = 760;
const MARGIN = 16;
const TITLE_HEIGHT = 28;
/** Sharp on a phone, and still under the 1,568 pixels above which models shrink a picture. */
const PIXEL_RATIO = 2;
/** The canvas knows no `sans-serif`. These cover macOS, Windows and the usual Linux systems. */
const FONTS = [
  'Helvetica Neue',
  'Segoe UI',
  'Arial',
  'Liberation Sans',
  'Noto Sans',
  'DejaVu Sans',
];

/** It is an optional package, and npm says nothing when it leaves one out. */
async function loadCanvas() {
  try {
    return await import('@napi-rs/canvas');
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    throw new VitalsError('config', `@napi-rs/canvas cannot be loaded (${cause}).`, {
      next: 'Install Vitals again, with its optional packages.',
    });
  }
}

/** Without a font, the canvas would draw the chart and leave out every word. */
function fontFamilyOf(installed: string[]): string {
  if (installed.length === 0) {
    throw new VitalsError('config', 'This computer has no fonts.', {
      next: 'Install one, such as DejaVu Sans.',
    });
  }
  const usual = FONTS.filter((family) => installed.includes(family));
  const families = usual.length > 0 ? usual : installed;
  return families.map((family) => `"${family}"`).join(', ');
}

function shortenedToFit(text: string, fits: (text: string) => boolean): string {
  if (fits(text)) return text;
  const letters = [...text];
  while (letters.length > 0 && !fits(`${letters.join('')}…`)) letters.pop();
  return `${letters.join('')}…`;
}

export async function chartPng(chart: Chart, theme: ChartTheme): Promise<Buffer> {
  const { createCanvas, GlobalFonts } = await loadCanvas();
  const fontFamily = fontFamilyOf(GlobalFonts.families.map(({ family }) => family));
  setFontFamily(fontFamily);

  const height = chartHeight(chart) + TITLE_HEIGHT + 2 * MARGIN;
  const canvas = createCanvas(WIDTH, height);
  const padding = { top: MARGIN + TITLE_HEIGHT, right: MARGIN, bottom: MARGIN, left: MARGIN };
  const options = { responsive: false, devicePixelRatio: PIXEL_RATIO, layout: { padding } };
  const drawn = plot(canvas, chart, theme, options);
  try {
    const context = canvas.getContext('2d');
    const fits = (text: string) => context.measureText(text).width <= WIDTH - 2 * MARGIN;
    context.font = `bold 16px ${fontFamily}`;
    context.textBaseline = 'top';
    context.fillStyle = THEMES[theme].title;
    context.fillText(shortenedToFit(chart.title, fits), MARGIN, MARGIN);

    // Chart.js clears the canvas as it starts, so the background goes behind afterwards.
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = THEMES[theme].background;
    context.fillRect(0, 0, WIDTH, height);
    return await canvas.encode('png');
  } finally {
    drawn.destroy();
  }
}
