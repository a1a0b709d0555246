// The rules that read numbers: "over 10k", "between 6 and 7 hours", "after 11 pm".
import type { Filter } from '../query/query.ts';
import { UNIT_WORDS } from '../query/units.ts';
import { anyOf, pattern, type Rule } from './rules.ts';
import type { Meaning } from './token.ts';
import { phrases } from './words.ts';

const REACHING =
  'hit, hitting, meet, meeting, reach, reached, reaching, get to, got to, make it to, made it to';
const BEATING =
  'beat, topped, break, broke, broken, crack, cracked, clear, cleared, surpass, surpassed, smash, smashed';

const COMPARISONS: [Filter['op'], string][] = [
  [
    '>',
    `over, above, more than, more then, greater than, higher than, longer than, farther than,
    further than, exceed, exceeded, exceeding, ${BEATING}, pass, passed, past, heavier than, north of, >`,
  ],
  ['>=', `at least, >=, ${REACHING}`],
  [
    '<',
    'under, below, less than, less then, fewer than, lower than, shorter than, lighter than, <',
  ],
  ['<=', 'at most, no more than, <='],
];

const OPERATORS = new Map(
  COMPARISONS.flatMap(([op, list]) => phrases(list).map((phrase) => [phrase, op])),
);
const GOAL_WORDS = phrases(`${REACHING}, ${BEATING}`);
const UNITS = new Map([
  ...Object.entries(UNIT_WORDS).flatMap(([unit, list]) =>
    phrases(list).map((phrase) => [phrase, unit] as const),
  ),
  // After a number, "min" is no minimum and "hr" no heart rate.
  ...Object.entries({ min: 'min', hr: 'hr', '%': '%', percent: '%' }),
]);

/** For correcting spelling. */
export const AMOUNT_WORDS = [...OPERATORS.keys(), ...UNITS.keys(), 'noon midnight'];

/** Three decimals may be thousands, as in 10.000. */
const AMOUNT = '(\\d+(?:\\.\\d\\d?)?|an?|half an?)( k)?';
const UNIT = `(?: (${anyOf(UNITS.keys())}))?`;
/** A blood pressure such as 128/84, which no date looks like. */
const PRESSURE = '([89]\\d|[12]\\d\\d)/([4-9]\\d|1\\d\\d)';
const ABOVE = 'more|longer|higher|above|over|heavier';
/** A smaller bare number is more likely a count, as in "last 5 runs". */
const SMALLEST_BARE_AMOUNT = 100;

function numberOf(amount: string, unit: string): number | undefined {
  if (/^\d/.test(amount)) return Number(amount);
  if (!unit) return undefined;
  return amount.startsWith('half') ? 0.5 : 1;
}

function threshold(
  op: Filter['op'] | undefined,
  [amount = '', thousands = '', unit = '']: string[],
) {
  const number = numberOf(amount, unit);
  if (!op || number === undefined) return undefined;
  return {
    is: 'threshold' as const,
    op,
    value: number * (thousands ? 1000 : 1),
    unit: UNITS.get(unit),
  };
}

function bare(amount: string[]): Meaning | undefined {
  const found = threshold('>=', amount);
  return found && (found.unit || found.value >= SMALLEST_BARE_AMOUNT)
    ? { ...found, isBare: true, isGoal: true }
    : undefined;
}

