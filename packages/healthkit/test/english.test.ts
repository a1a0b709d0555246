// How questions are read as typed queries.
import {
  AUGUST,
  days,
  LAST_MONTH,
  LAST_WEEK,
  reads,
  THIS_MONTH,
  THIS_YEAR,
  TODAY,
  YESTERDAY,
} from './english-support.ts';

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
