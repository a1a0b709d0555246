import { SLEEP_TYPE } from '../../catalog/types.ts';
import { SLEEP_EFFICIENCY } from '../../derive/joined/night-vitals.ts';
import { type Measure, MINUTES_OF_A_DAY, minutesFromMidnight } from './measure.ts';
import { NAPS, NIGHTS, NIGHTS_WITH_NAPS } from './tables.ts';

const EARLIEST_BEDTIME_HOUR = 15;
const STAGED = '(core_min + deep_min + rem_min)';

/** An app that starts the time in bed with the sleep itself tells nothing. */
const LATENCY = `(SELECT date_diff('second', min(bed.since), start_date) / 60
  FROM (SELECT start_date AS since, end_date AS until FROM health
    WHERE type = '${SLEEP_TYPE}' AND value_category = 'InBed') bed
  WHERE asleep_min > 0 AND bed.since < start_date AND bed.until >= start_date)`;

const night = { table: NIGHTS, types: [SLEEP_TYPE] };
const minutes = { kind: 'amount', unit: 'min' } as const;
const percent = { kind: 'reading', unit: '%' } as const;

function stage(name: string, words: string): Measure[] {
  return [
    { ...night, ...minutes, name: `${name}_sleep`, label: name, value: `${name}_min`, words },
    {
      ...night,
      ...percent,
      name: `${name}_sleep_percent`,
      label: name,
      about: 'Of the sleep that has stages',
      value: `100 * ${name}_min / nullif(${STAGED}, 0)`,
      weight: STAGED,
      better: 'higher',
    },
  ];
}

/** Minutes from the midnight of waking, so that 23:30 and 00:30 average to midnight. */
function clock(name: string, column: string, words: string): Measure {
  const value = minutesFromMidnight(column);
  return { ...night, name, label: name, kind: 'reading', unit: 'clock', value, words };
}

export const SLEEP_FIGURES: Measure[] = [
  {
    ...night,
    ...minutes,
    name: 'sleep',
    label: 'asleep',
    about: 'Time asleep in a night, which has the date of waking',
    value: 'asleep_min',
    shownIn: 'hr',
    isPossible: `asleep_min BETWEEN 1 AND ${MINUTES_OF_A_DAY}`,
    standIn: { name: 'time_in_bed' },
  },
  {
    ...minutes,
    name: 'sleep_with_naps',
    label: 'asleep',
    about: "A night's sleep and that day's naps",
    words: 'sleep with naps, sleep including naps, sleep plus naps',
    table: NIGHTS_WITH_NAPS,
    types: [SLEEP_TYPE],
    value: 'value',
    shownIn: 'hr',
    standIn: { name: 'time_in_bed' },
  },
  {
    ...night,
    ...minutes,
    name: 'time_in_bed',
    label: 'in bed',
    words: 'in bed, time in bed',
    value: 'in_bed_min',
    shownIn: 'hr',
  },
  ...stage('core', 'light sleep, core'),
  ...stage('deep', 'deep, slow wave'),
  ...stage('rem', 'rem'),
  {
    ...night,
    ...minutes,
    name: 'awake_time',
    label: 'awake',
    words: 'awake, time awake',
    value: 'awake_min',
    better: 'lower',
  },
  {
    ...night,
    ...percent,
    name: 'sleep_efficiency',
    words: 'how efficient was my sleep, how efficient is my sleep',
    label: 'sleep efficiency',
    about: 'Time asleep, of the time in bed or else of the time from falling asleep to waking',
    value: SLEEP_EFFICIENCY,
    better: 'higher',
  },
  {
    ...clock(
      'bedtime',
      'start_date',
      `bedtimes, bed time, go to bed, went to bed, get to bed, going to bed, gone to bed, fall asleep,
    fell asleep, falling asleep, get to sleep, got to sleep, stay up, stayed up, staying up,
    go to sleep, went to sleep, going to sleep`,
    ),
    eveningFrom: EARLIEST_BEDTIME_HOUR,
  },
  clock(
    'wake_time',
    'end_date',
    `wake up, woke up, wake, woke, waking up, wake up time, wakeup time, waking time, get up, got up,
    getting up, wake times, wake up times, wakeup, get out of bed, got out of bed`,
  ),
  {
    ...night,
    name: 'sleep_latency',
    label: 'sleep latency',
    about: 'From the start of the recorded time in bed to falling asleep',
    kind: 'reading',
    unit: 'min',
    value: LATENCY,
    usualAggregate: 'mean',
    note: 'Time in bed often comes from a sleep schedule or from putting the phone down, so this is rough.',
  },
  {
    name: 'naps',
    label: 'naps',
    words: 'nap, napped, napping',
    table: NAPS,
    types: [SLEEP_TYPE],
    kind: 'tally',
    unit: 'count',
    value: '1',
  },
  {
    ...minutes,
    name: 'nap_time',
    label: 'nap',
    table: NAPS,
    types: [SLEEP_TYPE],
    value: 'asleep_min',
  },
];
