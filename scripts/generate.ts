// Rewrites the files that are made from the source. Tests fail while one of them is stale.
import { writeFileSync } from 'node:fs';
import { classesCsv } from '../packages/healthkit/src/index.ts';

writeFileSync('configs/classes.csv', classesCsv());
