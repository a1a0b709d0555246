// Keeps the person's name and date of birth out of clinical rows, where a report's text quotes them.
import { truncate } from '@vitals/core';
import { escapeRegExp } from 'es-toolkit';
import type { RecordedClinical } from '../../recorded-clinical.ts';
import type { Resource } from './fhir-types.ts';

const LONGEST_TEXT = 1000;
/** One person has few. More come only from a damaged file, and would make the pattern slow. */
const MOST_WORDS = 50;
const MOST_BIRTH_DATES = 5;
const NAME_WORD = /[\p{L}\p{M}'’]{1,40}/gu;
const DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const REMOVED = '[removed]';

/** The date in numbers in each usual order, and with the month in English. */
function datePattern(date: string): string {
  const [, year, paddedMonth, paddedDay] = DATE.exec(date) ?? [];
  const month = `(?:0?${Number(paddedMonth)}|${MONTHS[Number(paddedMonth) - 1]}[a-z]{0,6})`;
  const day = `0?${Number(paddedDay)}`;
  const orders = [
    [year, month, day],
    [month, day, year],
    [day, month, year],
  ];
  return orders.map((parts) => parts.join('[-/., ]{1,2}')).join('|');
}

export class Identity {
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
    const own = name.flatMap(({ text, given, family }) => [text, ...given, ...family]);
    const names = [subject?.display, patient?.display, ...(isPatient ? own : [])].join(' ');
    for (const word of names.toLowerCase().match(NAME_WORD) ?? []) {
      if (this.nameWords.size < MOST_WORDS) this.nameWords.add(word);
    }
  }

  /** Also cuts overlong text. What happened on the day of birth keeps only its year. */
  removeFrom(rows: RecordedClinical[]): RecordedClinical[] {
    const pattern = this.pattern();
    const cleaned = (text: string | null) =>
      text && truncate(pattern ? text.replace(pattern, REMOVED) : text, LONGEST_TEXT);
    const cut = (text: string | null) => text && truncate(text, LONGEST_TEXT);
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

  private pattern(): RegExp | undefined {
    const word = `(?:${[...this.nameWords].map(escapeRegExp).join('|')})`;
    // One word alone stays: for Ms White, it is still a white cell count.
    const names = this.nameWords.size > 1 ? [`${word}(?:[-.,\\s]{1,3}${word}){1,5}`] : [];
    const choices = [...names, ...[...this.birthDates].map(datePattern)];
    if (choices.length === 0) return undefined;
    return new RegExp(`(?<![\\p{L}\\d])(?:${choices.join('|')})(?![\\p{L}\\d])`, 'giu');
  }
}
