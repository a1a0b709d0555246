// "Is my HRV low today", "what is my usual sleep range", "anything unusual last night".

import type { Facts } from '../../query/facts.ts';
import { HEALTH_MEASURES } from '../../query/measures/health.ts';
import { isOfEvents } from '../../query/measures/measure.ts';
import { DAYS_OF_A_WEEK, dayCount, isOneDay } from '../../query/periods.ts';
import { Decline } from '../decline.ts';
import { HINTS, interpret } from '../interpret.ts';
import { inContext } from '../rewrites/index.ts';
import { usedIf } from '../shapes/shape.ts';
import { nightMeasureOf } from '../subjects/nights.ts';
import type { Token } from '../token.ts';
import { Tokens } from '../tokens.ts';
import { datesOf } from '../when/side.ts';
import { hasCue, hasOnly, namesTopic, periodIn, subjectIn, withoutCues } from './parts.ts';
import type { AnalysisAsked, AnalysisRule, Words } from './request.ts';

const HRV = 'HeartRateVariabilitySDNN';
/** Of these, "high" and "normal" ask for a medical range, unless it says "for me". */
const HAS_MEDICAL_RANGE = /^(?:blood_pressure|Blood|Body|Oxygen|night_oxygen|Atrial)|Event$/;
/** A day's mean of these is not settled until the day is over, while the night's is. */
const BEST_BY_NIGHT = [HRV, 'RespiratoryRate', 'OxygenSaturation'];
const NO_MEDICAL_RANGE = 'it has no medical ranges. It can tell whether a figure is usual for you';

const AGAINST_USUAL: Token[] = [
  { is: 'comparison', text: '' },
  { is: 'usual', text: '' },
];

const asked = (measures: string[] | undefined, date?: string): AnalysisAsked => ({
  analysis: { kind: 'baselines', measures, date },
  notes: [],
});

const isRange = (token: Token) => token.is === 'aggregate' && token.aggregate === 'range';

/** "My usual range" and "my baseline", with nothing to set against it. */
function asksRange(tokens: Words): boolean {
  if (tokens.has('comparison', 'comparative', 'period')) return false;
  return tokens.hasForm('own', 'usual') || (tokens.has('habit') && tokens.list.some(isRange));
}

/** "Is my HRV lower than usual" names no day, so it is about the latest. */
function asksAgainstUsual(tokens: Words): boolean {
  const comparesWithUsual = tokens.has('comparison') && tokens.has('usual');
  if (comparesWithUsual && !namesTopic(tokens) && !tokens.has('night')) return true;
  const namesOtherDays = tokens.has('period', 'present', 'perfect', 'clause', 'weekdays', 'hours');
  return comparesWithUsual && !namesOtherDays;
}

function measuresIn(tokens: Words, facts: Facts): string[] {
  const { measures } = subjectIn(tokens, facts);
  if (measures.flatMap((name) => HEALTH_MEASURES.find(name, facts)).some(isOfEvents)) {
    throw new Decline('it has usual ranges for days and nights, and not for single workouts');
  }
  return measures;
}

function withNights(name: string): string[] {
  const ofNight = BEST_BY_NIGHT.includes(name) ? nightMeasureOf(name) : undefined;
  return ofNight ? [ofNight, name] : [name];
}

/** "Is my pulse high" asks for a judgement, and "is my pulse high today" for the other days. */
function assertIsPersonal(tokens: Words, measures: string[]): void {
  // "My high yesterday" is a record.
  if (!tokens.has('whether')) throw new Decline('it cannot apply', tokens.textOf('analysis'));
  const isMedical = measures.some((name) => HAS_MEDICAL_RANGE.test(name));
  // HRV has no range but a person's own.
  const isOwn =
    tokens.has('period') || (hasCue(tokens, 'level') && measures.every((name) => name === HRV));
  if (isMedical || !isOwn || tokens.has('threshold', 'number')) {
    throw new Decline(NO_MEDICAL_RANGE);
  }
}

