import { round } from 'es-toolkit';
import type { Expected } from '../question.ts';
import { brief } from '../report.ts';
import type { Verdict } from '../score.ts';
import type { Attempt, TextedOutcome } from './run.ts';

/** Null stands for a question without a call. It still counts towards the whole. */
export function tally(attempts: (Attempt | null)[]) {
  const having = (verdict: Verdict) => attempts.filter((one) => one?.verdict === verdict).length;
  return {
    questions: attempts.length,
    right: having('right'),
    wrong: having('wrong'),
    declined: having('declined'),
    'to judge': having('unlabelled'),
    'no call': attempts.filter((one) => one === null).length,
    '% right': round((100 * having('right')) / attempts.length, 1),
  };
}

function clockText(minutes: number): string {
  return new Date(Math.round(minutes) * 60_000).toISOString().slice(11, 16);
}

/** A label with only what a reader needs. */
function gist(expected: Expected): unknown {
  switch (expected.kind) {
    case 'number':
      return `${round(expected.value, 2)} ${expected.unit ?? ''}`.trim();
    case 'count':
      return expected.value;
    case 'clock':
      return clockText(expected.minutes);
    case 'series':
      return expected.points.map(({ keys, value }) => `${keys[0]} ${round(value, 2)}`);
    case 'pair':
      return expected.sides.map(({ name, value }) => `${name}: ${round(value, 2)}`);
    case 'either':
      return expected.readings
        .map((reading) => JSON.stringify(gist(reading)))
        .join(' or ')
        .replaceAll('"', '');
    case 'all':
      return expected.parts.map((part) => gist(part.expected));
    case 'unlabelled':
      return Object.entries(expected.facts).map(([name, fact]) => [name, gist(fact)]);
    default:
      return expected;
  }
}

function given({ reply, error }: Attempt): string {
  const columns = reply.column_info?.map(({ name, unit }) => (unit ? `${name} (${unit})` : name));
  return brief(error ?? [columns ?? reply.columns, ...reply.rows]);
}

const isMiss = (attempt: Attempt) => attempt.verdict !== 'right';

/** One paragraph if either answer was not counted right, and else none. */
export function explainMisses({ question, expected, call, english, typed }: TextedOutcome) {
  const lines: string[] = [];
  if (isMiss(english)) lines.push(`  query_data, ${english.verdict}: ${given(english)}`);
  if (typed && isMiss(typed)) {
    lines.push(`  call: ${call?.name} ${brief(call?.arguments)}`);
    lines.push(`  typed, ${typed.verdict}: ${given(typed)}`);
  }
  if (lines.length === 0) return [];
  return [[question, `  truth: ${brief(gist(expected))}`, ...lines].join('\n')];
}
