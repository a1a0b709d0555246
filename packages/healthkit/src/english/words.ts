/** Each is at the index of its value. */
const SMALL_NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const TENS = new Map(Object.entries({ thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90 }));

const ACCENT = /\p{M}/gu;
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d]/gu;
const NEGATION =
  /\b(?:can'?t|cannot)\b|\b(did|do|does|have|has|had|is|are|was|were|could|would)n'?t\b/g;
const CONTRACTION = /'(s|ve|d|m|re|ll)\b/g;
const THOUSANDS_SEPARATOR = /(?<=\d),(?=\d{3}\b)/g;
const HYPHEN_BEFORE_WORD = /(?<=[a-z\d])-(?=[a-z])/g;
/** The places where "5km" and ">100" lack a space. */
const EDGE_OF_NUMBER =
  /(?<=\b\d+)(?=(k|kms?|kg|lbs?|h|hrs?|mins?|ml|l|mi|bpm|g|mg|oz|ms|am|pm|wks?|mos?|yrs?|days?|weeks?|months?|hours?|minutes?|miles?|steps|k?cals?)(?<!\b2day)\b|[%+])|(?<=[<>]=?)(?=\d)/g;
const SHORT_DAYS = /\b(\d+)d\b/g;
/** Not the marks inside "7.5" and "22:30". */
const PUNCTUATION = /[?!;"“”()…]|[.,:](?!\d)|(?<!\d)[,:]/g;

/** How people shorten and mistype the words that are too short for their spelling to be corrected. */
const SHORT_FORMS = new Map(
  Object.entries({
    week: 'wk',
    weeks: 'wks',
    weekend: 'wknd',
    weekends: 'wknds',
    month: 'mo, mth',
    months: 'mos, mths',
    year: 'yr',
    years: 'yrs',
    yesterday: 'yday, yest, ystrdy',
    today: 'tdy, 2day',
    night: 'nite',
    now: 'rn, atm',
    weight: 'wt',
    monday: 'mon',
    tuesday: 'tue, tues',
    wednesday: 'wed, weds',
    thursday: 'thu, thur, thurs',
    friday: 'fri',
    what: 'whats, whatd, wat, wats, wut, wht',
    when: 'whens',
    how: 'howd, hw, hwo',
    many: 'meny, mny',
    much: 'mch, mutch',
    the: 'teh',
    you: 'u',
    i: 'id',
    with: 'w/',
    without: 'w/o',
    before: 'b4',
    previous: 'prev',
    estimated: 'est',
    day: 'dya',
    did: 'ddi',
    my: 'ym',
  }).flatMap(([word, forms]) => forms.split(', ').map((form): [string, string] => [form, word])),
);
/** "Sat" and "sun" are words of their own too. */
const SHORT_WEEKEND_DAY = /(?<=\b(?:on|last|this|since) )(sat|sun)\b/g;

function asDigits(word: string): string {
  if (SMALL_NUMBERS.includes(word)) return String(SMALL_NUMBERS.indexOf(word));
  return String(TENS.get(word) ?? word);
}

/** Lower-case words with single spaces. Signs that could carry meaning stay, as unknown words. */
export function normalise(question: string): string {
  return question
    .normalize('NFKD')
    .replace(ACCENT, '')
    .replace(EMOJI, ' ')
    .toLowerCase()
    .replace(/[‘’`]/g, "'")
    .replace(/[–—]/g, '-')
    .replace(NEGATION, (_, verb = 'can') => `${verb} not`)
    .replace(CONTRACTION, '')
    .replace(THOUSANDS_SEPARATOR, '')
    .replace(HYPHEN_BEFORE_WORD, ' ')
    .replace(SHORT_DAYS, '$1 days')
    .replace(EDGE_OF_NUMBER, ' ')
    .replace(PUNCTUATION, ' ')
    .replace(SHORT_WEEKEND_DAY, (day) => (day === 'sat' ? 'saturday' : 'sunday'))
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => SHORT_FORMS.get(word) ?? asDigits(word))
    .join(' ');
}

/** Splits a list of phrases that is written with commas and line breaks. */
export const phrases = (list: string): string[] =>
  list
    .split(',')
    .map((phrase) => phrase.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
