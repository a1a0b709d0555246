// Keeps the person's name and date of birth out of clinical rows, where a report's text quotes them.
import { truncate } from '@vitals/core';
import { compact, escapeRegExp, uniq } from 'es-toolkit';
import type { RecordedClinical } from '../../recorded-clinical.ts';
import { dateSpellings } from './date-spellings.ts';
import type { Resource } from './fhir-types.ts';

const LONGEST_TEXT = 1000;
/** One person has few. More come only from a damaged file, and would make the pattern slow. */
const MOST_NAMES = 50;
const MOST_WORDS = 50;
const MOST_BIRTH_DATES = 5;
const NAME_WORD = /[\p{L}\p{M}'’]{1,40}/gu;
const BETWEEN_WORDS = '[-.,/^_\\s]{1,3}';
const DATE = /^\d{4}-\d\d-\d\d$/;
const REMOVED = '[removed]';

const wordsIn = (text: string): string[] => text.toLowerCase().match(NAME_WORD) ?? [];
const inAnyOrder = (words: string[]) => words.toSorted().join(' ');

export class Identity {
  private readonly names = new Set<string>();
  private readonly nameWords = new Set<string>();
  private readonly birthDates = new Set<string>();

  addBirthDate(date: string | undefined): void {
    if (date && DATE.test(date) && this.birthDates.size < MOST_BIRTH_DATES) {
      this.birthDates.add(date);
    }
  }

  learnFrom(resource: Resource, contained: Resource[]): void {
    for (const one of [resource, ...contained]) this.learn(one);
  }

  private learn({ resourceType, subject, patient, name, birthDate }: Resource): void {
    const isPatient = resourceType === 'Patient';
    if (isPatient) this.addBirthDate(birthDate);
    const own = name.flatMap(({ text, given, family }) => [text, [...given, ...family].join(' ')]);
    const names = compact([subject?.display, patient?.display, ...(isPatient ? own : [])]);
    for (const one of names) this.addName(wordsIn(one));
  }

  private addName(words: string[]): void {
    if (this.names.size < MOST_NAMES) this.names.add(inAnyOrder(words));
    for (const word of words) {
      if (this.nameWords.size < MOST_WORDS) this.nameWords.add(word);
    }
  }

  /** Also cuts overlong text. What happened on the day of birth keeps only its year. */
  removeFrom(rows: RecordedClinical[]): RecordedClinical[] {
    const withoutNames = this.nameRemover();
    const withoutBirthDates = this.birthDateRemover();
    const cut = (text: string | null) => text && truncate(text, LONGEST_TEXT);
    const cleaned = (text: string | null) => cut(text && withoutBirthDates(withoutNames(text)));
    return rows.map((row) => {
      const date = row.written_date ?? '';
      return {
        ...row,
        written_date: this.birthDates.has(date.slice(0, 10))
          ? date.slice(0, 4)
          : cut(row.written_date),
        resource_id: cleaned(row.resource_id),
        name: cleaned(row.name),
        value_text: cleaned(row.value_text),
        range_text: cleaned(row.range_text),
        detail: cleaned(row.detail),
        provider: cleaned(row.provider),
        loinc: cut(row.loinc),
        comparator: cut(row.comparator),
        unit: cut(row.unit),
        flag: cut(row.flag),
        status: cut(row.status),
      };
    });
  }

  /** One word stays, also beside initials: for Ann C. White, "hepatitis C, white cells" is no name. */
  private isName(words: string[]): boolean {
    const fullWords = uniq(words.filter((word) => word.length > 1));
    return fullWords.length > 1 || this.names.has(inAnyOrder(words));
  }

  private nameRemover(): (text: string) => string {
    if (this.nameWords.size < 2) return (text) => text;
    const word = `(?:${[...this.nameWords].map(escapeRegExp).join('|')})`;
    const initials = `(?:\\p{L}${BETWEEN_WORDS}){0,2}`;
    const words = `${word}(?:${BETWEEN_WORDS}${initials}${word}){1,5}`;
    const pattern = new RegExp(`(?<!\\p{L})${words}(?!\\p{L})`, 'giu');
    return (text) =>
      text.replace(pattern, (found) => (this.isName(wordsIn(found)) ? REMOVED : found));
  }

  private birthDateRemover(): (text: string) => string {
    if (this.birthDates.size === 0) return (text) => text;
    const forms = [...this.birthDates].flatMap(dateSpellings);
    const pattern = new RegExp(`(?<!\\d)(?:${forms.join('|')})(?!\\d)`, 'giu');
    return (text) => text.replace(pattern, REMOVED);
  }
}
