import {
  CALL_DEADLINE_MS,
  type Calendar,
  type CallContext,
  explain,
  plural,
  type Secrets,
  VitalsError,
  withDeadline,
} from '@vitals/core';
import type { QueryConfig } from '../config.ts';
import { checkSql } from '../llm/check-sql.ts';
import { cleanSql } from '../llm/clean-sql.ts';
import type { Model } from '../llm/model.ts';
import { buildPrompt } from '../llm/prompt.ts';
import type { QueryLog } from '../log/query-log.ts';
import type { Table } from '../sandbox/protocol.ts';
import { type Sandbox, SqlError } from '../sandbox/sandbox.ts';
import type { Answer } from './answer.ts';
import { type Draft, Inquiry } from './inquiry.ts';
import type { SemanticLayer } from './semantic-layer.ts';
import type { Snapshot, Source } from './snapshot.ts';

export interface AskerDependencies {
  source: Source;
  config: QueryConfig;
  model: Model | undefined;
  layer: SemanticLayer;
  sandbox: Sandbox;
  log: QueryLog;
  calendar: Calendar;
  secrets: Secrets;
}

/** Leaves time to reply with the schema and the diagnostics before the call itself expires. */
const ANSWER_DEADLINE_MS = CALL_DEADLINE_MS - 4000;

const tooSlow = () =>
  new VitalsError('timeout', 'No answer came in time; the model may still be loading.');

/** Answers questions about one database: by the planner where it can, else by the model. */
export class Asker {
  constructor(private readonly dependencies: AskerDependencies) {}

  async ask(question: string, { signal, client }: CallContext): Promise<Answer> {
    const { source, layer } = this.dependencies;
    const inquiry = new Inquiry(question, client, this.dependencies);
    const deadline = { ms: ANSWER_DEADLINE_MS, signal, expired: tooSlow };
    let snapshot: Snapshot | undefined;
    try {
      return await withDeadline(deadline, async (inTime) => {
        snapshot = await source();
        return this.answer(inquiry, snapshot, inTime);
      });
    } catch (error) {
      if (!snapshot || signal.aborted || !(error instanceof VitalsError)) throw error;
      const schema = await layer.schema(await source(signal), signal);
      return inquiry.failure(explain(error), schema);
    }
  }

  private async answer(inquiry: Inquiry, snapshot: Snapshot, signal: AbortSignal): Promise<Answer> {
    const { config, model, sandbox } = this.dependencies;
    const run = (sql: string) => sandbox.query(snapshot.target, sql, signal, 'planner');
    const planned = config.planner
      ? await snapshot.plan(inquiry.question)
      : { declined: 'it is turned off' };

    if ('sql' in planned) {
      const table = await attempt(inquiry, { generator: 'planner', sql: planned.sql }, () =>
        run(planned.sql),
      );
      return inquiry.answer(table, await planned.notes(run));
    }
    if (model) return this.askModel(model, inquiry, await this.dependencies.source(signal), signal);

    const error = new VitalsError(
      'config',
      `The built-in planner did not answer (${planned.declined}), and no model is configured.`,
    );
    inquiry.recordFailure({ generator: null }, error);
    throw error;
  }

  private async askModel(model: Model, inquiry: Inquiry, snapshot: Snapshot, signal: AbortSignal) {
    const { config, layer, sandbox } = this.dependencies;
    const context = await layer.context(snapshot, inquiry.question, signal, inquiry.notes);
    for (let tries = 1; ; tries++) {
      const prompt = buildPrompt(context, config.llm, inquiry.question, inquiry.failures);
      const draft: Draft = { generator: model.name, prompt };
      try {
        const table = await attempt(inquiry, draft, async () => {
          const { text, wasCutOff, ...tokens } = await model.complete(prompt, signal);
          Object.assign(draft, tokens);
          if (wasCutOff) {
            throw new VitalsError('upstream', 'The model ran out of tokens before it finished.', {
              next: 'If it is a thinking model, set no_think in config.json.',
            });
          }
          draft.sql = cleanSql(text, config.llm.prompt_format.response_prefix ?? '');
          if (draft.sql === '') throw new SqlError('The reply had no SQL in it.');
          if (config.semantic_layer.checks) checkSql(draft.sql, snapshot.types);
          return sandbox.query(snapshot.target, draft.sql, signal);
        });
        const caution = `${model.name} wrote the SQL: check that it reads the question right.`;
        return inquiry.answer(table, [caution, ...snapshot.notes]);
      } catch (error) {
        if (!(error instanceof SqlError)) throw error;
        if (tries <= config.database.max_retries) continue;
        const message = `The model's SQL failed in ${plural(tries, 'attempt')}: ${error.message}`;
        throw new VitalsError('upstream', message);
      }
    }
  }
}

async function attempt(inquiry: Inquiry, draft: Draft, work: () => Promise<Table>): Promise<Table> {
  try {
    const table = await work();
    inquiry.recordSuccess(draft, table);
    return table;
  } catch (error) {
    inquiry.recordFailure(draft, error);
    throw error;
  }
}
