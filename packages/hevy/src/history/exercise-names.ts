// Reduces exercise names to words that can be compared: "DB Flyes" and "Fly (Dumbbell)" are equal.

const ABBREVIATIONS = new Map(
  Object.entries({
    db: 'dumbbell',
    bb: 'barbell',
    kb: 'kettlebell',
    ohp: 'overhead press',
    rdl: 'romanian deadlift',
    pullup: 'pull up',
    pushup: 'push up',
    chinup: 'chin up',
    situp: 'sit up',
    flie: 'fly',
    flye: 'fly',
    benchpress: 'bench press',
  }),
);

/** The ending of "presses", "crunches" and "curls", but not of "press". */
const PLURAL_ENDING = /(?<=ss|ch)es$|(?<=.[^s])s$/;

/** In lower case and the singular, without accents, and with abbreviations written out. */
export function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .map((word) => word.replace(PLURAL_ENDING, ''))
    .flatMap((word) => (ABBREVIATIONS.get(word) ?? word).split(' '));
}

/** Equal for two names that have the same words in any order. */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ');
}

/** "Squat (Barbell)" without its brackets. Chinese and Japanese titles have wide ones. */
export function withoutEquipment(title: string): string {
  return title.replace(/[(（].*/, '');
}

function wordMatches(word: string, queryWord: string): boolean {
  // Chinese and Japanese titles have no spaces, so other scripts match anywhere in a word.
  const isLatin = /^\w/.test(queryWord);
  return isLatin ? word.startsWith(queryWord) : word.includes(queryWord);
}

/** Whether each word of a query starts a word of the title, as in "inc bench". */
export function titleMatches(title: string, queryWords: string[]): boolean {
  const words = wordsOf(title);
  return queryWords.every((queryWord) => words.some((word) => wordMatches(word, queryWord)));
}
