// What goes with what? The answer of `find_patterns`.
import { VitalsError } from '@vitals/core';
import {
  factorsFor,
  lagsOf,
  NIGHT_FIGURE_OF,
  type Subject,
} from '../../analysis/patterns/factors.ts';
import { ofGroup } from '../../analysis/patterns/group.ts';
import { withoutIdleDays } from '../../analysis/patterns/idle-days.ts';
import { withoutJumps } from '../../analysis/patterns/jumps.ts';
import { patternsOf } from '../../analysis/patterns/patterns.ts';
import type { Patterns } from '../../analysis/patterns/reply.ts';
import { activityOf } from '../../catalog/activity-names.ts';
import { dateOfDay, dayOfDate } from '../../derive/local-time.ts';
import { changeText } from '../../query/devices.ts';
import { allData } from '../../query/facts.ts';
import { HEALTH_MEASURES } from '../../query/measures/health.ts';
import { namesActivity } from '../../query/names.ts';
import type { HealthState } from '../database.ts';
import { type Chosen, checkChoice, type Days, SeriesSource, withChoice } from './source.ts';

export interface PatternsRequest extends Chosen {
  measure: string;
  factor?: string | undefined;
  start_date?: string | undefined;
  end_date?: string | undefined;
}

const USUAL_DAYS = 365;

function daysOf({ start_date, end_date }: PatternsRequest, source: SeriesSource): Days {
  const last = Math.min(end_date ? dayOfDate(end_date) : Infinity, source.lastDay);
  const first = start_date ? source.dayOf(start_date, 'start_date') : last - USUAL_DAYS + 1;
  if (first > last)
    throw new VitalsError('input', 'start_date is after end_date, or after the data.');
  const firstOfData = dayOfDate(allData(source.facts)?.firstDate ?? dateOfDay(first));
  return [Math.min(Math.max(first, firstOfData), last), last];
}

/** An activity's name, such as "running", stands for the time spent in it. */
async function subjectsNamed(name: string, request: PatternsRequest, source: SeriesSource) {
  const isMeasure = HEALTH_MEASURES.find(name, source.facts).length > 0;
  const isActivity = namesActivity(name) || (!isMeasure && activityOf(name) !== undefined);
  const measures = await source.measuresNamed(isActivity ? 'workout_duration' : name);
  const choice = isActivity ? { ...request, activity: name } : request;
  return measures.map((measure) => withChoice(measure, choice));
}

/** One, or a group with one unit, such as blood pressure. */
async function targetsOf(request: PatternsRequest, source: SeriesSource) {
  const targets = await subjectsNamed(request.measure, request, source);
  const [target, ...others] = targets;
  const areAlike = others.every(({ measure }) => measure.unit === target?.measure.unit);
  if (target && areAlike) return { target, others };
  const names = targets.map((one) => one.measure.name).join(', ');
  throw new VitalsError('input', `${request.measure} is several measures.`, {
    next: `Choose one of ${names}.`,
  });
}

function checkSubjects(request: PatternsRequest, target: Subject, named: Subject[]): void {
  checkChoice(request, [target, ...named]);
  const related = named.find(({ measure }) => lagsOf(target.measure, measure).length === 0);
  if (related) {
    throw new VitalsError(
      'input',
      `${target.measure.name} and ${related.measure.name} are related by definition, so a pattern between them would say nothing.`,
      { next: 'To see by how much, use query_metrics with conditions and compare_with.' },
    );
  }
}

async function hasSleep(source: SeriesSource, days: Days): Promise<boolean> {
  const [sleep] = await source.measuresNamed('sleep');
  return sleep !== undefined && (await source.series({ measure: sleep }, days)).days.length > 0;
}

/** What is taken asleep goes by its night, so that no day after it is tried against it. */
async function namedSeries(subject: Subject, days: Days, source: SeriesSource) {
  const name = NIGHT_FIGURE_OF.get(subject.measure.name);
  const [measure] = name ? await source.measuresNamed(name) : [];
  const ofNights = measure && (await source.series({ measure }, days));
  return ofNights?.days.length ? ofNights : source.seriesOrStandIn(subject, days);
}

async function patternsFor(
  subject: Subject,
  searches: number,
  request: PatternsRequest,
  source: SeriesSource,
): Promise<Patterns> {
  const days = daysOf(request, source);
  const named = request.factor ? await subjectsNamed(request.factor, request, source) : undefined;
  checkSubjects(request, subject, named ?? []);

  const active = withoutIdleDays(await namedSeries(subject, days, source));
  const recorded = await source.withChanges(active.series, days);
  const { changes } = recorded;
  const target = { ...recorded, days: withoutJumps(recorded.days, changes) };
  const tried = named ?? factorsFor(target.measure, source.facts, await hasSleep(source, days));
  const [first, last] = days;
  const factors = await Promise.all(
    tried.map((factor) =>
      named
        ? namedSeries(factor, [first - 1, last], source)
        : source.series(factor, [first - 1, last]),
    ),
  );
  const present = factors.filter((factor) => named || factor.days.some(({ value }) => value !== 0));
  const { notes, ...patterns } = patternsOf(target, present, {
    isNamed: named !== undefined,
    searches,
  });
  return {
    start_date: dateOfDay(first),
    end_date: dateOfDay(last),
    ...patterns,
    notes: [
      ...active.notes,
      ...notes,
      ...changes.map(
        (change) => `The device changed ${changeText(change)}. That jump was taken out.`,
      ),
      ...source.notesOn([target, ...(named ? factors : [])], days),
    ],
  };
}

export async function findPatterns(
  state: HealthState,
  request: PatternsRequest,
): Promise<Patterns> {
  const source = new SeriesSource(state);
  const { target, others } = await targetsOf(request, source);
  const search = (subject: Subject) => patternsFor(subject, others.length + 1, request, source);
  const first = await search(target);
  const further = [];
  for (const other of others) further.push(await search(other));
  return ofGroup(first, further);
}
