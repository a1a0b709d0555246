import { randomUUID } from 'node:crypto';
import { type Calendar, explain, type Secrets, truncate, zonedTime } from '@vitals/core';
import { sumBy } from 'es-toolkit';
import type { FailedAttempt } from '../llm/prompt.ts';
import type { QueryLog } from '../log/query-log.ts';
import { InvalidQuery } from '../query/refusal.ts';
import { type Answer, type Result, resultOf } from './answer.ts';

/** One try at getting SQL for the question. */
export interface Draft {
  generator: string | null;
  sql?: string;
  prompt?: string;
  inputTokens?: number;
  outputTokens?: number;
}

export interface TraceDependencies {
  log: QueryLog;
  calendar: Calendar;
  secrets: Secrets;
}

/** Failed SQL goes into the next prompt and the reply, and a runaway model could fill both. */
const LONGEST_FAILED_SQL = 1500;

/** Follows one question: logs each attempt, and adds them up for the reply's diagnostics. */
export class QuestionTrace {
  readonly failures: FailedAttempt[] = [];
  private readonly notes: string[] = [];
  private readonly drafts: Draft[] = [];
  private readonly id = randomUUID();
  private readonly started = performance.now();

  constructor(
    readonly question: string,
    private readonly client: string,
    private readonly dependencies: TraceDependencies,
  ) {}

  addNotes(notes: readonly string[]): void {
    this.notes.push(...notes);
  }

  /** Runs one attempt, and logs the draft as it stands when the attempt ends. */
  async attempt<Found extends Result>(draft: Draft, work: () => Promise<Found>): Promise<Found> {
    try {
      const result = await work();
      this.record(draft, { success: true, error_message: null, row_count: result.row_count });
      return result;
    } catch (error) {
      // The question then goes on to a model, or is logged as declined.
      if (!(error instanceof InvalidQuery)) this.recordFailure(draft, error);
      throw error;
    }
  }

  recordFailure(draft: Draft, error: unknown): void {
    const message = this.dependencies.secrets.redact(explain(error));
    if (draft.sql !== undefined) {
      this.failures.push({ sql: truncate(draft.sql, LONGEST_FAILED_SQL), error: message });
    }
    this.record(draft, { success: false, error_message: message, row_count: null });
  }

  answer(result: Result, further: string[]): Answer {
    const notes = [...result.notes, ...further, ...this.notes];
    return { success: true, ...result, notes, diagnostics: this.diagnostics() };
  }

  failure(error: string, schema: string): Answer {
    const nothing = resultOf({ columns: [], rows: [], truncated: false }, this.notes);
    return { success: false, error, ...nothing, schema, diagnostics: this.diagnostics() };
  }

  lastSql(): string | undefined {
    return this.drafts.findLast((draft) => draft.sql)?.sql;
  }

  private diagnostics(): Answer['diagnostics'] {
    return {
      sql: this.lastSql() ?? null,
      generator: this.drafts.at(-1)?.generator ?? null,
      retry_count: Math.max(this.drafts.length - 1, 0),
      errors: this.failures,
      input_tokens: sumBy(this.drafts, (draft) => draft.inputTokens ?? 0),
      output_tokens: sumBy(this.drafts, (draft) => draft.outputTokens ?? 0),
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
