import { intersection, orderBy, sumBy, uniq } from 'es-toolkit';

export interface Example {
  question: string;
  sql: string;
}

const WATER = "FROM daily WHERE type = 'DietaryWater'";
const STEPS = "FROM daily WHERE type = 'StepCount'";
const WORKOUT_DAYS = 'SELECT date FROM workouts';
const BY_MONTH = "SELECT date_trunc('month', date), sum(value)";
const RUNS = "FROM workouts WHERE type = 'WorkoutRunning'";

// They show shapes, and have no dates, because a small model copies those into its answer.
const EXAMPLES: Example[] = Object.entries({
  'How many steps in total?': `SELECT sum(value) ${STEPS}`,
  'average avg mean heart rate': "SELECT avg(value) FROM daily WHERE type = 'HeartRate'",
  'median daily water': `SELECT median(value) ${WATER}`,
  'latest, current weight':
    "SELECT date, value FROM daily WHERE type = 'BodyMass' ORDER BY date DESC LIMIT 1",
  'show water for each day': `SELECT date, value ${WATER} ORDER BY date`,
  'total water by month, monthly': `${BY_MONTH} ${WATER} GROUP BY 1 ORDER BY 1`,
  'Which day had the most water?': `SELECT date, value ${WATER} ORDER BY value DESC LIMIT 1`,
  'Which week or month was highest?': `${BY_MONTH} ${STEPS} GROUP BY 1 ORDER BY 2 DESC LIMIT 1`,
  'How many days over 9000 steps?': `SELECT count(*) ${STEPS} AND value > 9000`,
  'average hours of sleep a night': 'SELECT avg(asleep_min) / 60 FROM sleep WHERE NOT is_nap',
  'How many workouts?': 'SELECT count(*) FROM workouts',
  'How far did I run?': `SELECT sum(distance_km) ${RUNS}`,
  'fastest pace': `SELECT min(duration_min / distance_km) ${RUNS}`,
  'my 4 most recent workouts':
    'SELECT date, type, duration_min FROM workouts ORDER BY start_date DESC LIMIT 4',
  'water on days with a workout': `SELECT avg(value) ${WATER} AND date IN (${WORKOUT_DAYS})`,
  'water the day after a run': `SELECT avg(value) ${WATER} AND date - 1 IN (SELECT date ${RUNS})`,
}).map(([question, sql]) => ({ question, sql }));

/** Words that start alike count as one, such as "month" and "monthly". */
const STEM_LENGTH = 4;

function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  return uniq(words.map((word) => word.slice(0, STEM_LENGTH)));
}

const INDEXED = EXAMPLES.map((example) => ({ example, stems: stemsOf(example.question) }));

/** A word that few examples have says more than one that all have. */
const weightOf = (stem: string) => 1 / INDEXED.filter(({ stems }) => stems.includes(stem)).length;

/** The examples that share the most words with a question. The closest is last, beside it. */
export function examplesFor(question: string, count: number): Example[] {
  const asked = stemsOf(question);
  const scored = INDEXED.map(({ example, stems }) => ({
    example,
    score: sumBy(intersection(asked, stems), weightOf),
  }));
  const closest = orderBy(scored, ['score'], ['desc']).slice(0, count);
  return closest.map(({ example }) => example).reverse();
}
