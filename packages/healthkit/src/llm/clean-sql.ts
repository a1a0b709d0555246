import { isRecord, tryJson } from '@vitals/core';

const CTE = String.raw`with\s+(?:recursive\s+)?(?:\w+|"[^"]+")\s*(?:\([^()]*\)\s*)?as\s*(?:(?:not\s+)?materialized\s*)?\(`;
const QUERY_START = String.raw`(?:\(\s*)*(?:select\b|${CTE})`;
/** Left as they are, so that the database refuses them instead of our turning them into a SELECT. */
const OTHER_STATEMENT =
  /^(insert|update|delete|drop|create|alter|copy|attach|install|load|pragma|set|call|export)\s/i;
const QUOTED_OR_COMMENT = /'(?:[^']|'')*'|"[^"]*"|--[^\n]*|\/\*[\s\S]*?\*\//g;
/** A capitalised word and a lower-case one that is no SQL keyword, as in "Here is" or "Returns the". */
const SENTENCE =
  /^(?!Select|From|Where|Group|Order|Having|Limit|Join|And|Or|With|Case|When)[A-Z][a-z]*(?:[:,!']| (?!(?:as|from|and|or)\b)[a-z]+\b)/;
const PROSE_LINE = new RegExp(`\\n(?:\\*\\*|#{1,4} |${SENTENCE.source.slice(1)})`);

function withoutThinking(text: string): string {
  return text
    .replace(/^[\s\S]*<\/think(?:ing)?>/i, '')
    .replace(/<think(?:ing)?>[\s\S]*$/i, '')
    .replace(/<\|[a-z_]+\|>|<\/s>|\/no_think/g, '');
}

/** The first fenced block that holds a query; later ones are usually variations that nobody asked for. */
function unfenced(text: string): string {
  const parts = text.split(/```(?:(?:sql|duckdb|json)\b|[a-z]+(?=\r?\n))?/i);
  const isQuery = (part: string) => /\b(select|from)\b/i.test(part);
  const blocks = parts.filter((_, index) => index % 2 === 1);
  return blocks.find(isQuery) ?? parts.find(isQuery) ?? blocks[0] ?? text;
}

function unwrapped(text: string): string {
  const json = tryJson(text);
  const inner = isRecord(json) ? (json.sql ?? json.query) : json;
  if (typeof inner === 'string') return inner;
  return /`\s*((?:select|with)\b[^`]+)`/i.exec(text)?.[1] ?? text;
}

/** Blanks out strings and comments, keeping every position. */
const masked = (sql: string) => sql.replace(QUOTED_OR_COMMENT, (found) => ' '.repeat(found.length));

/** Where the query starts, or undefined where the text continues the prompt's prefix. */
function queryStart(text: string): number | undefined {
  const visible = text.replace(/--[^\n]*|\/\*[\s\S]*?\*\//g, (found) => ' '.repeat(found.length));
  const starts = [
    new RegExp(String.raw`(?<=^\s*|:\s*|\n[ \t]*)${QUERY_START}`, 'i'),
    /\b(?:SELECT\s|WITH\s+\w+\s+AS\s*\()/,
  ].map((pattern) => visible.search(pattern));
  const start = starts.find((index) => index >= 0);
  if (start === undefined) return undefined;

  // A SELECT inside brackets, or after a UNION, belongs to a query that began in the prefix.
  const before = visible.slice(0, start);
  const isNested = before.split('(').length > before.split(')').length;
  const endsMidClause =
    /\b(union|all|except|intersect|from|join|in|exists|and|or|not|where|when|then|else|between)\s*$|[,=<>+/-]\s*$/i;
  const followsSql = endsMidClause.test(before) && !SENTENCE.test(before);
  const isScalarSubquery =
    /^\([\s\S]*\)\s*(as\s+\w+|[-+*/,])/i.test(visible.slice(start)) &&
    !/\)\s*(union|except|intersect)\b/i.test(visible);
  return isNested || followsSql || isScalarSubquery ? undefined : start;
}

function firstStatement(sql: string): string {
  const visible = masked(sql);
  const ends = [visible.indexOf(';'), visible.search(PROSE_LINE)].filter((index) => index >= 0);
  return sql.slice(0, Math.min(sql.length, ...ends)).trim();
}

/** Finds the SQL in what a model wrote. The prompt ended with `prefix`, which it may continue. */
export function cleanSql(output: string, prefix: string): string {
  const text = unwrapped(unfenced(withoutThinking(output)).trim()).trim();
  if (text === '' || OTHER_STATEMENT.test(text)) return text;
  const start = queryStart(text);
  const isWhole = start === undefined && /^from\s/i.test(text);
  const sql = start === undefined && !isWhole ? `${prefix.trim()} ${text}` : text.slice(start);
  const doubled = new RegExp(String.raw`^\s*(?:select\s+)+(?=select\b|${CTE})`, 'i');
  return firstStatement(sql.replace(doubled, ''));
}
