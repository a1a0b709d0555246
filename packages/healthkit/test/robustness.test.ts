import { testParser } from './robustness-support.ts';

testParser({ chunkings: 10, mutatedParses: 100 });
