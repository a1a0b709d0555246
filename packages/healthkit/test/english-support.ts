// Reads questions with no database. The questions and their readings are model-labelled.
import { describe, expect, test } from 'vitest';
import { HealthReader } from '../src/english/reader.ts';

const EXERCISES = ['Bench Press (Barbell)', 'Squat (Barbell)', 'Deadlift (Barbell)', 'Pull Up'];
const wordsOf = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** As in Hevy's log, each word of a name has to start a word of the title. */
function findExercises(name) {
  const words = wordsOf(name).map((word) => word.replace(/(?<!s)s$/, ''));
  const isIn = (title) => words.every((word) => wordsOf(title).some((own) => own.startsWith(word)));
  return words.length > 0 ? EXERCISES.filter(isIn) : [];
}

const extent = { firstDate: '2025-01-01', lastDate: '2026-10-14' };
const energy = (type, kind) => ({
  type,
  kind,
  unit: 'kcal',
  days: 600,
  first_date: extent.firstDate,
  last_date: extent.lastDate,
});
export const facts = {
  // A Wednesday.
  today: '2026-10-14',
  health: extent,
  types: [
    energy('ActiveEnergyBurned', 'cumulative'),
    energy('BasalEnergyBurned', 'cumulative'),
    energy('DietaryEnergyConsumed', 'dietary'),
  ],
  hasRings: true,
  unfinishedDays: ['2026-10-14'],
  strength: { ...extent, findExercises, muscleGroups: ['chest', 'quadriceps'], notes: [] },
  units: 'metric',
};
const reader = new HealthReader({ vocabulary: {}, places: {}, static_context: [] });
export const read = (question) => reader.read(question, facts);

export const days = (start_date, end_date = start_date) => ({ start_date, end_date });
export const TODAY = days('2026-10-14');
export const YESTERDAY = days('2026-10-13');
export const LAST_WEEK = days('2026-10-05', '2026-10-11');
export const THIS_MONTH = days('2026-10-01', '2026-10-14');
export const LAST_MONTH = days('2026-09-01', '2026-09-30');
export const AUGUST = days('2026-08-01', '2026-08-31');
export const THIS_YEAR = days('2026-01-01', '2026-10-14');

export function reads(topic, queries) {
  describe(topic, () => {
    test.each(Object.entries(queries))('%s', async (question, query) => {
      const { background, ...meant } = await read(question);
      expect(meant).toEqual({ query, notes: expect.any(Array) });
    });
  });
}
