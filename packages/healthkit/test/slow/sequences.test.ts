import { testSequences } from '../sequences-support.ts';

testSequences({ runs: 30, longest: 30 });
