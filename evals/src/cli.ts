// Asks the evaluation's questions of the built command, and prints how many it got right.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { print, printError, printTable } from '@vitals/testkit/print';
import { groupBy, isPlainObject, mapValues, meanBy, medianBy, round } from 'es-toolkit';
import { REGRESSION } from './regression/index.ts';
import { explain } from './report.ts';
import { evaluate, type Outcome } from './run.ts';
import type { Verdict } from './score.ts';
import { explainMisses, tally } from './texted/report.ts';
import { evaluateTexted } from './texted/run.ts';

const { values } = parseArgs({
  options: {
    config: { type: 'string' },
    every: { type: 'string', default: '1' },
    texted: { type: 'boolean', default: false },
    misses: { type: 'boolean', default: false },
  },
});
const every = Number(values.every);
const config: unknown = values.config ? JSON.parse(readFileSync(values.config, 'utf8')) : {};
const isStep = Number.isInteger(every) && every >= 1;
if (!isStep || !isPlainObject(config)) {
  printError('Options: [--config FILE] [--every N] [--texted] [--misses]');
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
  for (const miss of misses) print(`${explain(miss)}\n`);

  const byFamily = groupBy(outcomes, ({ family }) => family);
  printTable({ ...mapValues(byFamily, summary), total: summary(outcomes) });
}

async function runTexted() {
  // Working out the labels takes a while, so only this run loads them.
  const { TEXTED } = await import('./texted/index.ts');
  const outcomes = await evaluateTexted(TEXTED.filter(isSampled), options);
  const misses = values.misses ? outcomes.flatMap(explainMisses) : [];
  for (const miss of misses) print(`${miss}\n`);

  printTable({
    query_data: tally(outcomes.map(({ english }) => english)),
    'one typed call': tally(outcomes.map(({ typed }) => typed)),
  });
}

await (values.texted ? runTexted() : runRegression());
