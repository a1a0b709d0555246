import { DECLINE_RULE } from './decline.ts';
import type { Example } from './examples.ts';
import type { LlmConfig, PROMPT_SECTIONS } from './settings.ts';

/** The result of an auto-query. */
export interface Sample {
  label: string;
  csv: string;
}

export interface PromptContext {
  ddl: string;
  samples: Sample[];
  hints: string[];
  examples: Example[];
  glossary: string[];
  table: string;
  today: string;
}

export type PromptFormat = LlmConfig['prompt_format'] & {
  /** Whether the prompt itself tells the model not to think. */
  saysNoThink: boolean;
};

export interface FailedAttempt {
  sql: string;
  error: string;
}

/** Chat models overlook the same rule further up, and their prose takes longer than the SQL. */
const SQL_ALONE = 'Answer with one SQL statement and no explanation.';

const commented = (lines: string[]) =>
  lines.flatMap((line) => line.split(/\r?\n/)).map((line) => `-- ${line}`.trimEnd());

const section = (title: string, lines: string[]) =>
  [`/* ${title} */`, ...commented(lines)].join('\n');

function hintsSection(hints: string[], style: PromptFormat['hint_style']): string {
  if (hints.length === 0) return '';
  if (style === 'json') return JSON.stringify({ hints }, null, 1);
  if (style === 'prose') return ['Notes on the data:', ...hints].join('\n');
  return section('Hints', hints);
}

function rulesSection({ today, table }: PromptContext): string {
  const rules = [
    `Today's date is: ${today}`,
    'Return ONLY a valid DuckDB SQL SELECT statement',
    `The table is named: ${table}`,
    DECLINE_RULE,
  ];
  return section('Query Rules', rules);
}

function failureSection({ sql, error }: FailedAttempt): string {
  return [
    '/* This SQL failed. Write a corrected statement. */',
    sql,
    ...commented([`Error: ${error}`]),
  ].join('\n');
}

function questionSections({ examples, glossary }: PromptContext, question: string): string[] {
  const sections = examples.map((example) => {
    return `${section('Example', [example.question])}\n${example.sql};`;
  });
  sections.push(section('Question', [question]));
  if (glossary.length > 0) sections.push(section('Use these for its terms', glossary));
  return sections;
}

/** In the default order, fixed text comes first, so that a runtime can reuse its cached prefix. */
export function buildPrompt(
  context: PromptContext,
  { structure, hint_style, response_prefix, saysNoThink }: PromptFormat,
  question: string,
  failures: FailedAttempt[],
): string {
  const rules = rulesSection(context);
  const asked = questionSections(context, question);
  const sections: Record<(typeof PROMPT_SECTIONS)[number], string[]> = {
    ddl: [context.ddl],
    samples: context.samples.map(({ label, csv }) => `/* ${label} */\n${csv.trimEnd()}`),
    hints: [hintsSection(context.hints, hint_style)],
    rules: [rules],
    question: structure.includes('rules') ? asked : [rules, ...asked],
  };
  return [
    ...structure.flatMap((name) => sections[name]),
    ...failures.map(failureSection),
    SQL_ALONE,
    saysNoThink ? '/no_think' : '',
    response_prefix,
  ]
    .filter(Boolean)
    .join('\n\n');
}
