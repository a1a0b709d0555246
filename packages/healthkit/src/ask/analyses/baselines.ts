// Is this usual for me? The answer of `get_baselines`.
import { compact, uniq, uniqBy } from 'es-toolkit';
import {
  baselineOn,
  HISTORY_DAYS,
  LATEST_WITHIN_DAYS,
  LONGEST_HISTORY_DAYS,
  latestDayOf,
  type Measured,
} from '../../analysis/baselines/baseline.ts';
import { baselineChart } from '../../analysis/baselines/chart.ts';
import type { Baselines } from '../../analysis/baselines/reply.ts';
import { unusualTogether } from '../../analysis/baselines/together.ts';
import { lettersOf } from '../../catalog/letters.ts';
import { dateOfDay } from '../../derive/local-time.ts';
import { hasData } from '../../query/measures/health.ts';
import type { HealthState } from '../database.ts';
import { type Chosen, checkChoice, type Days, SeriesSource, withChoice } from './source.ts';
import { WEEKLY } from './weekly.ts';

export interface BaselinesRequest extends Chosen {
  date?: string | undefined;
  measures?: string[] | undefined;
}

/** Of each list, the first that has figures is taken. */
const USUAL_MEASURES = [
  ['night_heart_rate'],
  ['night_hrv', 'HeartRateVariabilitySDNN'],
  ['night_respiratory_rate', 'RespiratoryRate'],
  ['night_oxygen', 'OxygenSaturation'],
  ['night_wrist_temperature', 'AppleSleepingWristTemperature'],
  ['RestingHeartRate'],
  ['sleep', 'time_in_bed'],
  ['StepCount'],
  ['ActiveEnergyBurned'],
  ['AppleExerciseTime'],
];
/** More would make the reply long, and the panels small. */
const MOST_CHARTED = 3;

const METHOD =
  `A usual range holds about 19 in 20 of this person's own days, judged from the ${HISTORY_DAYS} before. ` +
  'It is no medical range.';

async function named(
  source: SeriesSource,
  names: string[],
  chosen: Chosen,
  days: Days,
): Promise<Measured[]> {
  const lists = await Promise.all(names.map((name) => source.measuresNamed(name)));
  const measures = uniqBy(lists.flat(), ({ name }) => name);
  const subjects = measures.map((measure) => withChoice(measure, chosen));
  checkChoice(chosen, subjects);
  const found = await Promise.all(subjects.map((subject) => source.seriesOrStandIn(subject, days)));
  const distinct = uniqBy(found, ({ measure }) => measure.name);
  return Promise.all(distinct.map((series) => source.withChanges(series, days)));
}

async function firstWithFigures(source: SeriesSource, names: string[], days: Days) {
  for (const name of names) {
    const [measure] = await source.measuresNamed(name);
    if (!measure || !hasData(measure, source.facts)) continue;
    const measured = await source.measured(measure, days);
    if (measured.days.some(({ day }) => day >= days[1] - LATEST_WITHIN_DAYS)) return measured;
  }
  return undefined;
}

async function usual(source: SeriesSource, days: Days): Promise<Measured[]> {
  const found = USUAL_MEASURES.map((names) => firstWithFigures(source, names, days));
  return compact(await Promise.all(found));
}

async function weeklyAnswers(source: SeriesSource, day: number, asked: string[] | undefined) {
  const wanted = [...WEEKLY].filter(([name]) => asked?.includes(name) ?? true);
  const answers = await Promise.all(wanted.map(([, answer]) => answer(source, day)));
  return answers.filter(({ baseline }) => asked || baseline.value !== null);
}

/** Takes "Training load" too, as the names of other measures are taken. */
const withWeeklySpelling = (name: string) =>
  [...WEEKLY.keys()].find((weekly) => lettersOf(weekly) === lettersOf(name)) ?? name;

const noFiguresNote = (day: number) =>
  `None of the default measures has a figure in the ${LATEST_WITHIN_DAYS} days to ${dateOfDay(day)}.`;

function choiceNotes({ measure, plan }: Measured): string[] {
  const { activities } = plan.sides[0];
  return activities.length > 0 ? [`${measure.name} is of ${activities.join(' or ')}.`] : [];
}

const togetherNotes = (names: string[]) =>
  names.length > 0 ? [`Outside their usual ranges on the same date: ${names.join(', ')}.`] : [];

export async function findBaselines(
  state: HealthState,
  { date, measures: asked, activity, exercise }: BaselinesRequest,
): Promise<Baselines> {
  const measures = asked?.map(withWeeklySpelling);
  const source = new SeriesSource(state);
  const day = date ? source.dayOf(date, 'date') : source.lastDay;
  const days: Days = [day - LATEST_WITHIN_DAYS - LONGEST_HISTORY_DAYS, day];
  const daily = measures?.filter((name) => !WEEKLY.has(name));
  const chosen = { activity, exercise };
  if (!daily) checkChoice(chosen, []);
  const measured = daily ? await named(source, daily, chosen, days) : await usual(source, days);
  const weekly = await weeklyAnswers(source, day, measures);

  const found = measured.map((series) => ({
    measure: series.measure,
    baseline: baselineOn(series, date ? day : latestDayOf(series, day)),
  }));
  const together = unusualTogether(found);
  const isCharted = daily && measured.length > 0 && measured.length <= MOST_CHARTED;
  return {
    date: dateOfDay(day),
    baselines: [...found, ...weekly].map(({ baseline }) => baseline),
    unusual_together: together,
    training_load: weekly.find(({ load }) => load)?.load,
    chart: isCharted ? baselineChart(measured, day) : undefined,
    notes: uniq([
      ...togetherNotes(together),
      ...(found.length + weekly.length === 0 ? [noFiguresNote(day)] : []),
      METHOD,
      ...measured.flatMap(choiceNotes),
      ...weekly.flatMap(({ notes }) => notes),
      ...source.notesOn(measured, [day - HISTORY_DAYS, day]),
    ]),
  };
}
