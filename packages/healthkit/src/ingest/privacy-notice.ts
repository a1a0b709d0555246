import { EXCLUSIONS, type Exclusion } from '../catalog/exclusions.ts';
import { TABLES } from '../catalog/tables.ts';

const WORDS: Record<Exclusion, string> = {
  routes: 'workout routes',
  ecgs: 'ECGs',
  clinical: 'clinical records',
};

const inWords = (parts: readonly Exclusion[]) =>
  new Intl.ListFormat('en-GB').format(parts.map((part) => WORDS[part]));

/** Says which of the most private data an import has made readable, and which it has kept out. */
export function privacyNotice(
  { furtherRows, hasPlaces }: { furtherRows: Record<string, number>; hasPlaces: boolean },
  exclude: readonly Exclusion[],
): string | undefined {
  const hasRows = (part: Exclusion) =>
    TABLES.some(({ name, excludedBy }) => excludedBy === part && furtherRows[name]);
  const readable = EXCLUSIONS.filter((part) => hasRows(part) || (part === 'routes' && hasPlaces));
  const sentences = [];
  if (readable.length > 0) {
    const setting = JSON.stringify([...exclude, ...readable]).replaceAll(',', ', ');
    sentences.push(
      `An assistant that uses Vitals can read your ${inWords(readable)}.`,
      `To hide them, put "exclude": ${setting} in config.json.`,
    );
  }
  if (exclude.length > 0) sentences.push(`Excluded by config.json: ${inWords(exclude)}.`);
  return sentences.join(' ') || undefined;
}
