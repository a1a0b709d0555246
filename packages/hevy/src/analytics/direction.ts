// Whether a lift is rising, stalled or falling.
import { groupBy } from 'es-toolkit';
import { startOfPeriod } from '../history/dates.ts';
import { bestSet, type DatedSet, hasValue } from './exercise-sets.ts';
import type { Measure } from './measures.ts';
import { trendOf } from './progress.ts';

export const STATUSES = ['rising', 'stalled', 'falling'] as const;
const FEWEST_SESSIONS = 6;
/** With this many weeks, each week's best stands for it, so that light days do not hide a trend. */
const FEWEST_WEEKS = 6;
/** A weight under this share of the heaviest around it is a light day or a deload. */
const LIGHT_SHARE = 0.9;
/** Up to this many light weeks or sessions at the end may be a deload that is still going on. */
const LONGEST_DELOAD = 2;

/** The measures that a light day lowers. */
const LIFTED = ['weight', 'estimated_1rm'];

export const DIRECTION_RULE =
  `A line is fitted to the best set of each session, or of each week from ${FEWEST_WEEKS} weeks on. ` +
  'Rising: the later half has a new best, and either the line clearly improves (basis "line") or ' +
  'the load or the measure only ever stepped up, light days aside (basis "steps"). Falling: the ' +
  'line clearly worsens, or it worsens and the same only ever stepped down, to a new low in the ' +
  'later half and for two points or more. Stalled: neither, which uneven sessions can also give. ' +
  `With fewer than ${FEWEST_SESSIONS} sessions there are too few sessions to tell.`;

function bestsOf(sessions: DatedSet[][], measure: Measure) {
  const bests = sessions.flatMap((sets) => bestSet(sets, measure) ?? []);
  const weeks = Object.values(groupBy(bests, ({ day }) => startOfPeriod(day, 'week')));
  if (weeks.length < FEWEST_WEEKS) return bests;
  return weeks.flatMap((week) => bestSet(week, measure) ?? []);
}

/** The values, signed so that more is always better. */
function scoresOf(sessions: DatedSet[][], measure: Measure): number[] {
  return bestsOf(sessions, measure).map(({ value }) => (measure.lowerIsBetter ? -value : value));
}

function hasLateBest(scores: number[]): boolean {
  const half = Math.floor(scores.length / 2);
  return Math.max(...scores.slice(half)) > Math.max(...scores.slice(0, half));
}

/** A few small steps are too little for a line to be sure of, yet chance seldom only goes up. */
function stepsUp(sessions: DatedSet[][], load: Measure): boolean {
  const scores = scoresOf(sessions, load);
  const neverDrops = scores.every((score, at) => {
    const best = Math.max(...scores.slice(0, at + 1));
    const isLight = LIFTED.includes(load.name) && score < LIGHT_SHARE * best;
    return score === best || isLight;
  });
  return neverDrops && hasLateBest(scores);
}

/** Light days are those that the person came back from, or has not had the time to. */
function withoutDeloads(scores: number[]): number[] {
  const beforeLast = Math.max(scores.length - 1 - LONGEST_DELOAD, 0);
  return scores.filter((score, at) => {
    const heaviestSince = Math.max(...scores.slice(Math.min(at, beforeLast)));
    return score >= LIGHT_SHARE * heaviestSince;
  });
}

/** As `stepsUp`, but one weak day at the end is no fall. */
function stepsDown(sessions: DatedSet[][], load: Measure): boolean {
  const all = scoresOf(sessions, load);
  const scores = LIFTED.includes(load.name) ? withoutDeloads(all) : all;
  const neverRises = scores.every((score, at) => score <= (scores[at - 1] ?? score));
  const hasLateLow = hasLateBest(scores.map((score) => -score));
  return neverRises && hasLateLow && scores.at(-2) !== scores[0];
}

/** At an unchanging assistance, progress is in the reps; over one distance, it is in the pace. */
function measureToFollow(sessions: DatedSet[][], measures: Measure[]): Measure | undefined {
  const varies = (measure: Measure) => new Set(scoresOf(sessions, measure)).size > 1;
  // Reps fall when a belt goes on, so a lift that is now loaded is followed by its load.
  const added = measures.find(({ name }) => name === 'added_weight');
  const isLoadedNow = added && bestSet(sessions.at(-1) ?? [], added)?.value;
  if (isLoadedNow && varies(added)) return added;
  return measures.slice(0, 2).find(varies) ?? measures[0];
}

/** Undefined with too few sessions. */
export function directionOf(sessions: DatedSet[][], measures: Measure[]) {
  const measure = measureToFollow(sessions, measures);
  if (!measure) return undefined;
  const measured = sessions.filter((sets) => hasValue(sets, measure));
  if (measured.length < FEWEST_SESSIONS) return undefined;
  const points = bestsOf(measured, measure).map(({ day, value }) => ({ period: day, value }));
  const trend = trendOf(points, measure);
  if (!trend || trend.direction === 'too few days to tell') return undefined;

  const figures = {
    measure: measure.name,
    unit: measure.unit,
    lower_is_better: measure.lowerIsBetter,
    sessions: measured.length,
    first: trend.first,
    last: trend.last,
    change: trend.change,
    best_date: bestSet(measured.flat(), measure)?.day,
    last_date: measured.at(-1)?.[0]?.day,
  };
  const [better, worse] = measure.lowerIsBetter ? ['fell', 'rose'] : ['rose', 'fell'];
  if (trend.direction === worse) return { status: 'falling', basis: 'line', ...figures } as const;
  if (trend.direction === better && hasLateBest(scoresOf(measured, measure))) {
    return { status: 'rising', basis: 'line', ...figures } as const;
  }
  // One rep more or less moves an estimate further than a small plate does.
  const weight = measures.find(({ name }) => name === 'weight');
  const loads = measure.name === 'estimated_1rm' && weight ? [weight, measure] : [measure];
  if (loads.some((load) => stepsUp(measured, load))) {
    return { status: 'rising', basis: 'steps', ...figures } as const;
  }
  // A lighter weight for more reps is no fall, so the line must agree.
  const worsens = measure.lowerIsBetter ? trend.change > 0 : trend.change < 0;
  if (worsens && loads.some((load) => stepsDown(measured, load))) {
    return { status: 'falling', basis: 'steps', ...figures } as const;
  }
  return { status: 'stalled', ...figures } as const;
}
