import {
  CALL_DEADLINE_MS,
  type CallContext,
  explain,
  plural,
  VitalsError,
  withDeadline,
} from '@vitals/core';
import type { QueryConfig } from '../config.ts';
import type { Declined, Understood } from '../english/decline.ts';
import { checkSql } from '../llm/check-sql.ts';
import { cleanSql } from '../llm/clean-sql.ts';
import { declineIn } from '../llm/decline.ts';
import type { Completion, ConfiguredModel, Model } from '../llm/model.ts';
import { buildPrompt } from '../llm/prompt.ts';
import { PromptContextBuilder } from '../llm/prompt-context.ts';
import { schemaText } from '../llm/schema.ts';
import type { Query } from '../query/query.ts';
import { InvalidQuery } from '../query/refusal.ts';
import { SqlError } from '../sandbox/errors.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { type Answer, type Result, resultOf, resultOfQuery } from './answer.ts';
import type { DatabaseState, QueryableDatabase, ReadAsAnalysis } from './database.ts';
import { withFurtherParts } from './second-part.ts';
import { type Draft, QuestionTrace, type TraceDependencies } from './trace.ts';

interface AskerDependencies extends TraceDependencies {
  database: QueryableDatabase;
  config: QueryConfig;
  model: ConfiguredModel;
  sandbox: Sandbox;
  /** Where auto-queries look for files. */
  fileFolders: string[];
  /** The call to make after a decline, and after any other failure. */
  advice: { forDecline(declined: Declined): string; forFailure: string };
}

/** Changes the query that a question was read as, before it is run. */
export type Adjustment = (query: Query, state: DatabaseState) => Query;

class ModelDeclined extends VitalsError {}

/** The time kept for replying with the schema and the diagnostics before the call expires. */
const REPLY_MARGIN_MS = 4000;

const tooSlow = () =>
  new VitalsError(
    'timeout',
    'No answer came in time. The tables may still be building, or a model loading: ask again.',
  );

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
    throw new ModelDeclined(
      'not_found',
      `${name} declined: it says the data cannot tell${reason}.`,
    );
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

  async ask(
    question: string,
    { signal, client }: CallContext,
    adjust: Adjustment = (query) => query,
  ): Promise<Answer> {
    const trace = new QuestionTrace(question, client, this.dependencies);
    const deadline = { ms: CALL_DEADLINE_MS - REPLY_MARGIN_MS, signal, expired: tooSlow };
    let state: DatabaseState | undefined;
    try {
      return await withDeadline(deadline, async (inTime) => {
        state = await this.dependencies.database.state(inTime);
        return this.answer(trace, state, adjust, inTime);
      });
    } catch (error) {
      // Without a database there is no schema to give.
      if (!state || signal.aborted || !(error instanceof VitalsError)) throw error;
      const { forFailure } = this.dependencies.advice;
      return trace.failure(`${explain(error)} ${forFailure}`, await this.schemaOf(state, signal));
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

  private async answer(
    trace: QuestionTrace,
    state: DatabaseState,
    adjust: Adjustment,
    signal: AbortSignal,
  ) {
    const { config, model } = this.dependencies;
    const read = config.planner
      ? await state.read(trace.question)
      : { declined: 'it is turned off' };
    const planned = await this.runPlanned(read, trace, state, adjust);
    if (!('declined' in planned)) return planned;

    if (model && !('disabled' in model)) {
      return this.askModel(model, trace, state, signal).catch((error: unknown) => {
        if (!(error instanceof ModelDeclined)) throw error;
        return this.decline(error, planned, trace, state);
      });
    }
    const unanswered = `The built-in planner did not answer (${planned.declined})`;
    const noModel = model ? `the model is disabled. ${model.disabled}` : 'no model is configured.';
    const error = new VitalsError('config', `${unanswered}, and ${noModel}`);
    trace.recordFailure({ generator: null }, error);
    return this.decline(error, planned, trace, state);
  }

  /** Short, since declines are common and the caller pays for each word. */
  private decline(
    error: VitalsError,
    declined: Declined,
    trace: QuestionTrace,
    state: DatabaseState,
  ): Answer {
    const message = `${explain(error)} ${this.dependencies.advice.forDecline(declined)}`;
    return { ...trace.failure(message, state.outline), draft: declined.draft };
  }

  private async runPlanned(
    read: Understood | ReadAsAnalysis | Declined,
    trace: QuestionTrace,
    state: DatabaseState,
    adjust: Adjustment,
  ): Promise<Answer | Declined> {
    if ('declined' in read) return read;
    try {
      if ('analyse' in read) return await this.runAnalysis(read, trace);
      return await this.runTyped({ ...read, query: adjust(read.query, state) }, trace, state);
    } catch (error) {
      if (!(error instanceof InvalidQuery)) throw error;
      return { declined: error.message.replace(/\.$/, '') };
    }
  }

  private async runAnalysis(
    { analyse, notes }: ReadAsAnalysis,
    trace: QuestionTrace,
  ): Promise<Answer> {
    const { chart, ...result } = await trace.attempt({ generator: 'planner' }, analyse);
    return { ...trace.answer(result, notes), analysis: { chart } };
  }

  private async runTyped(
    { query, notes, ...further }: Understood,
    trace: QuestionTrace,
    state: DatabaseState,
  ): Promise<Answer> {
    const draft: Draft = { generator: 'planner' };
    const result = await trace.attempt(draft, async () => {
      const found = await state.run(query);
      draft.sql = found.sql;
      return resultOfQuery(await withFurtherParts(further, found, state));
    });
    return trace.answer(result, notes);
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
        const result = await this.tryPrompt(model, prompt, trace, state, signal);
        const caution = `${model.name} wrote the SQL: check that it reads the question right.`;
        return trace.answer(result, [caution, ...state.notesFor(trace.lastSql())]);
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
  ): Promise<Result> {
    const { config, sandbox } = this.dependencies;
    // Filled in step by step, so that the log shows how far a failed attempt got.
    const draft: Draft = { generator: model.name, prompt };
    return trace.attempt(draft, async () => {
      const completion = await model.complete(prompt, signal);
      draft.inputTokens = completion.inputTokens;
      draft.outputTokens = completion.outputTokens;
      draft.sql = sqlIn(completion, model);
      if (draft.sql === '') throw new SqlError('The reply had no SQL in it.');
      if (config.semantic_layer.checks) checkSql(draft.sql, state.facts.types);
      return resultOf(await sandbox.query(state.target, draft.sql, signal), []);
    });
  }
}
