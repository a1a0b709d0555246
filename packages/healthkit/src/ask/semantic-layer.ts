import { existsSync } from 'node:fs';
import { resolvePath } from '@vitals/core';
import { stringify } from 'csv-stringify/sync';
import type { QueryConfig } from '../config.ts';
import { quoteText } from '../db/quote.ts';
import type { PromptContext } from '../llm/prompt.ts';
import type { Target } from '../sandbox/protocol.ts';
import { type Sandbox, SqlError } from '../sandbox/sandbox.ts';
import { STRENGTH_HINTS } from '../sandbox/strength.ts';
import type { Snapshot } from './snapshot.ts';

const FILE_LITERAL = /'([^']+\.(?:csv|tsv|txt|json|jsonl|parquet)(?:\.gz)?)'/gi;

/** DuckDB would look in the working directory, which under a desktop client can be anywhere. */
function withFullPaths(sql: string, folders: string[]): string {
  return sql.replace(FILE_LITERAL, (literal, name: string) => {
    const paths = folders.map((folder) => resolvePath(name, folder));
    const path = paths.find((candidate) => existsSync(candidate)) ?? paths[0];
    return path ? quoteText(path) : literal;
  });
}

/** What a model is told about a database: its tables, and the results of the auto-queries. */
export class SemanticLayer {
  private cached: { key: string; samples: PromptContext['samples'] } | undefined;

  constructor(
    private readonly config: QueryConfig,
    private readonly sandbox: Sandbox,
    private readonly fileFolders: string[],
  ) {}

  hints({ strengthPath }: Target): string[] {
    return [...this.config.semantic_layer.static_context, ...(strengthPath ? STRENGTH_HINTS : [])];
  }

  /** All that someone needs to write SQL for this database. */
  async schema({ target, contents }: Snapshot, signal: AbortSignal): Promise<string> {
    return [await this.ddl(target, signal), ...contents, ...this.hints(target)].join('\n');
  }

  async ddl(target: Target, signal: AbortSignal): Promise<string> {
    const { rows } = await this.sandbox.query(
      target,
      `SELECT table_name, string_agg(column_name || ' ' || data_type, ', ' ORDER BY column_index)
      FROM duckdb_columns() WHERE schema_name = 'main' AND NOT internal AND database_name <> 'base'
        ${target.alias ? "AND table_name <> 'health'" : ''}
      GROUP BY table_name ORDER BY table_name`,
      signal,
    );
    return rows.map(([table, columns]) => `CREATE TABLE ${table} (${columns});`).join('\n');
  }

  /** An auto-query that fails is left out and reported in `notes`. */
  async context(
    { target, types, glossary }: Snapshot,
    question: string,
    signal: AbortSignal,
    notes: string[],
  ): Promise<PromptContext> {
    const layer = this.config.semantic_layer;
    const { ownVocabulary, vocabularyHints } = await import('../english/vocabulary.ts');
    const { examplesFor } = await import('../llm/examples.ts');
    const words = layer.vocabulary_hints
      ? vocabularyHints(
          ownVocabulary(layer),
          types.map(({ type }) => type),
        )
      : [];
    return {
      ddl: await this.ddl(target, signal),
      samples: await this.samples(target, signal, notes),
      hints: [...this.hints(target), ...words],
      examples: examplesFor(question, layer.examples),
      glossary: (layer.glossary && (await glossary?.(question))) || [],
      table: this.config.database.table_name,
      today: target.today,
    };
  }

  private async samples(target: Target, signal: AbortSignal, notes: string[]) {
    const key = JSON.stringify(target);
    if (this.cached?.key === key) return this.cached.samples;
    const { auto_queries } = this.config.semantic_layer;
    const samples: PromptContext['samples'] = [];
    for (const { label, query } of auto_queries) {
      try {
        const sql = withFullPaths(query, this.fileFolders);
        const { columns, rows, truncated } = await this.sandbox.query(
          target,
          sql,
          signal,
          'config',
        );
        const csv = stringify([columns, ...rows], { cast: { boolean: String } });
        samples.push({ label: truncated ? `${label} (first rows only)` : label, csv });
      } catch (error) {
        if (!(error instanceof SqlError)) throw error;
        notes.push(`The auto-query "${label}" failed and was left out: ${error.message}`);
      }
    }
    const isFinal = !target.isShared && samples.length === auto_queries.length;
    if (isFinal) this.cached = { key, samples };
    return samples;
  }
}
