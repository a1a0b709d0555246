import { closedLater, findChromium } from '@vitals/testkit';

const executablePath = findChromium(process.env.PATH);
export const hasChromium = executablePath !== undefined;

export async function launchBrowser() {
  // Playwright takes most of a second to load, which a run without Chromium is spared.
  const { chromium } = await import('playwright-core');
  return closedLater(await chromium.launch({ executablePath }));
}
