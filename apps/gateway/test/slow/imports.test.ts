import { test } from 'vitest';
import { homeWith, sampleExport } from '../sample-data.ts';
import { askBesideAnImport, killImportsAtRandom } from '../soaks.ts';

const before = await sampleExport(5);
const home = await homeWith(before);

test('four copies run beside a long import, with no lock error and no lost log row', async () => {
  const after = await sampleExport(700);
  await askBesideAnImport({ home, before, after }, { copies: 4, rounds: 5 });
});

test('an import killed at 50 random moments leaves the old or the new data, whole', async () => {
  const after = await sampleExport(100);
  await killImportsAtRandom({ home, before, after }, { kills: 50 });
});
