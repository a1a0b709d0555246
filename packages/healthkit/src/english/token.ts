import type { Aggregate, Filter, Grouping } from '../query/query.ts';
import type { NamedPeriod } from './dates/years.ts';

export type Quantity = 'distance' | 'energy' | 'duration' | 'pace' | 'speed' | 'elevation';

/** Hints at what a question is about: "calories" with `eating` are not those burned. */
export type Cue =
  | 'sleep'
  | 'night'
  | 'workout'
  | 'exercising'
  | 'walking'
  | 'eating'
  | 'burning'
  | 'resting'
  | 'climbing'
  | 'closing'
  | 'reaching';

/** Hints at what is asked for. */
export type Intent =
  /** "How many", "how much", "how often". */
  | 'count'
  | 'amount'
  | 'times'
  /** "What", after which a leading clause is over. */
  | 'what'
  /** "Did I", at the start. */
  | 'whether'
  | 'listing'
  | 'when'
  | 'habit'
  /** "Do I", as against "did I". */
  | 'present'
  /** "Have I". */
  | 'perfect'
  | 'ever'
  /** "Readings" and "data". */
  | 'readings'
  /** As in "iron level", which is no food. */
  | 'level'
  | 'percent'
  | 'comparison'
  /** "More" or "better", which may leave the other side unsaid. */
  | 'comparative'
  /** "My usual", as the other side of a comparison. */
  | 'usual'
  | 'to'
  | 'by'
  | 'per'
  | 'each'
  | 'negation'
  | 'exclusion'
  | 'conjunction'
  | 'loss'
  | 'enough'
  | 'only';

/** Hints at an analysis. `phrases/analyses.ts` has their words. */
export type AnalysisCue =
  /** Against the person's own days. A `level`, such as "high", does not say against what. */
  | 'unusual'
  | 'level'
  /** Of a lab's own range. */
  | 'range'
  | 'everything'
  | 'load'
  | 'regularity'
  /** What stands before it `acts` on what comes after, or `follows` it. A `link` has no direction. */
  | 'acts'
  | 'follows'
  | 'link'
  /** The "on" of "the effect of caffeine on sleep". */
  | 'upon'
  | 'factors'
  /** "Good" and "a lot", which are no threshold. */
  | 'degree'
  /** "Tell me about" and "how was". */
  | 'account'
  | 'summary'
  | 'overview'
  | 'year'
  | 'doctor'
  | 'inside'
  | 'splits'
  | 'laps'
  | 'intervals';

export type Relation = 'with' | 'on' | 'after' | 'before' | 'loosely after';

/** How a phrase was worded, for the few rules that tell two wordings of one meaning apart. */
export type Form =
  | 'plural'
  /** "Monthly", as against "per month". */
  | 'adjective'
  /** "In a day". */
  | 'within'
  /** "Current", as against "last". */
  | 'now'
  /** "Latest", which of a bedtime may be the most late. */
  | 'latest'
  /** "Core" without "sleep", and "fat" without "body" or "dietary". */
  | 'short'
  /** "Have I been". */
  | 'ongoing'
  /** The day of "rest day". */
  | 'rest'
  /** "My run", which is one of them. */
  | 'definite'
  | 'treadmill'
  | 'or'
  | 'combined'
  | 'drinking'
  | 'each'
  | 'including'
  | 'mileage'
  /** "What time", as against "when", and "at 3 pm", as against "around". */
  | 'clock'
  /** "My normal", as against "normal". */
  | 'own'
  /** "Stalled" and "still rising", which are about the last weeks. */
  | 'stalling'
  /** "Regular", as against "variable". */
  | 'regular'
  /** Of a date or a weekday: it is that of waking, as for "last night" and "today". */
  | 'waking'
  | 'morning'
  /** "How long since", as against "when". */
  | 'elapsed'
  /** "All", and a name for some rows of a list of records, such as "flu shot". */
  | 'all'
  | 'some'
  /** "Getting longer", which may be in time or in distance. */
  | 'length'
  /** Of a topic: it is all of one side, as in "in bed vs asleep". Of a list: its rows are compared. */
  | 'side'
  /** "Did it spike", which ranks the readings of a period and not the period itself. */
  | 'peak'
  /** "Each of", which leaves its span to the period after it. */
  | 'of';

