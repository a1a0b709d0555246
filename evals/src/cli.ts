// Asks the evaluation's questions of the built command, and prints how many it got right.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { groupBy, isPlainObject, mapValues, meanBy, medianBy, round } from 'es-toolkit';
import { explainMisses, tally } from './fresh/report.ts';
import { evaluateFresh } from './fresh/run.ts';
import { REGRESSION } from './regression/index.ts';
import { explain } from './report.ts';
import { evaluate, type Outcome } from './run.ts';
import type { Verdict } from './score.ts';

const { values } = parseArgs({
  options: {
    config: { type: 'string' },
    every: { type: 'string', default: '1' },
    fresh: { type: 'boolean', default: false },
    misses: { type: 'boolean', default: false },
  },
});
const every = Number(values.every);
const config: unknown = values.config ? JSON.parse(readFileSync(values.config, 'utf8')) : {};
const isStep = Number.isInteger(every) && every >= 1;
if (!isStep || !isPlainObject(config)) {
  console.error('Options: [--config FILE] [--every N] [--fresh] [--misses]');
  process.exit(2);
}

const env = mapValues(process.env, (text) => text ?? '');
const options = { config, env };
const isSampled = (_: unknown, index: number) => index % every === 0;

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

async function runRegression() {
  const outcomes = await evaluate(REGRESSION.filter(isSampled), options);
  const misses = values.misses ? outcomes.filter(({ verdict }) => verdict !== 'right') : [];
  for (const miss of misses) console.log(`${explain(miss)}\n`);

  const byFamily = groupBy(outcomes, ({ family }) => family);
  console.table({ ...mapValues(byFamily, summary), total: summary(outcomes) });
}

async function runFresh() {
  // Working out the labels takes a while, so only this run loads them.
  const { FRESH } = await import('./fresh/index.ts');
  const outcomes = await evaluateFresh(FRESH.filter(isSampled), options);
  const misses = values.misses ? outcomes.flatMap(explainMisses) : [];
  for (const miss of misses) console.log(`${miss}\n`);

  console.table({
    query_data: tally(outcomes.map(({ english }) => english)),
    'one typed call': tally(outcomes.map(({ typed }) => typed)),
  });
}

await (values.fresh ? runFresh() : runRegression());
