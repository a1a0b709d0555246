const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const TENS = new Map(Object.entries({ thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90 }));

function asDigits(word: string): string {
  if (NUMBER_WORDS.includes(word)) return String(NUMBER_WORDS.indexOf(word));
  return String(TENS.get(word) ?? word);
}

/** Lower-case words with single spaces. Signs that could carry meaning stay, as unknown words. */
export function normalise(question: string): string {
  return question
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[‘’`]/g, "'")
    .replace(/[–—]/g, '-')
    .replace(/n't\b/g, ' not')
    .replace(/'(s|ve|d|m|re|ll)\b/g, '')
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/(?<=[a-z\d])-(?=[a-z])/g, ' ')
    .replace(
      /(?<=\b\d+)(?=(k|kms?|kg|lbs?|h|hrs?|mins?|ml|l|mi|bpm)\b|[%+])|(?<=[<>]=?)(?=\d)/g,
      ' ',
    )
    .replace(/[?!;"“”()]|[.,:](?!\d)|(?<!\d)[,:]/g, ' ')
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
