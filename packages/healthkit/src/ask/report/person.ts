// Whom a report is about, and how much of its period the data covers.
import * as z from 'zod';
import type { Section } from '../../analysis/report/reply.ts';
import { textRow } from '../../analysis/report/rows.ts';
import { type Extent, isUnreadable } from '../../query/facts.ts';
import type { Draft } from './draft.ts';
import { figureRow } from './figures.ts';

const FROM_PROFILE = 'Health profile';
const profileSchema = z.object({ birth_year: z.number().nullable(), sex: z.string().nullable() });

/** Only the year of birth is stored, so the age is one of two. */
function ageRow(birthYear: number, year: number) {
  const age = year - birthYear;
  if (age < 1) return textRow('Born', String(birthYear), FROM_PROFILE);
  return {
    ...textRow('Age', `${age - 1} or ${age}`, FROM_PROFILE),
    detail: `born in ${birthYear}`,
  };
}

export async function person(draft: Draft): Promise<Section> {
  const [profile] = await draft.select(profileSchema, 'SELECT birth_year, sex FROM profile');
  const { birth_year, sex } = profile ?? {};
  return draft.sectionOf('profile', [
    birth_year ? ageRow(birth_year, draft.period.to.year) : undefined,
    sex ? textRow('Sex', sex, FROM_PROFILE) : undefined,
  ]);
}

function extentRow(name: string, extent: Extent | undefined) {
  return extent && textRow(name, `${extent.firstDate} to ${extent.lastDate}`, 'all the data');
}

export async function coverage(draft: Draft): Promise<Section> {
  const { health, strength } = draft.facts;
  const worn = await figureRow(draft, 'Watch worn a day', 'watch_hours', 'mean');
  return draft.section([
    extentRow('Apple Health', health),
    extentRow('Hevy', isUnreadable(strength) ? undefined : strength),
    worn?.value ? worn : undefined,
  ]);
}
