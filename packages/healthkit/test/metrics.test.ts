import { testAgainstCalculation, testAnyArguments } from './metrics-support.ts';

testAgainstCalculation({ seed: 1, age: 1, hevy: 'readable' }, 40);
testAnyArguments({ seed: 2, age: 0, hevy: 'readable' }, 30);
