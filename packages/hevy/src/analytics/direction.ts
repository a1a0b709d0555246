// Whether a lift is rising, stalled or falling.
import { groupBy } from 'es-toolkit';
import { startOfPeriod } from '../history/dates.ts';
import { bestSet, type DatedSet } from './exercise-sets.ts';
import type { Measure } from './measures.ts';
import { trendOf } from './progress.ts';

export const STATUSES = ['rising', 'stalled', 'falling'] as const;
const FEWEST_SESSIONS = 6;
/** With this many weeks, each week's best stands for it, so that light days do not hide a trend. */
const FEWEST_WEEKS = 6;
/** A weight under this share of the heaviest so far is a light day or a deload. */
const LIGHT_SHARE = 0.9;

export const DIRECTION_RULE =
  `A line is fitted to the best set of each session, or of each week from ${FEWEST_WEEKS} weeks on. ` +
  'Falling: the line clearly worsens. Rising: the later half has a new best, and either the line ' +
  'clearly improves (basis "line") or the load only ever stepped up, light days aside ' +
  '(basis "steps"). Stalled: neither, which uneven sessions can also give. ' +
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
    const isLight = load.name === 'weight' && score < LIGHT_SHARE * best;
    return score === best || isLight;
  });
  return neverDrops && hasLateBest(scores);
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
  const measured = sessions.filter((sets) => bestSet(sets, measure));
  if (measured.length < FEWEST_SESSIONS) return undefined;
  const points = bestsOf(measured, measure).map(({ day, value }) => ({ period: `${day}`, value }));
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
    best_date: bestSet(measured.flat(), measure)?.day.toString(),
    last_date: measured.at(-1)?.[0]?.day.toString(),
  };
  const [better, worse] = measure.lowerIsBetter ? ['fell', 'rose'] : ['rose', 'fell'];
  if (trend.direction === worse) return { status: 'falling', ...figures } as const;
  if (trend.direction === better && hasLateBest(scoresOf(measured, measure))) {
    return { status: 'rising', basis: 'line', ...figures } as const;
  }
  // One rep more or less moves an estimate further than a small plate does.
  const weight = measures.find(({ name }) => name === 'weight');
  const load = measure.name === 'estimated_1rm' && weight ? weight : measure;
  if (stepsUp(measured, load)) return { status: 'rising', basis: 'steps', ...figures } as const;
  return { status: 'stalled', ...figures } as const;
}
