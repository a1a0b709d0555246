// How questions are read, with no database. The questions and their readings are model-labelled.
import { describe, expect, test } from 'vitest';
import { HealthReader } from '../src/english/reader.ts';

const EXERCISES = ['Bench Press (Barbell)', 'Squat (Barbell)', 'Deadlift (Barbell)', 'Pull Up'];
const wordsOf = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** As in Hevy's log, each word of a name has to start a word of the title. */
function findExercises(name) {
  const words = wordsOf(name).map((word) => word.replace(/(?<!s)s$/, ''));
  const isIn = (title) => words.every((word) => wordsOf(title).some((own) => own.startsWith(word)));
  return words.length > 0 ? EXERCISES.filter(isIn) : [];
}

const extent = { firstDate: '2025-01-01', lastDate: '2026-10-14' };
const energy = (type, kind) => ({
  type,
  kind,
  unit: 'kcal',
  days: 600,
  first_date: extent.firstDate,
  last_date: extent.lastDate,
});
const facts = {
  // A Wednesday.
  today: '2026-10-14',
  health: extent,
  types: [
    energy('ActiveEnergyBurned', 'cumulative'),
    energy('BasalEnergyBurned', 'cumulative'),
    energy('DietaryEnergyConsumed', 'dietary'),
  ],
  hasRings: true,
  unfinishedDays: ['2026-10-14'],
  strength: { ...extent, findExercises, muscleGroups: ['chest', 'quadriceps'], notes: [] },
  units: 'metric',
};
const reader = new HealthReader({ vocabulary: {}, places: {}, static_context: [] });
const read = (question) => reader.read(question, facts);

const days = (start_date, end_date = start_date) => ({ start_date, end_date });
const TODAY = days('2026-10-14');
const YESTERDAY = days('2026-10-13');
const LAST_WEEK = days('2026-10-05', '2026-10-11');
const THIS_MONTH = days('2026-10-01', '2026-10-14');
const LAST_MONTH = days('2026-09-01', '2026-09-30');
const AUGUST = days('2026-08-01', '2026-08-31');
const THIS_YEAR = days('2026-01-01', '2026-10-14');

function reads(topic, queries) {
  describe(topic, () => {
    test.each(Object.entries(queries))('%s', async (question, query) => {
      expect(await read(question)).toEqual({ query, notes: expect.any(Array) });
    });
  });
}

reads('totals and means', {
  'steps on tuesday': { measures: ['StepCount'], ...YESTERDAY },
  'mean flights climbed in August': { measures: ['FlightsClimbed'], aggregate: 'mean', ...AUGUST },
  'how many steps do I take in a day': { measures: ['StepCount'], aggregate: 'mean' },
  'median hrv since March': {
    measures: ['HeartRateVariabilitySDNN'],
    aggregate: 'median',
    ...days('2026-03-01', '2026-10-14'),
  },
  'my resting pulse': { measures: ['RestingHeartRate'], aggregate: 'latest' },
  'steps and water last week': { measures: ['StepCount', 'DietaryWater'], ...LAST_WEEK },
  'weight in pounds': { measures: ['BodyMass'], aggregate: 'latest', units: ['lb'] },
});

reads('rates and groups', {
  'steps per day last week': { measures: ['StepCount'], group_by: 'day', ...LAST_WEEK },
  'average steps per week': { measures: ['StepCount'], aggregate: 'total', per: 'week' },
  'monthly average steps': { measures: ['StepCount'], aggregate: 'mean', group_by: 'month' },
  'runs by month this year': {
    measures: ['workouts'],
    group_by: 'month',
    activities: ['WorkoutRunning'],
    ...THIS_YEAR,
  },
  'how often do I swim': { measures: ['workouts'], per: 'week', activities: ['WorkoutSwimming'] },
  'weekly running distance for the last 4 weeks': {
    measures: ['workout_distance'],
    group_by: 'week',
    activities: ['WorkoutRunning'],
    ...days('2026-09-21', '2026-10-14'),
  },
  'what time do I usually ride': {
    measures: ['workouts'],
    group_by: 'hour',
    activities: ['WorkoutCycling'],
  },
});

