// Decides which exercise a name such as "bench press" means.
import { plural, VitalsError } from '@vitals/core';
import { union, without } from 'es-toolkit';
import type { Noted } from '../api/noted.ts';
import type { Template } from '../api/shapes.ts';
import { type Catalog, type CatalogEntry, isTrained } from './catalog.ts';
import { nameKey, namesExercise, withoutEquipment, wordsOf } from './exercise-names.ts';

/** For analysis, what was trained counts before how well the name fits. For writing, the fit. */
type Purpose = 'analysis' | 'writing';

/** One candidate is taken over the next only if it was trained this many times as often. */
const CLEAR_LEAD = 4;
const MAX_LISTED_CANDIDATES = 10;
export const SEARCH_ADVICE = 'Look for it with search-exercise-templates.';

export class AmbiguousName extends VitalsError {}

const hasEquipment = ({ template }: CatalogEntry) =>
  withoutEquipment(template.title) !== template.title;

/** The entries that fit the name best, most trained first. */
function candidatesFor(catalog: Catalog, name: string, purpose: Purpose): CatalogEntry[] {
  if (!nameKey(name)) return [];
  const exact = catalog.withTitle(name);
  const byFit = [
    exact,
    catalog.withTitleInAnyEquipment(name),
    catalog.withGymName(name),
    catalog.search(name),
  ];
  // "Pull up" may mean the assisted kind, but a title with its equipment means only itself.
  const prefersTrained = purpose === 'analysis' && !exact.some(hasEquipment);
  const trainedByFit = prefersTrained ? byFit.map((entries) => entries.filter(isTrained)) : [];
  return [...trainedByFit, ...byFit].find((entries) => entries.length > 0) ?? [];
}

/** The trained exercises that words from a sentence can mean. Most such words mean none. */
export function trainedExercisesNamed(catalog: Catalog, name: string): CatalogEntry[] {
  const exact = catalog.withTitle(name);
  if (exact.some(isTrained) || exact.some(hasEquipment)) return exact.filter(isTrained);
  const words = wordsOf(name);
  const named = catalog
    .search(name)
    .filter(isTrained)
    .filter(({ titles }) => titles.some((title) => namesExercise(title, words)));
  return named.length > 0 ? named : catalog.withGymName(name).filter(isTrained);
}

function listOf(entries: CatalogEntry[]): string {
  const lines = entries
    .slice(0, MAX_LISTED_CANDIDATES)
    .map(
      ({ template, sessions }) =>
        `${template.title} (id ${template.id}, ${plural(sessions, 'session')})`,
    );
  const unlisted = entries.length - lines.length;
  if (unlisted > 0) lines.push(`and ${unlisted} more`);
  return lines.join('; ');
}

function choiceNotes(name: string, chosen: Template, others: CatalogEntry[]): string[] {
  if (nameKey(chosen.title) === nameKey(name)) return [];
  const trained = others.filter(isTrained);
  const alsoTrained = trained.length > 0 ? ` Also trained: ${listOf(trained)}.` : '';
  return [`"${name}" was read as ${chosen.title}.${alsoTrained}`];
}

/** The exercise that a name or an id means. A close call is an error that lists the candidates. */
export function resolveExercise(catalog: Catalog, name: string, purpose: Purpose): Noted<Template> {
  const byId = catalog.get(name);
  if (byId) return { value: byId.template, notes: [] };

  const candidates = candidatesFor(catalog, name, purpose);
  const [first, ...others] = candidates;
  if (!first) {
    throw new VitalsError('not_found', `No exercise matches "${name}".`, { next: SEARCH_ADVICE });
  }
  const [second] = others;
  if (second && (!isTrained(first) || first.sessions < CLEAR_LEAD * second.sessions)) {
    throw new AmbiguousName('input', `"${name}" could be: ${listOf(candidates)}.`, {
      next: 'Ask which is meant, and pass its full name or its id.',
    });
  }
  // A gym name picks one title, so the note also tells of the others that have its words.
  const isGymName = catalog.withGymName(name).includes(first);
  const passedOver = isGymName ? without(union(others, catalog.search(name)), first) : others;
  return { value: first.template, notes: choiceNotes(name, first.template, passedOver) };
}
