import { existsSync } from 'node:fs';
import { resolvePath } from '@vitals/core';
import { stringify } from 'csv-stringify/sync';
import type { QueryConfig } from '../config.ts';
import { quoteText } from '../db/quote.ts';
import { SqlError } from '../sandbox/errors.ts';
import type { Target } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Sample } from './prompt.ts';

type AutoQuery = QueryConfig['semantic_layer']['auto_queries'][number];

const FILE_LITERAL = /'([^']+\.(?:csv|tsv|txt|json|jsonl|parquet)(?:\.gz)?)'/gi;

/** DuckDB would look in the working directory, which under a desktop client can be anywhere. */
function withFullPaths(sql: string, folders: string[]): string {
  return sql.replace(FILE_LITERAL, (literal, name: string) => {
    const paths = folders.map((folder) => resolvePath(name, folder));
    const path = paths.find((candidate) => existsSync(candidate)) ?? paths[0];
    return path ? quoteText(path) : literal;
  });
}

/** Runs the configured `auto_queries`, whose results go into the model's prompt. */
export class AutoQueries {
  private cache: { key: string; samples: Sample[] } | undefined;

  constructor(
    private readonly queries: AutoQuery[],
    private readonly sandbox: Sandbox,
    private readonly fileFolders: string[],
  ) {}

  /** A query that fails is left out, with a note. */
  async run(target: Target, signal: AbortSignal): Promise<{ samples: Sample[]; notes: string[] }> {
    const key = JSON.stringify(target);
    if (this.cache?.key === key) return { samples: this.cache.samples, notes: [] };

    const samples: Sample[] = [];
    const notes: string[] = [];
    for (const query of this.queries) {
      try {
        samples.push(await this.sample(query, target, signal));
      } catch (error) {
        if (!(error instanceof SqlError)) throw error;
        notes.push(`The auto-query "${query.label}" failed and was left out: ${error.message}`);
      }
    }
    // A shared database changes under the same path, and a failed query may work next time.
    if (!('sharedFile' in target.database) && notes.length === 0) this.cache = { key, samples };
    return { samples, notes };
  }

  private async sample({ label, query }: AutoQuery, target: Target, signal: AbortSignal) {
    const sql = withFullPaths(query, this.fileFolders);
    const { columns, rows, truncated } = await this.sandbox.query(target, sql, signal, 'config');
    return {
      label: truncated ? `${label} (first rows only)` : label,
      csv: stringify([columns, ...rows], { cast: { boolean: String } }),
    };
  }
}