reads('records', {
  'most steps in a day': { measures: ['StepCount'], order: 'highest', limit: 1 },
  'my 3 longest rides': {
    measures: ['workout_distance'],
    activities: ['WorkoutCycling'],
    order: 'highest',
    limit: 3,
  },
  'fastest run this year': {
    measures: ['pace'],
    activities: ['WorkoutRunning'],
    order: 'lowest',
    limit: 1,
    ...THIS_YEAR,
  },
  'best resting heart rate': { measures: ['RestingHeartRate'], order: 'lowest', limit: 1 },
  'which month had the most workouts': {
    measures: ['workouts'],
    group_by: 'month',
    order: 'highest',
    limit: 1,
  },
  'peak heart rate on my last ride': {
    measures: ['workout_heart_rate'],
    aggregate: 'max',
    activities: ['WorkoutCycling'],
    order: 'newest',
    limit: 1,
  },
  'latest bedtime last month': { measures: ['bedtime'], order: 'highest', limit: 1, ...LAST_MONTH },
});

reads('days that pass a test', {
  'how many days over 12k steps last month': {
    measures: ['StepCount'],
    aggregate: 'days',
    filters: [{ measure: 'StepCount', op: '>', value: 12000 }],
    ...LAST_MONTH,
  },
  'what share of nights did I sleep under 7 hours': {
    measures: ['sleep'],
    aggregate: 'share',
    filters: [{ measure: 'sleep', op: '<', value: 7, unit: 'hr' }],
    units: ['hr'],
  },
  'how many days was my average heart rate above 80': {
    measures: ['HeartRate'],
    aggregate: 'days',
    filters: [{ measure: 'HeartRate', op: '>', value: 80, of_mean: true }],
  },
  'longest streak of 10000 steps': {
    measures: ['StepCount'],
    aggregate: 'streak',
    filters: [{ measure: 'StepCount', op: '>=', value: 10000 }],
  },
  'which days did I climb more than 20 flights': {
    measures: ['FlightsClimbed'],
    aggregate: 'list',
    filters: [{ measure: 'FlightsClimbed', op: '>', value: 20 }],
  },
  'how many days did I not run last month': {
    measures: ['days'],
    aggregate: 'days',
    conditions: [{ measure: 'workouts', negate: true, activities: ['WorkoutRunning'] }],
    ...LAST_MONTH,
  },
  'did I reach 8000 steps yesterday': { measures: ['StepCount'], ...YESTERDAY },
  'how many times was my diastolic above 85': {
    measures: ['BloodPressureDiastolic'],
    aggregate: 'count',
    filters: [{ measure: 'BloodPressureDiastolic', op: '>', value: 85 }],
  },
});

reads('sleep', {
  'time asleep last night': { measures: ['sleep'], ...TODAY },
  'total sleep last month': { measures: ['sleep_with_naps'], aggregate: 'total', ...LAST_MONTH },
  'rem as a percent last week': { measures: ['rem_sleep_percent'], ...LAST_WEEK },
  'pulse while asleep': { measures: ['night_heart_rate'], aggregate: 'latest' },
  'bedtime on monday': { measures: ['bedtime'], ...YESTERDAY },
  'how long were my naps last week': { measures: ['nap_time'], ...LAST_WEEK },
});

