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
    dumbell: 'dumbbell',
    tri: 'tricep',
    ext: 'extension',
    ohs: 'overhead squat',
    facepull: 'face pull',
    hipthrust: 'hip thrust',
    stepup: 'step up',
    tbar: 't bar',
  }),
);

/** The ending of "presses", "crunches" and "curls", but not of "press". */
const PLURAL_ENDING = /(?<=ss|ch)es$|(?<=.[^s])s$/;

/** The gap in what Hevy writes as one word. */
const GAP_IN_WORD =
  /(?<=\b(?:pull|push))[ -](?=down)|(?<=skull)[ -](?=crush)|(?<=dead)[ -](?=lift)/g;

/** In lower case, and without accents or punctuation. */
export function plainWordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.replace(GAP_IN_WORD, '').match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Plain, in the singular, and with abbreviations written out. */
export function wordsOf(name: string): string[] {
  return plainWordsOf(name)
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

/** Chinese and Japanese titles have no spaces, so other scripts match anywhere in a word. */
const isLatin = (word: string) => /^\w/.test(word);

function wordMatches(word: string, queryWord: string): boolean {
  return isLatin(queryWord) ? word.startsWith(queryWord) : word.includes(queryWord);
}

/** Whether each word of a query starts a word of the title, as in "inc bench". */
export function titleMatches(title: string, queryWords: string[]): boolean {
  const words = wordsOf(title);
  return queryWords.every((queryWord) => words.some((word) => wordMatches(word, queryWord)));
}

/** Words of titles that name no exercise by themselves. */
const QUALIFIERS = new Set(
  wordsOf(`a and to of on in with the up down over behind one single high low front side reverse
    close wide straight standing seated lying full weighted assisted machine barbell dumbbell cable`),
);

/** Whether a query has a whole word of the exercise's name: "lateral" has, "late" and "up" have not. */
export function namesExercise(title: string, queryWords: string[]): boolean {
  const words = wordsOf(withoutEquipment(title)).filter((word) => !QUALIFIERS.has(word));
  return queryWords.some((queryWord) =>
    words.some((word) => (isLatin(queryWord) ? word === queryWord : word.includes(queryWord))),
  );
}