const AMOUNT_RULES: Rule<Meaning>[] = [
  pattern(`(${anyOf(OPERATORS.keys())}) ${AMOUNT}${UNIT}`, (word, ...amount) => {
    const found = threshold(OPERATORS.get(word), amount);
    return found && GOAL_WORDS.includes(word) ? { ...found, isGoal: true } : found;
  }),
  // These ask for that very amount, which a bare one does not.
  pattern(
    `(?:exactly|about|around|roughly|approximately|just|within) \\d[\\d.]*(?! \\w+ ago)`,
    (): Meaning => ({ is: 'unknown' }),
  ),
  pattern(`${AMOUNT}(?: \\+| plus| or more)${UNIT}`, (...amount) => threshold('>=', amount)),
  pattern(
    `${AMOUNT}${UNIT} or (${ABOVE}|less|fewer|lower|below|under)`,
    (amount, thousands, unit, side) =>
      threshold(ABOVE.split('|').includes(side) ? '>=' : '<=', [amount, thousands, unit]),
  ),
  pattern(`between ${AMOUNT} and ${AMOUNT}${UNIT}`, (low, lowThousands, high, thousands, unit) => {
    const bounds = [
      threshold('>=', [low, lowThousands || thousands, unit]),
      threshold('<=', [high, thousands, unit]),
    ];
    return bounds.every((bound) => bound !== undefined) ? bounds : undefined;
  }),
  pattern(`(\\d+(?:\\.\\d\\d?)?)( k)?${UNIT}`, (...amount) => bare(amount)),
  pattern(`(${anyOf(OPERATORS.keys())}) ${PRESSURE}`, (word, systolic, diastolic): Meaning[] => {
    const op = OPERATORS.get(word) ?? '>';
    return [
      { is: 'threshold', op, value: Number(systolic), measure: 'BloodPressureSystolic' },
      { is: 'threshold', op, value: Number(diastolic), measure: 'BloodPressureDiastolic' },
      { is: 'measure', name: 'blood_pressure' },
    ];
  }),
  pattern(PRESSURE, (systolic): Meaning[] => [
    { is: 'threshold', op: '=', value: Number(systolic), isBare: true },
    { is: 'measure', name: 'blood_pressure' },
  ]),
  pattern('([1-9]\\d?)', (digits) => ({ is: 'number', value: Number(digits) })),
];

const TIME = '(noon|midnight|\\d\\d?(?::\\d\\d)? [ap]m|\\d\\d:\\d\\d)';

function hourOf(text: string): number {
  if (text === 'noon' || text === 'midnight') return text === 'noon' ? 12 : 0;
  const [hours = 0, minutes = 0] = text.split(/[: ]/).map((part) => Number(part) || 0);
  const ofHalf = text.endsWith('m') ? hours % 12 : hours;
  return ofHalf + (text.endsWith('pm') ? 12 : 0) + minutes / 60;
}

const HALF_AN_HOUR = 0.5;

const TIME_RULES: Rule<Meaning>[] = [
  // Near midnight, the hour around it would be on two dates.
  pattern(`(around|at|at about|at around) ${TIME}`, (word, time) => {
    const [start, end] = [hourOf(time) - HALF_AN_HOUR, hourOf(time) + HALF_AN_HOUR];
    if (start < 0 || end > 24) return undefined;
    return word === 'at' ? { is: 'hours', start, end, form: 'clock' } : { is: 'hours', start, end };
  }),
  pattern(`(?:before|by|earlier than|until) ${TIME}`, (time) => ({
    is: 'hours',
    end: hourOf(time),
  })),
  pattern(`(?:after|past|later than) ${TIME}`, (time) => ({
    is: 'hours',
    start: hourOf(time),
  })),
  pattern(`(?:between|from) ${TIME} (?:and|to|-) ${TIME}`, (start, end) => ({
    is: 'hours',
    start: hourOf(start),
    end: hourOf(end),
  })),
  // In "between 2 and 4 pm" both are in the afternoon, and in "11 to 2 pm" they are not.
  pattern(
    '(?:between |from )?(\\d\\d?)(?: and | to |-| - )(\\d\\d?) ([ap]m)',
    (first, last, half) => {
      const end = hourOf(`${last} ${half}`);
      const start = hourOf(`${first} ${half}`);
      return { is: 'hours', start: start < end ? start : (start + 12) % 24, end };
    },
  ),
];

export const NUMBER_RULES = [...AMOUNT_RULES, ...TIME_RULES];
