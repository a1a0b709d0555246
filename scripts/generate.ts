// Rewrites the files that are made from the source. Tests fail while one of them is stale.

import { readFileSync, writeFileSync } from 'node:fs';
import { classesCsv, tablesMarkdown } from '@vitals/healthkit';
import { toolReference } from '@vitals/testkit/tool-reference';
import { scratchFolder } from './bench/support.ts';

writeFileSync('configs/classes.csv', classesCsv());
writeFileSync('docs/tools.md', await toolReference(scratchFolder()));

const FIRST_TABLE = /^\|.*(\n\|.*)*/m;
const tablesPage = readFileSync('docs/tables.md', 'utf8');
writeFileSync('docs/tables.md', tablesPage.replace(FIRST_TABLE, tablesMarkdown));
