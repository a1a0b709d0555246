// Asks the evaluation's questions of the built command, and prints how many it got right.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { groupBy, isPlainObject, mapValues, meanBy, medianBy, round } from 'es-toolkit';
import { PARTS } from './parts.ts';
import { evaluate, type Outcome } from './run.ts';
import type { Verdict } from './score.ts';

const MAX_SHOWN_CHARACTERS = 500;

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
const isPart = part === 'tuning' || part === 'scored';
const isStep = Number.isInteger(every) && every >= 1;
if (!isPart || !isStep || !isPlainObject(config)) {
  console.error('Options: [--part tuning|scored] [--config FILE] [--every N] [--misses]');
  process.exit(2);
}

const env = mapValues(process.env, (text) => text ?? '');
const cases = PARTS[part].filter((_, index) => index % every === 0);
const outcomes = await evaluate(cases, { config, env });

function summary(group: Outcome[]) {
  const having = (wanted: Verdict) => group.filter(({ verdict }) => verdict === wanted).length;
  const percent = (verdict: Verdict) => round((100 * having(verdict)) / group.length, 1);
  const medianMs = medianBy(group, ({ latencyMs }) => latencyMs);
  return {
    questions: group.length,
    right: having('right'),
    wrong: having('wrong'),
    declined: having('declined'),
    '% right': percent('right'),
    '% wrong': percent('wrong'),
    'mean tokens': Math.round(meanBy(group, ({ tokens }) => tokens)),
    'median ms': round(medianMs, 1),
  };
}

function brief(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…` : text;
}

const misses = values.misses ? outcomes.filter(({ verdict }) => verdict !== 'right') : [];
for (const { verdict, family, question, expected, reply, error, sql } of misses) {
  console.log(`${verdict} (${family}): ${question}`);
  console.log(`  expected: ${brief(expected)}`);
  console.log(`  reply:    ${error ?? brief([reply.columns, ...reply.rows])}`);
  console.log(`  sql:      ${sql?.replace(/\s+/g, ' ') ?? 'none'}\n`);
}

const byFamily = groupBy(outcomes, ({ family }) => family);
console.table({ ...mapValues(byFamily, summary), total: summary(outcomes) });
