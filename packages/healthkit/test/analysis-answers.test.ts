// `query_data` gives the figures of the analyses' own tools.
import { Temporal } from '@vitals/core';
import { exportChunks, simulateLife } from '@vitals/demo';
import { expect, test } from 'vitest';
import { startServer } from './support.ts';

const lastDay = Temporal.PlainDate.from('2025-03-12');
const life = simulateLife({ lastDay, zone: 'UTC', days: 120, isFull: true });
const server = await startServer();
await server.importFile([...exportChunks(life, 'UTC')].join(''));

const call = async (tool, input = {}) => (await server.call(tool, input)).data;

async function ask(question) {
  const answer = await call('query_data', { question });
  expect(answer).toMatchObject({ success: true, diagnostics: { sql: null, generator: 'planner' } });
  expect(answer.column_info.map(({ name }) => name)).toEqual(answer.columns);
  const column = (name) => answer.rows.map((row) => row[answer.columns.indexOf(name)]);
  return { ...answer, column };
}

test('a baseline', async () => {
  const { baselines } = await call('get_baselines', { measures: ['sleep'] });
  const { column, notes } = await ask('my usual sleep range');
  expect(column('usual_low')).toEqual([baselines[0].low]);
  expect(notes[0]).toContain(baselines[0].text);
});

test('a pattern', async () => {
  const found = await call('find_patterns', { measure: 'sleep', factor: 'StepCount' });
  const { column, notes } = await ask('do steps affect my sleep');
  const effects = [...found.findings, ...found.unclear];
  expect(column('difference')).toEqual(effects.map(({ effect }) => effect));
  expect(notes[0]).toBe(found.summary);
});

test('an overview', async () => {
  const { figures } = await call('get_overview');
  const { column } = await ask('how am I doing');
  expect(column('value')).toEqual(figures.map(({ value }) => value));
});

test('a workout', async () => {
  const { laps } = await call('analyze_workout', { activity: 'swimming' });
  const { column } = await ask('laps of my last swim');
  expect(column('seconds')).toEqual(laps.map(({ seconds }) => seconds));
});

test('a report', async () => {
  const { sections } = await call('get_report', { kind: 'doctor' });
  const { column } = await ask('summary for my doctor');
  expect(column('name')).toEqual(sections.flatMap(({ rows }) => rows.map(({ name }) => name)));
});

test('what an analysis refuses is declined', async () => {
  const { success, error } = await call('query_data', {
    question: 'does deep sleep affect my sleep',
  });
  expect(success).toBe(false);
  expect(error).toContain('related by definition');
});
