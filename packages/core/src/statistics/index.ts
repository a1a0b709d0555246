export { criticalT, normalScore, twoSidedChance } from './distributions.ts';
export { type DatedValue, DIRECTIONS, type FittedChange, fittedChange } from './fitted-change.ts';
export { autocorrelation, quantile, type Step } from './summaries.ts';
