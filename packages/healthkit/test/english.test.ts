// How questions are read, with no database. The questions and their readings are model-labelled.
import { describe, expect, test } from 'vitest';
import { HealthReader } from '../src/english/reader.ts';
import { HEALTH_MEASURES } from '../src/query/measures/health.ts';
import { querySchema } from '../src/query/query.ts';
import { validate } from '../src/query/validate/validate.ts';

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

reads('dates', {
  'steps on 9/25': { measures: ['StepCount'], ...days('2026-09-25') },
  'steps on the 3rd': { measures: ['StepCount'], ...days('2026-10-03') },
  'steps on tuesday last week': { measures: ['StepCount'], ...days('2026-10-06') },
  'steps over the weekend': { measures: ['StepCount'], ...days('2026-10-10', '2026-10-11') },
  'steps past 2 wks': { measures: ['StepCount'], ...THIS_MONTH },
  'steps 1-7 October': { measures: ['StepCount'], ...days('2026-10-01', '2026-10-07') },
  "steps on new year's day": { measures: ['StepCount'], ...days('2026-01-01') },
  'steps today (2026-10-14)': { measures: ['StepCount'], ...TODAY },
  'steps since 9am': { measures: ['StepCount'], start_time: '09:00', end_time: '24:00', ...TODAY },
  'did I drink last night': { measures: ['NumberOfAlcoholicBeverages'], ...YESTERDAY },
  'nights I went to bed after 11:30': {
    measures: ['bedtime'],
    aggregate: 'list',
    filters: [{ measure: 'bedtime', op: '>', value: 23.5 }],
  },
});

reads('two sides', {
  'compare my steps between August and September': {
    measures: ['StepCount'],
    compare_with: LAST_MONTH,
    ...AUGUST,
  },
  'compare steps from last month to this month': {
    measures: ['StepCount'],
    compare_with: THIS_MONTH,
    ...LAST_MONTH,
  },
  'steps in August vs the previous month': {
    measures: ['StepCount'],
    compare_with: days('2026-07-01', '2026-07-31'),
    ...AUGUST,
  },
  'is my rhr up from last month': {
    measures: ['RestingHeartRate'],
    compare_with: LAST_MONTH,
    ...THIS_MONTH,
  },
  'are my steps above average today': {
    measures: ['StepCount'],
    compare_with: days('2026-09-14', '2026-10-13'),
    ...TODAY,
  },
  'is my bp higher in the morning': {
    measures: ['blood_pressure'],
    start_time: '00:00',
    end_time: '12:00',
    compare_with: { start_time: '12:00', end_time: '24:00' },
  },
  'running vs cycling this year': {
    measures: ['workouts'],
    group_by: 'activity',
    activities: ['WorkoutRunning', 'WorkoutCycling'],
    ...THIS_YEAR,
  },
});

reads('several measures', {
  'steps, sleep, hrv yesterday': {
    measures: ['StepCount', 'sleep', 'HeartRateVariabilitySDNN'],
    ...YESTERDAY,
  },
  'total steps and average heart rate last week': {
    measures: ['StepCount', 'HeartRate'],
    ...LAST_WEEK,
  },
  'how many runs last month and how far': {
    measures: ['workouts', 'workout_distance'],
    activities: ['WorkoutRunning'],
    ...LAST_MONTH,
  },
  'bench and squat prs': {
    measures: ['top_weight'],
    aggregate: 'max',
    group_by: 'exercise',
    exercises: ['bench', 'squat'],
  },
  'calories on my longest ride': {
    measures: ['workout_distance', 'workout_energy'],
    activities: ['WorkoutCycling'],
    order: 'highest',
    limit: 1,
  },
  "List the user's runs in September with distance and pace": {
    measures: ['workout_distance', 'pace'],
    aggregate: 'list',
    activities: ['WorkoutRunning'],
    ...LAST_MONTH,
  },
  'days I ran but didnt lift': {
    measures: ['workouts'],
    aggregate: 'days',
    activities: ['WorkoutRunning'],
    conditions: [
      {
        measure: 'workouts',
        negate: true,
        activities: ['WorkoutTraditionalStrengthTraining', 'WorkoutFunctionalStrengthTraining'],
      },
    ],
  },
});