type Sense =
  | { is: 'measure'; name: string }
  /** A list of records, or a lab test. */
  | { is: 'record'; name: string }
  | { is: 'activity'; types: string[] }
  | { is: 'exercise' | 'muscle' | 'place'; name: string }
  | { is: 'quantity'; quantity: Quantity }
  | { is: 'aggregate'; aggregate: Aggregate }
  | {
      is: 'extreme';
      end: 'max' | 'min';
      sense?: 'length' | 'speed' | 'merit' | 'clock' | 'load' | 'frequency';
    }
  | { is: 'order'; end: 'oldest' | 'newest' }
  /** "The year before". With no span, the period of the same length. */
  | { is: 'earlier'; span?: 'weeks' | 'months' | 'years' }
  /** "By week", "per week", and "week" alone. */
  | { is: 'grouping' | 'rate' | 'noun'; grain: Grouping }
  | { is: 'unit'; unit: string }
  | { is: 'number'; value: number }
  | {
      is: 'threshold';
      op: Filter['op'];
      value: number;
      unit?: string | undefined;
      /** The measure that it tests, where its words say so, as those of "over 130/80" do. */
      measure?: string;
      /** It has no word such as "over", as in "8 hours of sleep". */
      isBare?: boolean;
      /** It is to be reached, as in "hit 75 kg", and the words do not say from which side. */
      isGoal?: boolean;
    }
  | { is: 'period'; period: NamedPeriod }
  | { is: 'weekdays'; days: number[] }
  /** In hours since midnight. */
  | { is: 'hours'; start?: number; end?: number }
  | { is: 'setting'; isIndoor: boolean }
  | { is: 'clause'; relation: Relation }
  | { is: 'analysis'; cue: AnalysisCue }
  /** The question is one for another tool. */
  | { is: 'redirect'; tool: string }
  /** `changes` is what it casts doubt on: "before" on the period, and "wife" or "tomorrow" on it all. */
  | { is: 'unknown'; changes?: 'period' | 'everything' }
  | { is: Cue | Intent };

/** The meaning of one phrase of a question. */
export type Meaning = Sense & {
  form?: Form;
  /** What the reply says, where the phrase is only near to what was recorded. */
  note?: string;
};

/** With the words that it was read from, which only messages use. */
export type Token = Meaning & { text: string };
export type Kind = Token['is'];
export type TokenOf<Wanted extends Kind> = Token & { is: Wanted };

export const OF_WORKOUTS: Kind[] = ['activity', 'workout', 'exercising'];

/** The kinds that say what a clause is about. */
export const NAMING: Kind[] = [
  'measure',
  'record',
  'exercise',
  'muscle',
  'sleep',
  'walking',
  'eating',
  'burning',
  ...OF_WORKOUTS,
];

export const isOneOf = (token: Token | undefined, ...kinds: Kind[]): boolean =>
  token !== undefined && kinds.includes(token.is);

export const hasAny = (tokens: readonly Token[], ...kinds: Kind[]): boolean =>
  tokens.some((token) => isOneOf(token, ...kinds));

export const isMean = (token: Token | undefined): boolean =>
  token?.is === 'aggregate' && token.aggregate === 'mean';

export const isTrend = (token: Token | undefined): boolean =>
  token?.is === 'aggregate' && token.aggregate === 'trend';

export const SAYS_WHEN: Kind[] = ['period', 'order', 'ever'];

/** For a question that means the last one without a word for it. */
export const NEWEST: Token = { is: 'order', end: 'newest', text: '' };
