// Rewrites the files that are made from the source. Tests fail while one of them is stale.

import { writeFileSync } from 'node:fs';
import { toolReference } from '../fixtures/src/tool-reference.ts';
import { classesCsv } from '../packages/healthkit/src/index.ts';
import { scratchFolder } from './bench/support.ts';

writeFileSync('configs/classes.csv', classesCsv());
writeFileSync('docs/tools.md', await toolReference(scratchFolder()));
