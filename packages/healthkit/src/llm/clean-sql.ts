// Finds the SQL in what a model wrote, which may come with thinking, prose, fences or JSON.
import { tryJson } from '@vitals/core';
import { isPlainObject } from 'es-toolkit';

/** The opening of a WITH clause, up to its first bracket. */
const CTE =
  String.raw`with\s+(?:recursive\s+)?(?:\w+|"[^"]+")\s*(?:\([^()]*\)\s*)?` +
  String.raw`as\s*(?:(?:not\s+)?materialized\s*)?\(`;
/** A query at the start of the text, of a line, or after a colon. */
const QUERY_ON_ITS_OWN = new RegExp(
  String.raw`(?<=^\s*|:\s*|\n[ \t]*)(?:\(\s*)*(?:select\b|${CTE})`,
  'i',
);
/** Inside a sentence, only capitals tell SQL from the English "select" and "with". */
const QUERY_IN_PROSE = /\b(?:SELECT\s|WITH\s+\w+\s+AS\s*\()/;
/** The prompt's prefix, said again before a whole query. */
const REPEATED_SELECT = new RegExp(String.raw`^\s*(?:select\s+)+(?=select\b|${CTE})`, 'i');
/** Left as they are, so that the database refuses them instead of our making a SELECT of them. */
const OTHER_STATEMENT =
  /^(insert|update|delete|drop|create|alter|copy|attach|install|load|pragma|set|call|export)\s/i;

const COMMENT = /--[^\n]*|\/\*[\s\S]*?\*\//g;
const QUOTED_OR_COMMENT = new RegExp(`'(?:[^']|'')*'|"[^"]*"|${COMMENT.source}`, 'g');

/** A capitalised word and a lower-case one, neither of them SQL: "Here is", "Returns the". */
const SENTENCE_START =
  '(?!Select|From|Where|Group|Order|Having|Limit|Join|And|Or|With|Case|When)[A-Z][a-z]*' +
  String.raw`(?:[:,!']| (?!(?:as|from|and|or)\b)[a-z]+\b)`;
const STARTS_AS_PROSE = new RegExp(`^${SENTENCE_START}`);
/** A line in bold, a heading or a sentence. */
const PROSE_LINE = new RegExp(String.raw`\n(?:\*\*|#{1,4} |${SENTENCE_START})`);

const ENDS_IN_KEYWORD =
  /\b(union|all|except|intersect|from|join|in|exists|and|or|not|where|when|then|else|between)\s*$/i;
const ENDS_IN_OPERATOR = /[,=<>+/-]\s*$/;
/** `(SELECT 1) AS a`, or `(SELECT 1) + 2`. */
const BRACKETED_COLUMN = /^\([\s\S]*\)\s*(as\s+\w+|[-+*/,])/i;
const BRACKETED_SET_OPERATION = /\)\s*(union|except|intersect)\b/i;

/** Replaces each match with spaces, so that every position stays the same. */
const blankOut = (text: string, pattern: RegExp) =>
  text.replace(pattern, (found) => ' '.repeat(found.length));

export function withoutThinking(text: string): string {
  return text
    .replace(/^[\s\S]*<\/think(?:ing)?>/i, '')
    .replace(/<think(?:ing)?>[\s\S]*$/i, '')
    .replace(/<\|[a-z_]+\|>|<\/s>|\/no_think/g, '');
}

/** The first fenced block with a query. Later ones are usually variations that nobody asked for. */
function unfenced(text: string): string {
  const parts = text.split(/```(?:(?:sql|duckdb|json)\b|[a-z]+(?=\r?\n))?/i);
  const isQuery = (part: string) => /\b(select|from)\b/i.test(part);
  const blocks = parts.filter((_, index) => index % 2 === 1);
  return blocks.find(isQuery) ?? parts.find(isQuery) ?? blocks[0] ?? text;
}

/** Takes the SQL out of JSON, or out of single backticks. */
function unwrapped(text: string): string {
  const json = tryJson(text);
  const inner: unknown = isPlainObject(json) ? (json.sql ?? json.query) : json;
  if (typeof inner === 'string') return inner;
  return /`\s*((?:select|with)\b[^`]+)`/i.exec(text)?.[1] ?? text;
}

/** Whether the SELECT at `start` is inside a query that began in the prompt's prefix. */
function isSubquery(text: string, start: number): boolean {
  const before = text.slice(0, start);
  const isInBrackets = before.split('(').length > before.split(')').length;
  const isMidClause = ENDS_IN_KEYWORD.test(before) || ENDS_IN_OPERATOR.test(before);
  const followsSql = isMidClause && !STARTS_AS_PROSE.test(before);
  const isColumn = BRACKETED_COLUMN.test(text.slice(start)) && !BRACKETED_SET_OPERATION.test(text);
  return isInBrackets || followsSql || isColumn;
}

/** The text from where its query starts, or the prefix and the text where that continues it. */
function fromQueryStart(text: string, prefix: string): string {
  const code = blankOut(text, COMMENT);
  const start = (QUERY_ON_ITS_OWN.exec(code) ?? QUERY_IN_PROSE.exec(code))?.index;
  if (start !== undefined && !isSubquery(code, start)) return text.slice(start);
  // DuckDB takes a query that starts with FROM, PIVOT or UNPIVOT.
  if (/^(from|pivot|unpivot)\s/i.test(text)) return text;
  return `${prefix.trim()} ${text}`;
}

function firstStatement(sql: string): string {
  const code = blankOut(sql, QUOTED_OR_COMMENT);
  const ends = [code.indexOf(';'), code.search(PROSE_LINE)].filter((index) => index >= 0);
  return sql.slice(0, Math.min(sql.length, ...ends)).trim();
}

/** The prompt ended with `prefix`, which the model may have continued or ignored. */
export function cleanSql(output: string, prefix: string): string {
  const block = unfenced(withoutThinking(output)).trim();
  const text = unwrapped(block).trim();
  if (text === '' || OTHER_STATEMENT.test(text)) return text;
  return firstStatement(fromQueryStart(text, prefix).replace(REPEATED_SELECT, ''));
}
