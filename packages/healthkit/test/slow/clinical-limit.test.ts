import { join } from 'node:path';
import { writeZip } from '@vitals/demo';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { CHOLESTEROL } from '../clinical-support.ts';
import { startServer } from '../support.ts';

test('records beyond the limit on rows are named, and the others are kept', async () => {
  const panel = (id) => ({ ...CHOLESTEROL, id, component: Array(40_000).fill({}) });
  const zip = join(temporaryFolder(), 'export.zip');
  await writeZip(zip, {
    'export.xml': exportXml(),
    'clinical-records/a.json': JSON.stringify(panel('a')),
    'clinical-records/b.json': JSON.stringify(panel('b')),
    'clinical-records/c.json': JSON.stringify(panel('c')),
    'clinical-records/d.json': JSON.stringify({
      resourceType: 'Procedure',
      code: { text: 'Cast' },
    }),
  });
  const other = await startServer();
  const { skipped, further_rows } = await other.importPath(zip);
  expect(skipped).toContainEqual({
    reason: 'Clinical record: c.json: It would take the records over 100,000 rows.',
    count: 1,
  });
  expect(further_rows.clinical_records).toBe(1);
});
