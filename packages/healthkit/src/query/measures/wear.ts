import { WEAR_TYPE } from '../../derive/wear.ts';
import type { Measure } from './measure.ts';

const WORN_DAYS = 'FROM days WHERE watch_hours IS NOT NULL';

export const WATCH_WEAR: Measure = {
  name: 'watch_hours',
  label: 'watch wear',
  about: 'Hours in which a Watch measured the heart rate',
  words: `watch wear, wear time, watch wear time, wear my watch, wore my watch, worn my watch,
    wearing my watch, wear my apple watch, wore my apple watch, wear the watch`,
  table: { row: 'day', sql: () => `(SELECT *, date AS time ${WORN_DAYS})`, hint: WORN_DAYS },
  types: [WEAR_TYPE],
  kind: 'amount',
  unit: 'min',
  shownIn: 'hr',
  value: '(watch_hours * 60)',
};