/** Without a word such as "anything", "is that normal for me" is about something said before. */
function ofEverything(tokens: Words, topic: Words): AnalysisAsked {
  const isOfAll =
    hasCue(tokens, 'everything') || tokens.has('period', 'readings') || asksRange(tokens);
  // "Is everything normal" asks for a medical judgement.
  const isPersonal = !tokens.has('usual') || tokens.hasForm('own', 'usual') || tokens.has('period');
  if (!isOfAll || !isPersonal || tokens.has('threshold', 'number'))
    throw new Decline('it cannot tell which measure is meant');
  topic.assertOnly(...HINTS, 'period', 'night');
  const period = periodIn(tokens);
  if (!period || isOneDay(period)) return asked(undefined, period?.to.toString());
  return { analysis: { kind: 'overview', ...datesOf(period) }, notes: [] };
}

export const baselines: AnalysisRule = (said, facts) => {
  const tokens = new Tokens(inContext([...withoutCues(said).list]));
  const isPersonal = hasCue(tokens, 'unusual') || asksRange(tokens) || asksAgainstUsual(tokens);
  const asksIfNormal =
    tokens.has('usual') && tokens.has('whether') && !tokens.has('comparison', 'comparative');
  // "Was yesterday a big day for steps".
  const asksDegree = hasCue(tokens, 'degree') && tokens.has('period') && !tokens.has('clause');
  if (!isPersonal && !asksIfNormal && !asksDegree && !hasCue(tokens, 'level')) return undefined;

  const words = withoutCues(tokens, 'unusual', 'level', 'degree', 'everything').list;
  const rest = new Tokens(
    words.filter((token) => !isRange(token) && token.form !== 'now' && token.form !== 'morning'),
  );
  const topic = rest.without(
    'usual',
    'habit',
    'comparison',
    'comparative',
    'threshold',
    'number',
    ...usedIf(asksDegree, 'noun'),
  );
  if (tokens.all('period').length > 1) throw new Decline('it sets one period against the usual');
  if (!namesTopic(topic)) return ofEverything(tokens, topic);

  const measures = measuresIn(topic, facts);
  if (!isPersonal) assertIsPersonal(tokens, measures);
  const [figure] = rest.only('threshold', 'number').list;
  const period = periodIn(topic);
  if (period && !isOneDay(period)) {
    if (figure) throw new Decline('it cannot apply', figure.text);
    return { query: interpret([...topic.list, ...AGAINST_USUAL], facts), notes: [] };
  }
  const notes = figure
    ? [`Set ${JSON.stringify(figure.text)} against the usual range. The value is the recorded one.`]
    : [];
  return { ...asked(measures.flatMap(withNights), period?.to.toString()), notes };
};

/** The last day of the week that is asked about. A longer period is no week. */
function weekly(measure: string, tokens: Words): AnalysisAsked | undefined {
  const period = tokens.one('period')?.period;
  if (period && dayCount(period) > DAYS_OF_A_WEEK) return undefined;
  return asked([measure], period?.to.toString());
}

/** "Am I training more than usual". */
export const trainingLoad: AnalysisRule = (said) => {
  const tokens = withoutCues(said, 'load', 'unusual', 'level');
  const comparesTraining =
    tokens.has('workout', 'exercising') &&
    tokens.has('comparative') &&
    tokens.has('usual', 'habit');
  const isOfOneDay = tokens.all('period').some(({ period }) => isOneDay(period));
  if (!hasCue(said, 'load') && (!comparesTraining || isOfOneDay || !tokens.has('comparison')))
    return undefined;
  const rest = tokens.without(
    'workout',
    'exercising',
    'comparative',
    'comparison',
    'usual',
    'habit',
  );
  const isPlain = rest.list.every(({ form }) => form === 'now') || hasOnly(rest, 'period');
  return isPlain ? weekly('training_load', rest) : undefined;
};

/** "How regular is my sleep". Over a longer period, it is the spread of a typed query. */
export const sleepRegularity: AnalysisRule = (said) => {
  const tokens = withoutCues(said, 'regularity');
  const isAsked =
    hasCue(said, 'regularity') || (tokens.hasForm('regular', 'aggregate') && tokens.has('sleep'));
  const rest = new Tokens(tokens.list.filter(({ form }) => form !== 'regular'));
  return isAsked && hasOnly(rest, 'sleep', 'period') ? weekly('sleep_regularity', rest) : undefined;
};
