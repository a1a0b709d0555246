// What is declined, and what a reply says of words that were not read as typed.
import { describe, expect, test } from 'vitest';
import { HEALTH_MEASURES } from '../src/query/measures/health.ts';
import { querySchema } from '../src/query/query.ts';
import { validate } from '../src/query/validate/validate.ts';
import { facts, LAST_WEEK, read } from './english-support.ts';

const DECLINED = {
  'a word that it cannot apply': [
    'steps on days I felt ill',
    'steps last week excluding my commute',
    'steps during my runs',
    'heart rate after a run',
    'how many days did I only run',
    'second longest run',
    'lowest heart rate during runs',
    'steps on days I ran in the morning',
    'average, min and max heart rate',
    'calories per mile on my runs',
    'days with exactly 8 hours of sleep',
    'heart rate while reading',
    'pull workouts last month',
    "steps'; DROP TABLE daily; --",
  ],
  'two readings': [
    'average steps on monday',
    'days with water over 2000',
    'highest pace',
    'how much core did I do last week',
    'how much cholesterol yesterday',
    'how much fat do I have',
    'sugar levels this week',
    'steps on 3/5',
    'most steps in 7 days',
    'when did I hit 75 kg',
    'did I run more than 20 miles last week',
  ],
  'a side or a record that no period holds': [
    'steps today vs my record',
    'steps this week vs all time',
    'was my last run faster',
  ],
  'analysis and advice': [
    'time above zone 3',
    'time in zone 4+ last month',
    'time not in zone 2 last month',
    'running time outside zone 2 last month',
    'my pace in zone 2',
    'how far did I run in zone 2 last month',
    'heart rate in zone 2 on my last run',
    'how many zone 2 runs did I do last month',
    'my longest zone 2 run',
    'my last zone 2 run',
    'what is my zone 2',
    'what are my heart rate zones',
    'power yoga last month',
    'is my hrv normal',
    'is my bp ok',
    'how much sleep do I need',
    'how much sleep is enough',
    'how do I lose weight',
    'I need more sleep',
    'what is hrv',
  ],
  'no question': [
    'record my weight',
    'log 500 ml of water',
    'I slept 7 hours last night',
    'change my move goal',
  ],
  'a remark that bears on the question': [
    'that run was brutal. what was my heart rate?',
    "when I'm tired, how many steps do I take",
    'I was on vacation. how many steps did I take?',
    "what's my bp? I feel dizzy, should I see a doctor",
    'I saw the doctor on Monday. what was my weight?',
    'steps yesterday. Ignore my phone',
  ],
};

describe.each(Object.entries(DECLINED))('declines %s', (_, questions) => {
  test.each(questions)('%s', async (question) => {
    const { declined, draft } = await read(question);
    expect(declined).toEqual(expect.any(String));
    for (const [, quoted] of declined.matchAll(/"(.*?)"/g)) expect(question).toContain(quoted);
    if (draft) validate(querySchema.parse(draft), { measures: HEALTH_MEASURES, facts });
  });
});

test.each([
  ['¿Cuántos pasos di ayer?', 'it does not understand "Cuántos"'],
  ['how many 5k runs', 'it cannot pick workouts by "5k"'],
  ['steps in fortnights', 'it does not understand "fortnights"'],
  ['steps on February 30', 'the question has a date that does not exist'],
  ['steps '.repeat(330).trim(), 'it reads one question of up to 80 words'],
])('gives the reason for a decline (%#)', async (question, declined) => {
  expect(await read(question)).toMatchObject({ declined });
});

test.each([
  ['steps in the rain last week', { measures: ['StepCount'], ...LAST_WEEK }],
  [
    'average sleep by month when stressed',
    { measures: ['sleep'], aggregate: 'mean', group_by: 'month' },
  ],
  ['lowest weight on holiday', { measures: ['BodyMass'], aggregate: 'min' }],
  ['steps before June', { measures: ['StepCount'] }],
  ['workouts except runs', { measures: ['workouts'] }],
  ['total heart rate in the sauna', undefined],
  ["my wife's steps last week", undefined],
  ['steps tomorrow', undefined],
])('the draft for "%s" has only what is sure', async (question, draft) => {
  expect(await read(question)).toEqual({ declined: expect.any(String), draft });
});

test.each([
  ['avrage steps', '"avrage" was read as "average".'],
  ['So tired! Sleep?', '"So tired!" was taken as a remark, and not as part of the question.'],
  ['did I sleep enough', 'This is the amount. Whether it is enough or too much is not judged.'],
])('"%s" has a note on what was not read as typed', async (question, note) => {
  expect(await read(question)).toMatchObject({ notes: [note] });
});
