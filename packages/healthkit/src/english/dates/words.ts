// The words and patterns that dates are made of.
import { type Span, WEEKDAYS } from '../../query/periods.ts';

const MONTH_PATTERNS = `jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july?
  aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?`.split(/\s+/);
/** The first month of each. Seasons are northern and meteorological. */
export const SEASONS = new Map(
  Object.entries({ spring: 3, summer: 6, fall: 9, autumn: 9, winter: 12 }),
);
export const LONGEST_MONTH_DAYS = 31;
/** For correcting spelling. */
export const PERIOD_WORDS = `january february march april june july august september october
  november december jan feb mar apr may jun jul aug sep oct nov dec q ytd this sept today yesterday
  since between until through previous prior past quarter half start beginning near around close
  weekend fortnight ago lately recently onwards couple tonight few recent christmas halloween end ${[...WEEKDAYS, ...SEASONS.keys()].join(' ')}`;

export const MONTH = `(${MONTH_PATTERNS.join('|')})`;
export const WEEKDAY = `(${WEEKDAYS.join('|')})`;
export const YEAR = '((?:19|20)\\d\\d)';
export const DAY_OF_MONTH = '(\\d\\d?)(?:st|nd|rd|th)?';
export const REQUIRED_YEAR = ' (?:of )?(\\d{4}|this year|the year|last year)';
export const OPTIONAL_YEAR = '(?: (?:of |in )?((?:19|20)\\d\\d|this year|last year))?';
export const monthNumber = (name: string) =>
  MONTH_PATTERNS.findIndex((month) => new RegExp(`^${month}$`).test(name)) + 1;

const WEEKDAY_NAMES: readonly string[] = WEEKDAYS;

/** Monday is 1. */
export const weekdayOf = (name: string): number => WEEKDAY_NAMES.indexOf(name) + 1;

export const spanOf = (word: string): Span =>
  word === 'week' || word === 'month' || word === 'year' ? word : 'day';
