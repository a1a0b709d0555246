import { testSequences } from './sequences-support.ts';

testSequences({ runs: 1, longest: 16 });
