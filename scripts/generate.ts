// Rewrites the files that are made from the source. Tests fail while one of them is stale.

import { writeFileSync } from 'node:fs';
import { classesCsv } from '@vitals/healthkit';
import { toolReference } from '@vitals/testkit/tool-reference';
import { scratchFolder } from './bench/support.ts';

writeFileSync('configs/classes.csv', classesCsv());
writeFileSync('docs/tools.md', await toolReference(scratchFolder()));
