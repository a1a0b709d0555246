/** Each is at the index of its value. */
const SMALL_NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const TENS = new Map(Object.entries({ thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90 }));

const ACCENT = /\p{M}/gu;
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d]/gu;
const CONTRACTION = /'(s|ve|d|m|re|ll)\b/g;
const THOUSANDS_SEPARATOR = /(?<=\d),(?=\d{3}\b)/g;
const HYPHEN_BEFORE_WORD = /(?<=[a-z\d])-(?=[a-z])/g;
/** The places where "5km" and ">100" lack a space. */
const EDGE_OF_NUMBER =
  /(?<=\b\d+)(?=(k|kms?|kg|lbs?|h|hrs?|mins?|ml|l|mi|bpm|g|mg|oz|ms|am|pm)\b|[%+])|(?<=[<>]=?)(?=\d)/g;
/** Not the marks inside "7.5" and "22:30". */
const PUNCTUATION = /[?!;"“”()…]|[.,:](?!\d)|(?<!\d)[,:]/g;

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
    .replace(/n't\b/g, ' not')
    .replace(CONTRACTION, '')
    .replace(THOUSANDS_SEPARATOR, '')
    .replace(HYPHEN_BEFORE_WORD, ' ')
    .replace(EDGE_OF_NUMBER, ' ')
    .replace(PUNCTUATION, ' ')
    .split(/\s+/)
    .filter(Boolean)
    .map(asDigits)
    .join(' ');
}

/** Splits a list of phrases that is written with commas and line breaks. */
export const phrases = (list: string): string[] =>
  list
    .split(',')
    .map((phrase) => phrase.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
