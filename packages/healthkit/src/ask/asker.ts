import {
  CALL_DEADLINE_MS,
  type CallContext,
  explain,
  plural,
  VitalsError,
  withDeadline,
} from '@vitals/core';
import type { QueryConfig } from '../config.ts';
import { checkSql } from '../llm/check-sql.ts';
import { cleanSql } from '../llm/clean-sql.ts';
import { declineIn } from '../llm/decline.ts';
import type { Completion, ConfiguredModel, Model } from '../llm/model.ts';
import { buildPrompt } from '../llm/prompt.ts';
import { PromptContextBuilder } from '../llm/prompt-context.ts';
import { schemaText } from '../llm/schema.ts';
import type { PlannedQuery } from '../query/planned.ts';
import { SqlError } from '../sandbox/errors.ts';
import type { Table } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Answer } from './answer.ts';
import type { DatabaseState, QueryableDatabase } from './database.ts';
import { type Draft, QuestionTrace, type TraceDependencies } from './trace.ts';

interface AskerDependencies extends TraceDependencies {
  database: QueryableDatabase;
  config: QueryConfig;
  model: ConfiguredModel;
  sandbox: Sandbox;
  /** Where auto-queries look for files. */
  fileFolders: string[];
}

/** The time kept for replying with the schema and the diagnostics before the call expires. */
const REPLY_MARGIN_MS = 4000;

const tooSlow = () =>
  new VitalsError('timeout', 'No answer came in time; the model may still be loading.');

/** Throws where asking again would not help. */
function sqlIn({ text, wasCutOff }: Completion, { name, promptFormat }: Model): string {
  if (wasCutOff) {
    throw new VitalsError('upstream', 'The model ran out of tokens before it finished.', {
      next: 'In config.json, raise max_tokens, or set no_think for a thinking model.',
    });
  }
  const decline = declineIn(text);
  if (decline) {
    const reason = decline.declined ? ` (${JSON.stringify(decline.declined)})` : '';
    throw new VitalsError('not_found', `${name} declined: it says the data cannot tell${reason}.`);
  }
  return cleanSql(text, promptFormat.response_prefix ?? '');
}

/** Answers questions about one database: by the planner where it can, else by the model. */
export class Asker {
  private readonly promptContext: PromptContextBuilder;

  constructor(private readonly dependencies: AskerDependencies) {
    const { config, sandbox, fileFolders } = dependencies;
    this.promptContext = new PromptContextBuilder(config, sandbox, fileFolders);
  }

  async ask(question: string, { signal, client }: CallContext): Promise<Answer> {
    const trace = new QuestionTrace(question, client, this.dependencies);
    const deadline = { ms: CALL_DEADLINE_MS - REPLY_MARGIN_MS, signal, expired: tooSlow };
    let state: DatabaseState | undefined;
    try {
      return await withDeadline(deadline, async (inTime) => {
        state = await this.dependencies.database.state(inTime);
        return this.answer(trace, state, inTime);
      });
    } catch (error) {
      // Without a database there is no schema to give.
      if (!state || signal.aborted || !(error instanceof VitalsError)) throw error;
      return trace.failure(explain(error), await this.schemaOf(state, signal));
    }
  }

  /** All that a caller needs in order to write the SQL itself. */
  async schema(signal: AbortSignal): Promise<string> {
    return this.schemaOf(await this.dependencies.database.state(signal), signal);
  }

  private schemaOf(state: DatabaseState, signal: AbortSignal): Promise<string> {
    const { sandbox, config } = this.dependencies;
    return schemaText(sandbox, config, state, signal);
  }

  private async answer(trace: QuestionTrace, state: DatabaseState, signal: AbortSignal) {
    const { config, model } = this.dependencies;
    const planned = config.planner
      ? await state.plan(trace.question)
      : { declined: 'it is turned off' };
    if ('sql' in planned) return this.runPlanned(planned, trace, state, signal);
    if (model && !('disabled' in model)) return this.askModel(model, trace, state, signal);

    const unanswered = `The built-in planner did not answer (${planned.declined})`;
    const noModel = model ? `the model is disabled. ${model.disabled}` : 'no model is configured.';
    const error = new VitalsError('config', `${unanswered}, and ${noModel}`);
    trace.recordFailure({ generator: null }, error);
    throw error;
  }

  private async runPlanned(
    planned: PlannedQuery,
    trace: QuestionTrace,
    { target }: DatabaseState,
    signal: AbortSignal,
  ): Promise<Answer> {
    const run = (sql: string) => this.dependencies.sandbox.query(target, sql, signal, 'planner');
    const draft = { generator: 'planner', sql: planned.sql };
    const table = await trace.attempt(draft, () => run(planned.sql));
    return trace.answer(table, await planned.notes(run));
  }

  /** SQL that fails goes back to the model with its error, up to `max_retries` times. */
  private async askModel(
    model: Model,
    trace: QuestionTrace,
    state: DatabaseState,
    signal: AbortSignal,
  ): Promise<Answer> {
    const { config } = this.dependencies;
    const { context, notes } = await this.promptContext.build(state, trace.question, signal);
    trace.addNotes(notes);

    for (let attempts = 1; ; attempts++) {
      const prompt = buildPrompt(context, model.promptFormat, trace.question, trace.failures);
      try {
        const table = await this.tryPrompt(model, prompt, trace, state, signal);
        const caution = `${model.name} wrote the SQL: check that it reads the question right.`;
        return trace.answer(table, [caution, ...state.notesFor(trace.lastSql())]);
      } catch (error) {
        if (!(error instanceof SqlError)) throw error;
        if (attempts > config.database.max_retries) {
          const failed = `The model's SQL failed in ${plural(attempts, 'attempt')}`;
          throw new VitalsError('upstream', `${failed}: ${error.message}`);
        }
      }
    }
  }

  private tryPrompt(
    model: Model,
    prompt: string,
    trace: QuestionTrace,
    state: DatabaseState,
    signal: AbortSignal,
  ): Promise<Table> {
    const { config, sandbox } = this.dependencies;
    // Filled in step by step, so that the log shows how far a failed attempt got.
    const draft: Draft = { generator: model.name, prompt };
    return trace.attempt(draft, async () => {
      const completion = await model.complete(prompt, signal);
      draft.inputTokens = completion.inputTokens;
      draft.outputTokens = completion.outputTokens;
      draft.sql = sqlIn(completion, model);
      if (draft.sql === '') throw new SqlError('The reply had no SQL in it.');
      if (config.semantic_layer.checks) checkSql(draft.sql, state.types);
      return sandbox.query(state.target, draft.sql, signal);
    });
  }
}
