export const quoteText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Makes a database file readable under a name, as in `FROM name.daily`. No list of tables shows it. */
export const attachSql = (path: string, name: string): string =>
  `ATTACH ${quoteText(path)} AS ${name} (READ_ONLY, HIDDEN true);`;