reads('workouts', {
  'my last 2 swims': {
    measures: ['workouts'],
    activities: ['WorkoutSwimming'],
    order: 'newest',
    limit: 2,
  },
  'pace of each run last week': {
    measures: ['pace'],
    aggregate: 'list',
    activities: ['WorkoutRunning'],
    ...LAST_WEEK,
  },
  'calories per ride': {
    measures: ['workout_energy'],
    aggregate: 'mean',
    activities: ['WorkoutCycling'],
  },
  'how many runs over 10 km': {
    measures: ['workouts'],
    activities: ['WorkoutRunning'],
    filters: [{ measure: 'workout_distance', op: '>', value: 10, unit: 'km' }],
  },
  'how far did I hike and bike in August': {
    measures: ['workout_distance'],
    group_by: 'activity',
    activities: ['WorkoutHiking', 'WorkoutCycling'],
    ...AUGUST,
  },
  'indoor runs last month': {
    measures: ['workouts'],
    aggregate: 'list',
    activities: ['WorkoutRunning'],
    indoor: true,
    ...LAST_MONTH,
  },
});

reads('lifts', {
  'heaviest squat': { measures: ['top_weight'], exercises: ['squat'], order: 'highest', limit: 1 },
  'how many pull ups last week': {
    measures: ['strength_reps'],
    exercises: ['pull ups'],
    ...LAST_WEEK,
  },
  'sets for chest last month': {
    measures: ['strength_sets'],
    muscle_groups: ['chest'],
    ...LAST_MONTH,
  },
  'how much weight did I lift yesterday': { measures: ['strength_volume'], ...YESTERDAY },
  'is my bench press improving': {
    measures: ['top_weight'],
    aggregate: 'trend',
    exercises: ['bench press'],
  },
});

reads('food and rings', {
  'calories eaten yesterday': { measures: ['DietaryEnergyConsumed'], ...YESTERDAY },
  'calories burned yesterday': { measures: ['ActiveEnergyBurned', 'total_energy'], ...YESTERDAY },
  'how much iron did I eat last week': { measures: ['DietaryIron'], ...LAST_WEEK },
  'how many days did I close my move ring last month': {
    measures: ['move_ring_closed'],
    aggregate: 'days',
    ...LAST_MONTH,
  },
});

reads('trends and comparisons', {
  'is my vo2 max going up': { measures: ['VO2Max'], aggregate: 'trend' },
  'steps in August vs September': { measures: ['StepCount'], compare_with: LAST_MONTH, ...AUGUST },
  'hrv compared to last month': {
    measures: ['HeartRateVariabilitySDNN'],
    compare_with: LAST_MONTH,
    ...THIS_MONTH,
  },
  'do I sleep longer on weekends': {
    measures: ['sleep'],
    aggregate: 'mean',
    weekdays: ['saturday', 'sunday'],
    compare_with: { weekdays: ['monday', 'tuesday', 'wednesday', 'thursday', 'friday'] },
  },
  'steps on days I swim': {
    measures: ['StepCount'],
    conditions: [{ measure: 'workouts', activities: ['WorkoutSwimming'] }],
  },
  'sleep the night after a run': {
    measures: ['sleep'],
    conditions: [{ measure: 'workouts', activities: ['WorkoutRunning'], lag_days: 1 }],
  },
  'resting heart rate on rest days': {
    measures: ['RestingHeartRate'],
    conditions: [{ measure: 'workouts', negate: true }],
  },
  'steps before 9 am yesterday': {
    measures: ['StepCount'],
    start_time: '00:00',
    end_time: '09:00',
    ...YESTERDAY,
  },
});

test.each([
  'steps on days I felt ill',
  'steps last week excluding my commute',
  'steps during my runs',
  'heart rate after a run',
  'how many days did I only run',
  'second longest run',
  'average steps on monday',
  'days with water over 2000',
  'lowest heart rate during runs',
  'highest pace',
  'how much core did I do last week',
  'how much sleep do I need',
  'what is my cholesterol',
  'steps on February 30',
  'time in zone 3',
  'my fastest 10k',
  'does coffee affect my sleep',
  'is my hrv normal',
  "steps'; DROP TABLE daily; --",
])('declines "%s"', async (question) => {
  expect(await read(question)).toMatchObject({ declined: expect.any(String) });
});
