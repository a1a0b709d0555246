// The messages between the server and the process that runs SQL.
import * as z from 'zod';

export const LIMITS = {
  seconds: 15,
  memoryMb: 1024,
  rows: 1000,
  /** Of the rows as JSON. */
  chars: 32_000,
  sqlChars: 20_000,
};

/** For rows that an answer is worked out from. It is over 25 years of days for each of 20 groups. */
export const WHOLE_LIMITS = { rows: 200_000, chars: 20_000_000 };

/** What the process writes to stderr before it kills itself for using too much memory. */
export const OUT_OF_MEMORY = 'Over the memory limit';

/** The database that a query runs on, and how to set it up. */
const targetSchema = z.object({
  /** A file that other processes write, or the SQL that makes tables of files that never change. */
  database: z.union([
    z.object({ sharedFile: z.string() }),
    z.object({ sql: z.string(), files: z.array(z.string()) }),
  ]),
  /** A JSON file to load as the strength tables. */
  strengthPath: z.string().optional(),
  zone: z.string(),
  today: z.string(),
  /** Another name for the `health` table. */
  alias: z.string().optional(),
});
export type Target = z.output<typeof targetSchema>;

export const requestSchema = z.object({
  target: targetSchema,
  sql: z.string(),
  /** All SQL goes through the guard. Only the config file's may read files. */
  author: z.enum(['anyone', 'planner', 'config']),
  isWhole: z.boolean().optional(),
});
export type Request = z.output<typeof requestSchema>;

export const tableSchema = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.unknown())),
  truncated: z.boolean(),
});
export type Table = z.output<typeof tableSchema>;

export const replySchema = z.union([
  tableSchema,
  z.object({ fault: z.enum(['sql', 'storage', 'load']), message: z.string() }),
]);
export type Reply = z.output<typeof replySchema>;

/** With `isWhole`, the rows are for working something out, and are not cut to fit a reply. */
export type RunSql = (sql: string, options?: { isWhole: boolean }) => Promise<Table>;
