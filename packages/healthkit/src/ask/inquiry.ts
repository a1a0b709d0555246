import { randomUUID } from 'node:crypto';
import { type Calendar, explain, type Secrets, truncate, zonedTime } from '@vitals/core';
import type { FailedAttempt } from '../llm/prompt.ts';
import type { QueryLog } from '../log/query-log.ts';
import type { Table } from '../sandbox/protocol.ts';
import { type Answer, resultOf } from './answer.ts';

/** One try at getting SQL for the question. */
export interface Draft {
  generator: string | null;
  sql?: string;
  prompt?: string;
  inputTokens?: number;
  outputTokens?: number;
}

interface Dependencies {
  log: QueryLog;
  calendar: Calendar;
  secrets: Secrets;
}

/** The course of one question: logs each attempt, and adds them up for the reply. */
export class Inquiry {
  readonly notes: string[] = [];
  readonly failures: FailedAttempt[] = [];
  private readonly drafts: Draft[] = [];
  private readonly id = randomUUID();
  private readonly started = performance.now();

  constructor(
    readonly question: string,
    private readonly client: string,
    private readonly dependencies: Dependencies,
  ) {}

  recordSuccess(draft: Draft, table: Table): void {
    this.record(draft, { success: true, error_message: null, row_count: table.rows.length });
  }

  recordFailure(draft: Draft, error: unknown): void {
    const message = this.dependencies.secrets.redact(explain(error));
    if (draft.sql !== undefined)
      this.failures.push({ sql: truncate(draft.sql, 1500), error: message });
    this.record(draft, { success: false, error_message: message, row_count: null });
  }

  answer(table: Table, notes: string[]): Answer {
    return {
      success: true,
      ...resultOf(table, [...notes, ...this.notes]),
      diagnostics: this.diagnostics(),
    };
  }

  failure(error: string, schema: string): Answer {
    const nothing = resultOf({ columns: [], rows: [], truncated: false }, this.notes);
    return { success: false, error, ...nothing, schema, diagnostics: this.diagnostics() };
  }

  private diagnostics(): Answer['diagnostics'] {
    const total = (of: (draft: Draft) => number | undefined) =>
      this.drafts.reduce((sum, draft) => sum + (of(draft) ?? 0), 0);
    return {
      sql: this.drafts.findLast((draft) => draft.sql)?.sql ?? null,
      generator: this.drafts.at(-1)?.generator ?? null,
      retry_count: Math.max(this.drafts.length - 1, 0),
      errors: this.failures,
      input_tokens: total((draft) => draft.inputTokens),
      output_tokens: total((draft) => draft.outputTokens),
      elapsed_ms: this.elapsedMs(),
    };
  }

  private elapsedMs(): number {
    return Math.round(performance.now() - this.started);
  }

  private record(
    draft: Draft,
    outcome: { success: boolean; error_message: string | null; row_count: number | null },
  ): void {
    const { log, calendar } = this.dependencies;
    this.drafts.push(draft);
    try {
      log.record({
        request_id: this.id,
        attempt_number: this.drafts.length,
        timestamp: zonedTime(calendar.now(), calendar.zone()).toPlainDateTime().toString(),
        client: this.client,
        nlq: this.question,
        sql: draft.sql ?? null,
        ...outcome,
        input_tokens: draft.inputTokens ?? 0,
        output_tokens: draft.outputTokens ?? 0,
        elapsed_ms: this.elapsedMs(),
        sql_generator_llm: draft.generator,
        sql_generating_llm_prompt: draft.prompt ?? null,
      });
    } catch (error) {
      this.notes.push(`This attempt could not be logged. ${explain(error)}`);
    }
  }
}