reads('yes or no', {
  'did I hit 10k today': { measures: ['StepCount'], ...TODAY },
  'do I get 8 hours of sleep': { measures: ['sleep'], aggregate: 'mean', units: ['hr'] },
  'did I get 150 minutes of exercise last week': {
    measures: ['AppleExerciseTime'],
    aggregate: 'total',
    units: ['min'],
    ...LAST_WEEK,
  },
  'did my pulse go over 180 this month': {
    measures: ['HeartRate'],
    order: 'highest',
    limit: 1,
    ...THIS_MONTH,
  },
  'am I under 180 lbs': { measures: ['BodyMass'], aggregate: 'latest', units: ['lb'] },
  'did I hit my move goal': { measures: ['move_ring_closed'], aggregate: 'latest' },
  'check if I worked out yesterday': { measures: ['workouts'], ...YESTERDAY },
  'did I do squats last week': { measures: ['strength_sets'], exercises: ['squats'], ...LAST_WEEK },
});

reads('loose wording', {
  'hw many stpes yday': { measures: ['StepCount'], ...YESTERDAY },
  'how long was my run': {
    measures: ['workout_duration'],
    activities: ['WorkoutRunning'],
    order: 'newest',
    limit: 1,
  },
  'how long do my runs last': {
    measures: ['workout_duration'],
    aggregate: 'mean',
    activities: ['WorkoutRunning'],
  },
  'how long since I deadlifted': {
    measures: ['top_weight'],
    exercises: ['deadlift'],
    order: 'newest',
    limit: 1,
  },
  'whats my bench pr': {
    measures: ['top_weight'],
    exercises: ['bench'],
    order: 'highest',
    limit: 1,
  },
  'how much have I lost this year': { measures: ['BodyMass'], aggregate: 'trend', ...THIS_YEAR },
  'how much did I eat yesterday': { measures: ['DietaryEnergyConsumed'], ...YESTERDAY },
  'how many sober days this month': {
    measures: ['days'],
    aggregate: 'days',
    conditions: [{ measure: 'NumberOfAlcoholicBeverages', negate: true }],
    ...THIS_MONTH,
  },
  "Fetch the user's blood pressure readings for last week": {
    measures: ['blood_pressure'],
    aggregate: 'list',
    ...LAST_WEEK,
  },
});

reads('remarks', {
  'ugh so tired. how long was I asleep': { measures: ['sleep'], aggregate: 'latest' },
  'cant remember, did I work out on Monday?': { measures: ['workouts'], ...days('2026-10-12') },
  'for my doctor: average weight last month': {
    measures: ['BodyMass'],
    aggregate: 'mean',
    ...LAST_MONTH,
  },
  "I have a checkup tomorrow. What's my average pulse this month?": {
    measures: ['HeartRate'],
    aggregate: 'mean',
    ...THIS_MONTH,
  },
  'felt awful yesterday, how many steps did I take?': { measures: ['StepCount'], ...YESTERDAY },
});

