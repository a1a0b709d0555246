import { KNOWN_TYPES, SLEEP_TYPE } from '../../catalog/types.ts';
import type { Facts } from '../facts.ts';
import type { Measure, Table } from './measure.ts';

const SDNN = 'HeartRateVariabilitySDNN';
export const RMSSD = 'HeartRateVariabilityRMSSD';

const NIGHT_VITALS: Table = {
  row: 'night',
  sql: () => '(SELECT *, date AS time FROM night_vitals)',
  hint: 'FROM night_vitals',
};

/** The Watch records no RMSSD, but its SDNN comes with the heartbeats to take it from. */
const mayHaveBeats = ({ types }: Facts) =>
  [SDNN, SLEEP_TYPE].every((wanted) => types.some(({ type }) => type === wanted));

function duringSleep(name: string, type: string, column: string): Measure {
  return {
    name,
    label: name,
    about: `${type} during the night's sleep`,
    table: NIGHT_VITALS,
    types: [type, SLEEP_TYPE],
    kind: 'reading',
    unit: KNOWN_TYPES.get(type)?.unit ?? '',
    value: column,
    recordNote: `These are the highest or lowest means of whole nights. Single readings of ${name} can be higher and lower.`,
  };
}

const withExtremes = (measure: Measure): Measure => ({
  ...measure,
  high: `max_${measure.value}`,
  low: `min_${measure.value}`,
  recordNote: undefined,
});

export const NIGHT_FIGURES: Measure[] = [
  withExtremes(duringSleep('night_heart_rate', 'HeartRate', 'heart_rate')),
  { ...duringSleep('night_hrv', SDNN, 'hrv_sdnn_ms'), better: 'higher' },
  {
    ...duringSleep('night_rmssd', RMSSD, 'hrv_rmssd_ms'),
    about: "RMSSD during the night's sleep, as recorded or else from the Watch's heartbeats",
    table: { ...NIGHT_VITALS, hasRowsWithoutTypes: mayHaveBeats },
  },
  duringSleep('night_respiratory_rate', 'RespiratoryRate', 'respiratory_rate'),
  withExtremes(duringSleep('night_oxygen', 'OxygenSaturation', 'oxygen_pct')),
  duringSleep('night_wrist_temperature', 'AppleSleepingWristTemperature', 'wrist_temperature_c'),
  {
    name: 'awakenings',
    label: 'awakenings',
    about: "Breaks in a night's sleep",
    words: 'wake ups, wakeups, wakings, sleep interruptions, night wakings',
    table: NIGHT_VITALS,
    types: [SLEEP_TYPE],
    kind: 'amount',
    unit: 'count',
    value: 'awakenings',
    better: 'lower',
    note: 'An awakening is a recorded break in sleep, which may be too short to remember.',
  },
];
