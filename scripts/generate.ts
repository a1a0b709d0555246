// Rewrites the files that are made from the source. Tests fail while one of them is stale.

import { readFileSync, writeFileSync } from 'node:fs';
import { classesCsv, tablesMarkdown } from '@vitals/healthkit';
import { measuresMarkdown } from '@vitals/healthkit/measures';
import { toolReference } from '@vitals/testkit/tool-reference';
import { scratchFolder } from './bench/support.ts';

writeFileSync('configs/classes.csv', classesCsv());
writeFileSync('docs/tools.md', await toolReference(scratchFolder()));

const FIRST_TABLE = /^\|.*(\n\|.*)*/m;
const TABLES_BY_PAGE = {
  'docs/tables.md': tablesMarkdown(),
  'docs/measures.md': measuresMarkdown(),
};
for (const [path, table] of Object.entries(TABLES_BY_PAGE)) {
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace(FIRST_TABLE, () => table),
  );
}
