// Asks the evaluation's questions of the built command, and prints how many it got right.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isRecord } from '@vitals/core';
import { FAMILIES } from './question.ts';
import { evaluate, type Outcome } from './run.ts';
import type { Verdict } from './score.ts';
import { average, middle } from './truth.ts';

const { values } = parseArgs({
  options: {
    // Not the scored part, so that nobody sees its questions by accident.
    part: { type: 'string', default: 'tuning' },
    config: { type: 'string' },
    every: { type: 'string', default: '1' },
    misses: { type: 'boolean', default: false },
  },
});
const { part } = values;
const every = Number(values.every);
const config: unknown = values.config ? JSON.parse(readFileSync(values.config, 'utf8')) : {};
const isSample = Number.isInteger(every) && every >= 1;
if ((part !== 'tuning' && part !== 'scored') || !isSample || !isRecord(config)) {
  console.error('Usage: eval.ts [--part tuning|scored] [--config FILE] [--every N] [--misses]');
  process.exit(2);
}

const env = Object.fromEntries(Object.entries(process.env).map(([key, text = '']) => [key, text]));
const outcomes = await evaluate({ part, config, every, env });

function summary(group: Outcome[]) {
  const having = (wanted: Verdict) => group.filter(({ verdict }) => verdict === wanted).length;
  const percent = (verdict: Verdict) => Number(((100 * having(verdict)) / group.length).toFixed(1));
  return {
    questions: group.length,
    right: having('right'),
    wrong: having('wrong'),
    declined: having('declined'),
    '% right': percent('right'),
    '% wrong': percent('wrong'),
    'mean tokens': Math.round(average(group.map(({ tokens }) => tokens))),
    'median ms': Number(middle(group.map(({ latencyMs }) => latencyMs)).toFixed(1)),
  };
}

const brief = (value: unknown) => JSON.stringify(value).replace(/^(.{500}).+/, '$1…');

const misses = values.misses ? outcomes.filter(({ verdict }) => verdict !== 'right') : [];
for (const { verdict, family, question, expected, reply, error, sql } of misses) {
  console.log(`${verdict} (${family}): ${question}`);
  console.log(`  expected: ${brief(expected)}`);
  console.log(`  reply:    ${error ?? brief([reply.columns, ...reply.rows])}`);
  console.log(`  sql:      ${sql?.replace(/\s+/g, ' ') ?? 'none'}\n`);
}

const families = FAMILIES.flatMap((name) => {
  const group = outcomes.filter(({ family }) => family === name);
  return group.length > 0 ? [[name, summary(group)]] : [];
});
console.table({ ...Object.fromEntries(families), total: summary(outcomes) });
