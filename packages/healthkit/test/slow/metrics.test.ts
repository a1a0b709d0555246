import { testAgainstCalculation, testAnyArguments } from '../metrics-support.ts';

testAgainstCalculation({ seed: 11, age: 0, hevy: 'readable' }, 700, { coversAll: true });
testAgainstCalculation({ seed: 12, age: 3, hevy: 'readable' }, 700, { coversAll: true });
testAgainstCalculation({ seed: 13, age: 1, hevy: 'none' }, 300);
testAgainstCalculation({ seed: 14, age: 0, hevy: 'unreadable' }, 300);

testAnyArguments({ seed: 15, age: 1, hevy: 'readable' }, 1000);
testAnyArguments({ seed: 16, age: 0, hevy: 'unreadable' }, 300);
