import type { LlmConfig, PROMPT_SECTIONS } from '../config.ts';
import type { Example } from './examples.ts';

export interface PromptContext {
  ddl: string;
  /** The auto-queries' results, as CSV. */
  samples: { label: string; csv: string }[];
  hints: string[];
  examples: Example[];
  glossary: string[];
  table: string;
  today: string;
}

export interface FailedAttempt {
  sql: string;
  error: string;
}

/** Chat models overlook the rule that says so, and their prose takes three times as long as the SQL. */
const SQL_ALONE = 'Answer with one SQL statement and no explanation.';

const commented = (lines: string[]) =>
  lines.flatMap((line) => line.split(/\r?\n/)).map((line) => `-- ${line}`.trimEnd());

function hintsSection(hints: string[], style: LlmConfig['prompt_format']['hint_style']): string {
  if (hints.length === 0) return '';
  if (style === 'json') return JSON.stringify({ hints }, null, 1);
  if (style === 'prose') return ['Notes on the data:', ...hints].join('\n');
  return ['/* Hints */', ...commented(hints)].join('\n');
}

function rulesSection({ today, table }: PromptContext): string {
  const rules = [
    `Today's date is: ${today}`,
    'Return ONLY a valid DuckDB SQL SELECT statement',
    `The table is named: ${table}`,
  ];
  return ['/* Query Rules */', ...commented(rules)].join('\n');
}

function failureSection({ sql, error }: FailedAttempt): string {
  return [
    '/* This SQL failed. Write a corrected statement. */',
    sql,
    ...commented([`Error: ${error}`]),
  ].join('\n');
}

/** In the default order, fixed text comes first, so that a runtime can reuse its cached prefix. */
export function buildPrompt(
  context: PromptContext,
  llm: LlmConfig,
  question: string,
  failures: FailedAttempt[],
): string {
  const { structure, hint_style, response_prefix } = llm.prompt_format;
  const sections: Record<(typeof PROMPT_SECTIONS)[number], string[]> = {
    ddl: [context.ddl],
    samples: context.samples.map(({ label, csv }) => `/* ${label} */\n${csv.trimEnd()}`),
    hints: [hintsSection(context.hints, hint_style)],
    rules: [rulesSection(context)],
    question: [
      ...(structure.includes('rules') ? [] : [rulesSection(context)]),
      ...context.examples.map((example) =>
        ['/* Example */', ...commented([example.question]), `${example.sql};`].join('\n'),
      ),
      ['/* Question */', ...commented([question])].join('\n'),
      context.glossary.length > 0
        ? ['/* Use these for its terms */', ...commented(context.glossary)].join('\n')
        : '',
    ],
  };
  // LM Studio has no request field for thinking; Qwen3 takes this word in the prompt.
  const noThink = llm.no_think && llm.model?.startsWith('openai/') ? '/no_think' : '';
  return [
    ...structure.flatMap((name) => sections[name]),
    ...failures.map(failureSection),
    SQL_ALONE,
    noThink,
    response_prefix,
  ]
    .filter(Boolean)
    .join('\n\n');
}
