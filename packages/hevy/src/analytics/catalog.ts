import { plural, VitalsError } from '@vitals/core';
import type { Template, TrainingSet, Workout } from '../api/shapes.ts';
import { guessTemplate } from './guess.ts';

export interface Entry {
  template: Template;
  /** The template's title, and those in the person's own language from their workouts. */
  titles: Set<string>;
  sessions: number;
  isGuessed: boolean;
}

const SHORTHAND = new Map(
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
  }),
);
/** One candidate is taken over the next only if it was trained this many times as often. */
const CLEAR_LEAD = 4;
const MOST_CANDIDATES = 10;

function wordsOf(text: string): string[] {
  const words =
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .map((word) => word.replace(/(?<=ss|ch)es$|(?<=.[^s])s$/, ''))
    .flatMap((word) => (SHORTHAND.get(word) ?? word).split(' '));
}

const keyOf = (text: string) => wordsOf(text).sort().join(' ');
export const withoutEquipment = (title: string) => title.replace(/[(（].*/, '');

export class AmbiguousName extends VitalsError {}

/** Every exercise that the person has or has trained, and how to find one from a name. */
export class Catalog {
  private readonly entries = new Map<string, Entry>();

  constructor(templates: Template[], workouts: Pick<Workout, 'exercises'>[]) {
    for (const template of templates) {
      const titles = new Set([template.title]);
      this.entries.set(template.id, { template, titles, sessions: 0, isGuessed: false });
    }
    const trained = new Map<
      string,
      { titles: Set<string>; sessions: Set<object>; sets: TrainingSet[] }
    >();
    for (const workout of workouts) {
      for (const { exercise_template_id: id, title, sets } of workout.exercises) {
        const use = trained.get(id) ?? { titles: new Set(), sessions: new Set(), sets: [] };
        trained.set(id, use);
        use.titles.add(title);
        use.sessions.add(workout);
        if (!this.entries.has(id)) use.sets.push(...sets);
      }
    }
    for (const [id, { titles, sessions, sets }] of trained) {
      const known = this.entries.get(id)?.template;
      const template = known ?? guessTemplate(id, [...titles][0] ?? id, sets);
      this.entries.set(id, {
        template,
        titles: titles.add(template.title),
        sessions: sessions.size,
        isGuessed: !known,
      });
    }
  }

  get(id: string): Entry | undefined {
    return this.entries.get(id) ?? this.entries.get(id.toUpperCase());
  }

  /** Those with a title in which each word of the query starts a word, most trained first. */
  search(query = ''): Entry[] {
    const wanted = wordsOf(query);
    const matches = (title: string) => {
      const words = wordsOf(title);
      // Chinese and Japanese titles have no spaces.
      return wanted.every((part) =>
        words.some((word) => (/^\w/.test(part) ? word.startsWith(part) : word.includes(part))),
      );
    };
    return [...this.entries.values()]
      .filter(({ titles }) => wanted.length === 0 || [...titles].some(matches))
      .sort((a, b) => b.sessions - a.sessions || a.template.title.localeCompare(b.template.title));
  }

  /** Those whose title, or what `cut` leaves of it, has exactly the name's words. */
  titled(name: string, cut = (title: string) => title): Entry[] {
    const key = keyOf(name);
    return key
      ? this.search(name).filter(({ titles }) =>
          [...titles].some((title) => keyOf(cut(title)) === key),
        )
      : [];
  }

  /** The matches with the fewest words beyond the name's. */
  closest(name: string): Entry[] {
    const found = this.search(name);
    const length = ({ template }: Entry) => wordsOf(template.title).length;
    const shortest = Math.min(...found.map(length));
    return found.filter((entry) => length(entry) === shortest);
  }

  /**
   * The exercise that a name or an id means. For `analysis`, what was trained comes before how well
   * the name fits; for `writing`, the fit comes first. A close call is an error that lists them.
   */
  resolve(name: string, purpose: 'analysis' | 'writing', notes: string[]): Entry {
    const byId = this.get(name);
    if (byId) return byId;
    const key = keyOf(name);
    const found = key ? this.search(name) : [];
    const fits = [this.titled(name), this.titled(name, withoutEquipment), found];
    const trained = fits.map((entries) => entries.filter(({ sessions }) => sessions > 0));
    // "Pull up" may mean the assisted kind, but a title with its equipment means only itself.
    const isFullTitle = fits[0]?.some(
      ({ template }) => withoutEquipment(template.title) !== template.title,
    );
    const order = purpose === 'analysis' && !isFullTitle ? [...trained, ...fits] : fits;
    const candidates = order.find((entries) => entries.length > 0) ?? [];

    const [first, second] = candidates;
    if (!first) {
      throw new VitalsError('not_found', `No exercise matches "${name}".`, {
        next: 'Look for it with search-exercise-templates.',
      });
    }
    if (second && (first.sessions === 0 || first.sessions < CLEAR_LEAD * second.sessions)) {
      throw new AmbiguousName('input', `"${name}" could be: ${listed(candidates)}.`, {
        next: 'Ask which is meant, and pass its full name or its id.',
      });
    }
    if (keyOf(first.template.title) !== key) {
      const others = second?.sessions
        ? ` Also trained: ${listed(candidates.slice(1).filter(({ sessions }) => sessions))}.`
        : '';
      notes.push(`"${name}" was read as ${first.template.title}.${others}`);
    }
    return first;
  }
}

function listed(entries: Entry[]): string {
  const shown = entries
    .slice(0, MOST_CANDIDATES)
    .map(
      ({ template, sessions }) =>
        `${template.title} (id ${template.id}, ${plural(sessions, 'session')})`,
    );
  const more = entries.length - shown.length;
  return shown.join('; ') + (more > 0 ? `; and ${more} more` : '');
}
