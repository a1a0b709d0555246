export interface Example {
  question: string;
  sql: string;
}

const WATER = "FROM daily WHERE type = 'DietaryWater'";
const STEPS = "FROM daily WHERE type = 'StepCount'";
const RUNS = "FROM workouts WHERE type = 'WorkoutRunning'";

// They show shapes, and have no dates, because a small model copies those into its answer.
const EXAMPLES: Example[] = Object.entries({
  'How many steps in total?': `SELECT sum(value) ${STEPS}`,
  'average avg mean heart rate': "SELECT avg(value) FROM daily WHERE type = 'HeartRate'",
  'median daily water': `SELECT median(value) ${WATER}`,
  'latest, current weight':
    "SELECT date, value FROM daily WHERE type = 'BodyMass' ORDER BY date DESC LIMIT 1",
  'show water for each day': `SELECT date, value ${WATER} ORDER BY date`,
  'total water by month, monthly': `SELECT date_trunc('month', date), sum(value) ${WATER} GROUP BY 1 ORDER BY 1`,
  'Which day had the most water?': `SELECT date, value ${WATER} ORDER BY value DESC LIMIT 1`,
  'Which week or month was highest?': `SELECT date_trunc('month', date), sum(value) ${STEPS} GROUP BY 1 ORDER BY 2 DESC LIMIT 1`,
  'How many days over 9000 steps?': `SELECT count(*) ${STEPS} AND value > 9000`,
  'average hours of sleep a night': 'SELECT avg(asleep_min) / 60 FROM sleep WHERE NOT is_nap',
  'How many workouts?': 'SELECT count(*) FROM workouts',
  'How far did I run?': `SELECT sum(distance_km) ${RUNS}`,
  'fastest pace': `SELECT min(duration_min / distance_km) ${RUNS}`,
  'my 4 most recent workouts':
    'SELECT date, type, duration_min FROM workouts ORDER BY start_date DESC LIMIT 4',
  'water on days with a workout': `SELECT avg(value) ${WATER} AND date IN (SELECT date FROM workouts)`,
  'water the day after a run': `SELECT avg(value) ${WATER} AND date - 1 IN (SELECT date ${RUNS})`,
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
