import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { importHevyCsv } from '../src/csv/import.ts';
import { connect, start, ZONE } from './support.ts';

const HEADER = 'title,start_time,end_time,exercise_title,set_index,set_type,weight_kg,reps';

/** The summary of importing one set of each title, and the templates that are then listed. */
async function imported(titles, muscleGroups = {}) {
  const home = temporaryFolder();
  const path = join(home, 'workout_data.csv');
  const rows = titles.map((title) => `A,2025-03-10 13:00,2025-03-10 14:00,${title},0,normal,40,5`);
  writeFileSync(path, [HEADER, ...rows].join('\n'));
  const { signal } = new AbortController();
  const summary = await importHevyCsv(path, { home, zone: ZONE, muscleGroups, signal });
  const { use } = await connect({}, { home, config: { hevy: { muscle_groups: muscleGroups } } });
  const { exercise_templates } = await use('get-exercise-templates');
  const templateOf = (title) => exercise_templates.find((one) => one.title === title);
  return { summary, templateOf };
}

test.each([
  ['lats', 'Lat Pulldown (Cable); Jalón al Pecho (Cable); Puxada Alta; Tirage Poitrine; Latzug'],
  [
    'hamstrings',
    'Lying Leg Curl; Curl de Pierna Sentado; Mesa Flexora; Leg Curl Assis; Beinbeugen',
  ],
  ['hamstrings', 'Peso Muerto Rumano; Soulevé de Terre Roumain; Rumänisches Kreuzheben'],
  ['glutes', 'Snatch Grip Deadlift; Peso Muerto (Barra); Levantamento Terra; Kreuzheben'],
  ['full_body', 'Snatch; Power Clean; Split Jerk; Cargada; Arranco; Épaulé-Jeté; Reißen'],
  ['shoulders', 'Push Press; Vuelos Posteriores; Crucifixo Invertido; Oiseau; Aufrechtes Rudern'],
  ['chest', 'Bench Press; Press de Banca (Barra); Supino; Développé Couché; Schrägbankdrücken'],
  ['calves', 'Calf Press on Leg Press; Panturrilha no Leg Press; Wadenheben'],
  ['triceps', 'Bench Press - Close Grip; Jalón de Tríceps; Dips sur banc'],
  ['cardio', 'Rowing Machine; Cinta de Correr; Esteira; Rameur; Rudergerät'],
  [undefined, 'Jefferson Curl; Hamstring Stretch; Kickback; Curl to Press; Press'],
])('%s: %s', async (muscle, list) => {
  const titles = list.split('; ');
  const { templateOf } = await imported(titles);
  for (const title of titles) {
    expect(templateOf(title).primary_muscle_group ?? undefined, title).toBe(muscle);
  }
});

test('the summary names what is unknown, and config.json assigns and overrides', async () => {
  const titles = ['Big Blue', 'Old Red', 'Dips'];
  const { summary, templateOf } = await imported(titles, { 'old red': 'lats', Dips: 'triceps' });
  expect(summary.unknown_muscles.exercises).toEqual([{ title: 'Big Blue', sets: 1 }]);
  expect(templateOf('Old Red').primary_muscle_group).toBe('lats');
  expect(templateOf('Dips')).toMatchObject({
    primary_muscle_group: 'triceps',
    secondary_muscle_groups: ['shoulders'],
  });
});

test('a muscle group that does not exist fails the call, not the start', async () => {
  const { use } = await start({}, { config: { hevy: { muscle_groups: { Dips: 'arms' } } } });
  await expect(use('get-workouts')).rejects.toThrow(/hevy.muscle_groups.Dips.*biceps/);
});
