import { type Kind, KNOWN_TYPES } from './types.ts';

const CUMULATIVE = { metricClass: 'Cumulative', operations: 'SUM(value)' };

/** The four classes that people and models see, with the SQL that is right for each. */
export const AGGREGATION: Record<Kind, { metricClass: string; operations: string }> = {
  cumulative: CUMULATIVE,
  dietary: CUMULATIVE,
  discrete: { metricClass: 'Discrete', operations: 'AVG/MIN/MAX(value)' },
  timed: { metricClass: 'Event', operations: 'SUM(value) for minutes' },
  counted: { metricClass: 'Event', operations: 'COUNT(*) by value_category' },
  sleep: { metricClass: 'Event', operations: 'use asleep_min of the sleep table' },
  workout: { metricClass: 'Workout', operations: 'COUNT/SUM/AVG' },
};

/** The content of `configs/classes.csv`. */
export function classesCsv(): string {
  const rows = [...KNOWN_TYPES].map(([type, { kind }]) => {
    const { metricClass, operations } = AGGREGATION[kind];
    return `${metricClass},${type},${operations}\n`;
  });
  return `MetricClass,TypeCode,SQLOperations\n${rows.join('')}`;
}
