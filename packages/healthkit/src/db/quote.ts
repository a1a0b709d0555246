/** DuckDB takes a NUL for the end of the statement, so it is spelled out. */
export function quoteText(text: string): string {
  const parts = text.split('\0').map((part) => `'${part.replaceAll("'", "''")}'`);
  const joined = parts.join(' || chr(0) || ');
  return parts.length > 1 ? `(${joined})` : joined;
}

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Makes a database file readable under a name, as in `FROM name.daily`. No list of tables shows it. */
export const attachSql = (path: string, name: string): string =>
  `ATTACH ${quoteText(path)} AS ${name} (READ_ONLY, HIDDEN true);`;
