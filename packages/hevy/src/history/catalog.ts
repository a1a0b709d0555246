import { identity, uniq, without } from 'es-toolkit';
import type { Exercise, Template, Workout } from '../api/shapes.ts';
import type { MuscleGroups } from '../config.ts';
import { nameKey, titleMatches, withoutEquipment, wordsOf } from './exercise-names.ts';
import { guessTemplate } from './guess-template.ts';
import { titlesForGymName } from './gym-names.ts';

export interface CatalogEntry {
  template: Template;
  /** The template's title, and those in the person's own language from their workouts. */
  titles: string[];
  sessions: number;
  isGuessed: boolean;
}

type Session = Pick<Workout, 'exercises'>;

interface Usage {
  exercises: Exercise[];
  sessions: Set<Session>;
}

function usageByTemplateId(sessions: Session[]): Map<string, Usage> {
  const byId = new Map<string, Usage>();
  for (const session of sessions) {
    for (const exercise of session.exercises) {
      const id = exercise.exercise_template_id;
      const usage: Usage = byId.get(id) ?? { exercises: [], sessions: new Set() };
      usage.exercises.push(exercise);
      usage.sessions.add(session);
      byId.set(id, usage);
    }
  }
  return byId;
}

function withMuscle(template: Template, muscle: string): Template {
  const secondary_muscle_groups = without(template.secondary_muscle_groups, muscle);
  return { ...template, primary_muscle_group: muscle, secondary_muscle_groups };
}

export const isTrained = ({ sessions }: CatalogEntry) => sessions > 0;

function mostTrainedFirst(a: CatalogEntry, b: CatalogEntry): number {
  return b.sessions - a.sessions || a.template.title.localeCompare(b.template.title);
}

/** Every exercise that the person has or has trained, and the ways to search them. */
export class Catalog {
  private readonly entries = new Map<string, CatalogEntry>();

  constructor(templates: Template[], workouts: Session[], assigned: MuscleGroups = {}) {
    for (const template of templates) {
      const titles = [template.title];
      this.entries.set(template.id, { template, titles, sessions: 0, isGuessed: false });
    }
    for (const [id, { exercises, sessions }] of usageByTemplateId(workouts)) {
      const known = this.entries.get(id)?.template;
      const template = known ?? guessTemplate(id, exercises);
      const titles = uniq([template.title, ...exercises.map(({ title }) => title)]);
      this.entries.set(id, { template, titles, sessions: sessions.size, isGuessed: !known });
    }
    for (const [title, muscle] of Object.entries(assigned)) {
      for (const entry of this.withTitle(title))
        entry.template = withMuscle(entry.template, muscle);
    }
  }

  /** The ids of Hevy's built-in exercises are in upper case, and may be given in lower. */
  get(id: string): CatalogEntry | undefined {
    return this.entries.get(id) ?? this.entries.get(id.toUpperCase());
  }

  /** The entries with a title that has every word of the query, most trained first. */
  search(query = ''): CatalogEntry[] {
    const queryWords = wordsOf(query);
    const entries = [...this.entries.values()];
    if (queryWords.length === 0) return entries.sort(mostTrainedFirst);
    return entries
      .filter(({ titles }) => titles.some((title) => titleMatches(title, queryWords)))
      .sort(mostTrainedFirst);
  }

  /** "barbell squat" finds "Squat (Barbell)", and "squat" does not. */
  withTitle(name: string): CatalogEntry[] {
    return this.withSameWords(name, identity);
  }

  /** "squat" finds "Squat (Barbell)" and "Squat (Machine)", but not "Front Squat". */
  withTitleInAnyEquipment(name: string): CatalogEntry[] {
    return this.withSameWords(name, withoutEquipment);
  }

  /** "back squat" finds "Squat (Barbell)". Of a name's meanings, one that was trained comes first. */
  withGymName(name: string): CatalogEntry[] {
    const meanings = titlesForGymName(name).flatMap((title) => [
      this.withTitle(title),
      this.withTitleInAnyEquipment(title),
    ]);
    const trained = meanings.find((entries) => entries.some(isTrained));
    return trained ?? meanings.find((entries) => entries.length > 0) ?? [];
  }

  /** The matches with the fewest words beyond the name's. */
  closest(name: string): CatalogEntry[] {
    const found = this.search(name);
    const wordCount = ({ template }: CatalogEntry) => wordsOf(template.title).length;
    const fewest = Math.min(...found.map(wordCount));
    return found.filter((entry) => wordCount(entry) === fewest);
  }

  private withSameWords(name: string, partOf: (title: string) => string): CatalogEntry[] {
    const key = nameKey(name);
    if (!key) return [];
    return this.search(name).filter(({ titles }) =>
      titles.some((title) => nameKey(partOf(title)) === key),
    );
  }
}
