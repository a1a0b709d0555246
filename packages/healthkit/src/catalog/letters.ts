/** A name without case, accents, spaces or punctuation: `All'aperto` is `allaperto`. */
export function lettersOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Each meaning with its spellings, which `|` separates. */
export type Spellings = Record<string, string>;

/** The meaning of each spelling, by its letters. Two meanings for one are a mistake in the tables. */
export function meaningsOf(tables: Spellings[]): ReadonlyMap<string, string> {
  const meanings = new Map<string, string>();
  for (const [meaning, spellings] of tables.flatMap((table) => Object.entries(table))) {
    for (const letters of spellings.split('|').map(lettersOf)) {
      const other = meanings.get(letters) ?? meaning;
      if (other !== meaning) throw new Error(`${letters} means both ${other} and ${meaning}`);
      meanings.set(letters, meaning);
    }
  }
  return meanings;
}
