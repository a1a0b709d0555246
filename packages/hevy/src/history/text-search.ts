import { titleMatches, wordsOf } from './exercise-names.ts';

/** Whether each word of the query starts a word of the text. A query such as "💪" has no words. */
export function hasWords(text: string, query: string): boolean {
  const words = wordsOf(query);
  return words.length > 0 ? titleMatches(text, words) : text.includes(query);
}

export function hasTitle({ title }: { title: string }, wanted: string): boolean {
  return title.trim().toLowerCase() === wanted.toLowerCase();
}
