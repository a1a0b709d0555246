const VOWELS = 'aeiouy';

/** Slips of the finger, but no swap of one consonant for another, which too often makes a real word. */
function* slipsOf(word: string): Generator<string> {
  for (let at = 1; at <= word.length; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    if (tail.length > 1) yield head + tail[1] + tail[0] + tail.slice(2);
    if (word.length > 5 || (word.length > 4 && tail[0] === head.at(-1))) yield head + tail.slice(1);
    for (const letter of word.length > 3 ? 'abcdefghijklmnopqrstuvwxyz' : '')
      yield head + letter + tail;
    if (word.length > 5 && VOWELS.includes(tail[0] ?? '-'))
      for (const vowel of VOWELS) yield head + vowel + tail.slice(1);
  }
}

/** Corrects each unknown word that is one slip from a single known one, and says so in `notes`. */
export function respell(text: string, known: ReadonlySet<string>, notes: string[]): string {
  const [start = '', place = ''] = text.split(/(?= (?:near|around|close to) .*)/, 2);
  const corrected = start.replace(/\b[a-z]{4,24}\b/g, (word) => {
    if (known.has(word)) return word;
    const found = [...new Set(slipsOf(word))].filter((slip) => known.has(slip));
    const [best] = found;
    // "step" and "steps" are one word here.
    if (!best || new Set(found.map((slip) => slip.replace(/s$/, ''))).size > 1) return word;
    notes.push(`"${word}" was read as "${best}".`);
    return best;
  });
  return corrected + (place && text.slice(start.length));
}