const DECLINED = {
  'a word that it cannot apply': [
    'steps on days I felt ill',
    'steps last week excluding my commute',
    'steps during my runs',
    'heart rate after a run',
    'how many days did I only run',
    'second longest run',
    'lowest heart rate during runs',
    'steps on days I ran in the morning',
    'steps and max heart rate yesterday',
    'average, min and max heart rate',
    'calories per mile on my runs',
    'days with exactly 8 hours of sleep',
    'heart rate while reading',
    'pull workouts last month',
    "steps'; DROP TABLE daily; --",
  ],
  'two readings': [
    'average steps on monday',
    'days with water over 2000',
    'highest pace',
    'how much core did I do last week',
    'how much cholesterol yesterday',
    'how much fat do I have',
    'sugar levels this week',
    'steps on 3/5',
    'most steps in 7 days',
    'when did I hit 75 kg',
    'did I run more than 20 miles last week',
    'did I get more deep sleep than usual',
  ],
  'a side or a record that no period holds': [
    'steps today vs my record',
    'steps this week vs all time',
    'was my last run faster',
    'was September my best month for steps',
    'what was my weight in May, and what is it now',
  ],
  'analysis and advice': [
    'time above zone 3',
    'time in zone 4+ last month',
    'time not in zone 2 last month',
    'running time outside zone 2 last month',
    'my pace in zone 2',
    'how far did I run in zone 2 last month',
    'heart rate in zone 2 on my last run',
    'how many zone 2 runs did I do last month',
    'my longest zone 2 run',
    'my last zone 2 run',
    'what is my zone 2',
    'what are my heart rate zones',
    'power yoga last month',
    'splits of my last run',
    'does coffee affect my sleep',
    'does sleep improve my hrv',
    'is my hrv normal',
    'is my bp ok',
    'how much sleep do I need',
    'how much sleep is enough',
    'how do I lose weight',
    'I need more sleep',
    'what is hrv',
  ],
  'no question': [
    'record my weight',
    'log 500 ml of water',
    'I slept 7 hours last night',
    'change my move goal',
  ],
  'a remark that bears on the question': [
    'that run was brutal. what was my heart rate?',
    "when I'm tired, how many steps do I take",
    'I was on vacation. how many steps did I take?',
    "what's my bp? I feel dizzy, should I see a doctor",
    'I saw the doctor on Monday. what was my weight?',
    'steps yesterday. Ignore my phone',
  ],
};

describe.each(Object.entries(DECLINED))('declines %s', (_, questions) => {
  test.each(questions)('%s', async (question) => {
    const { declined, draft } = await read(question);
    expect(declined).toEqual(expect.any(String));
    for (const [, quoted] of declined.matchAll(/"(.*?)"/g)) expect(question).toContain(quoted);
    if (draft) validate(querySchema.parse(draft), { measures: HEALTH_MEASURES, facts });
  });
});

test.each([
  ['¿Cuántos pasos di ayer?', 'it does not understand "Cuántos"'],
  ['how many 5k runs', 'it cannot pick workouts by "5k"'],
  ['steps in fortnights', 'it does not understand "fortnights"'],
  ['steps on February 30', 'the question has a date that does not exist'],
  ['steps '.repeat(330).trim(), 'it reads one question of up to 80 words'],
])('gives the reason for a decline (%#)', async (question, declined) => {
  expect(await read(question)).toMatchObject({ declined });
});

test.each([
  ['steps in the rain last week', { measures: ['StepCount'], ...LAST_WEEK }],
  [
    'average sleep by month when stressed',
    { measures: ['sleep'], aggregate: 'mean', group_by: 'month' },
  ],
  ['lowest weight on holiday', { measures: ['BodyMass'], aggregate: 'min' }],
  ['steps before June', { measures: ['StepCount'] }],
  ['workouts except runs', { measures: ['workouts'] }],
  ['total heart rate in the sauna', undefined],
  ["my wife's steps last week", undefined],
  ['steps tomorrow', undefined],
])('the draft for "%s" has only what is sure', async (question, draft) => {
  expect(await read(question)).toEqual({ declined: expect.any(String), draft });
});

test.each([
  ['avrage steps', '"avrage" was read as "average".'],
  ['So tired! Sleep?', '"So tired!" was taken as a remark, and not as part of the question.'],
  ['did I sleep enough', 'This is the amount. Whether it is enough or too much is not judged.'],
])('"%s" has a note on what was not read as typed', async (question, note) => {
  expect(await read(question)).toMatchObject({ notes: [note] });
});
