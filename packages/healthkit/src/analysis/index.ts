// What the calibration simulates people against.
export { rangeOn } from './baselines/baseline.ts';
export { statusOf } from './baselines/usual-range.ts';
export { searchPatterns } from './patterns/search.ts';
