export interface Example {
  question: string;
  sql: string;
}

const LAST_MONTH =
  "date_trunc('month', date) = date_trunc('month', current_date - INTERVAL 1 MONTH)";
const THIS_YEAR = 'year(date) = year(current_date)';
const WATER = "FROM daily WHERE type = 'DietaryWater'";
const STEPS = "FROM daily WHERE type = 'StepCount'";

const EXAMPLES: Example[] = Object.entries({
  'How many steps did I take yesterday?': `SELECT sum(value) ${STEPS} AND date = current_date - 1`,
  'total water last week': `SELECT sum(value) ${WATER} AND date_trunc('week', date) = date_trunc('week', current_date - 7)`,
  'What was my average heart rate last month?': `SELECT avg(value) FROM daily WHERE type = 'HeartRate' AND ${LAST_MONTH}`,
  'median daily steps in the last 20 days': `SELECT median(value) ${STEPS} AND date > current_date - 20`,
  'highest weight in May 2023':
    "SELECT max(value) FROM daily WHERE type = 'BodyMass' AND date BETWEEN '2023-05-01' AND '2023-05-31'",
  'latest weight in pounds':
    "SELECT value * 2.20462 FROM daily WHERE type = 'BodyMass' ORDER BY date DESC LIMIT 1",
  'total steps by month in 2023': `SELECT date_trunc('month', date), sum(value) ${STEPS} AND year(date) = 2023 GROUP BY 1 ORDER BY 1`,
  'Which day had the most water this year?': `SELECT date, value ${WATER} AND ${THIS_YEAR} ORDER BY value DESC LIMIT 1`,
  'How many days over 9000 steps this year?': `SELECT count(*) ${STEPS} AND value > 9000 AND ${THIS_YEAR}`,
  'average hours of sleep last month': `SELECT avg(asleep_min) / 60 FROM sleep WHERE NOT is_nap AND ${LAST_MONTH}`,
  'How much deep sleep did I get last night?':
    'SELECT deep_min FROM sleep WHERE NOT is_nap AND date = current_date',
  'How many hiking workouts this year?': `SELECT count(*) FROM workouts WHERE type = 'WorkoutHiking' AND ${THIS_YEAR}`,
  'How far did I run in 2023, in miles?':
    "SELECT sum(distance_km) / 1.609344 FROM workouts WHERE type = 'WorkoutRunning' AND year(date) = 2023",
  'my last 4 workouts':
    'SELECT date, type, duration_min FROM workouts ORDER BY start_date DESC LIMIT 4',
  'average water on days after a swim': `SELECT avg(value) ${WATER} AND date - 1 IN (SELECT date FROM workouts WHERE type = 'WorkoutSwimming')`,
}).map(([question, sql]) => ({ question, sql }));

const stemsOf = (text: string) =>
  new Set(
    text
      .toLowerCase()
      .match(/[a-z]{3,}/g)
      ?.map((word) => word.slice(0, 4)),
  );
const STEMS = EXAMPLES.map(({ question }) => stemsOf(question));

/** The examples that share the most words with a question, rare words counting most. The closest is last. */
export function examplesFor(question: string, count: number): Example[] {
  const asked = [...stemsOf(question)];
  const weight = (stem: string) => 1 / STEMS.filter((stems) => stems.has(stem)).length;
  return EXAMPLES.map((example, at) => ({
    example,
    score: asked.reduce((sum, stem) => sum + (STEMS[at]?.has(stem) ? weight(stem) : 0), 0),
  }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ example }) => example)
    .reverse();
}
