import { testSequences } from '../sequences-support.ts';

testSequences({ runs: 60, longest: 30 });
