import {
  isSuccess,
  outcomeOf,
  type PauseSharing,
  type Reply,
  Upstream,
  type UpstreamLimits,
  VitalsError,
  WriteError,
} from '@vitals/core';
import * as z from 'zod';
import { describeFailure, parseBody, unwrap } from './replies.ts';

export const KEY_ADVICE =
  'Set HEVY_API_KEY to a key from https://hevy.com/settings?developer (it needs Hevy PRO).';
const RETRY_ADVICE = 'Repeat the same call: Vitals reads Hevy first, so it is saved once.';

/** For each list, the key of its array and the largest page that Hevy allows. */
const LISTS = {
  '/workouts': { key: 'workouts', pageSize: 10 },
  '/workouts/events': { key: 'events', pageSize: 10 },
  '/routines': { key: 'routines', pageSize: 10 },
  '/routine_folders': { key: 'routine_folders', pageSize: 10 },
  '/body_measurements': { key: 'body_measurements', pageSize: 10 },
  '/exercise_templates': { key: 'exercise_templates', pageSize: 100 },
};
export type ListPath = keyof typeof LISTS;
export const PAGES_AT_ONCE = 4;

/** Far more than any account has. It keeps a wrong count from starting endless requests. */
const MAX_PAGES = 5000;
const pageSchema = z.looseObject({ page_count: z.coerce.number().max(MAX_PAGES) });
const countSchema = z.object({ workout_count: z.coerce.number() });

/** A failed write that keeps Hevy's reply, for callers that react to its status. */
export class HevyWriteError extends WriteError {
  constructor(
    readonly reply: Reply,
    next?: string,
  ) {
    super(outcomeOf(reply), describeFailure(reply), next);
  }
}

/** Hevy is down or unreachable, as opposed to refusing the request. */
export function isOutage(error: unknown): error is VitalsError {
  return error instanceof VitalsError && error.kind === 'upstream';
}

function adviceAfter(failedWrite: Reply): string | undefined {
  if (failedWrite.status === 401) return KEY_ADVICE;
  return outcomeOf(failedWrite) === 'unknown' ? RETRY_ADVICE : undefined;
}

export class HevyClient {
  private readonly upstream: Upstream;

  constructor(
    baseUrl: string,
    apiKey: string,
    pauseSharing: PauseSharing,
    limits?: Partial<UpstreamLimits>,
  ) {
    this.upstream = new Upstream({
      name: 'Hevy',
      baseUrl: `${baseUrl.replace(/(\/v1)?\/*$/, '')}/v1`,
      headers: { 'api-key': apiKey },
      limits,
      limitsWrites: true,
      pauseSharing,
    });
  }

  /** One record, or undefined where Hevy has no such record. */
  async find<Schema extends z.ZodType>(path: string, schema: Schema, signal: AbortSignal) {
    const body = await this.read(path, {}, signal);
    return body === undefined ? undefined : parseBody(schema, unwrap(body));
  }

  /** One record, or an error where Hevy has no such record. */
  async get<Schema extends z.ZodType>(path: string, schema: Schema, signal: AbortSignal) {
    const found = await this.find(path, schema, signal);
    if (found !== undefined) return found;
    throw new VitalsError('not_found', `Hevy has nothing at ${decodeURIComponent(path)}.`, {
      next: 'Take ids from the tool that lists them.',
    });
  }

  async page<Schema extends z.ZodType>(
    path: ListPath,
    schema: Schema,
    query: { page: number; since?: string | undefined },
    signal: AbortSignal,
  ): Promise<{ items: z.output<Schema>[]; pageCount: number }> {
    const { key, pageSize } = LISTS[path];
    const body = await this.read(path, { ...query, pageSize }, signal);
    // A page past the end is a 404, and for some accounts so is the first page of an empty list.
    if (body === undefined) return { items: [], pageCount: 0 };
    const page = parseBody(pageSchema, body);
    // An empty feed has `workouts` in place of `events`.
    const items = page[key] ?? parseBody(z.tuple([]), page.workouts);
    return { items: parseBody(z.array(schema), items), pageCount: page.page_count };
  }

  async workoutCount(signal: AbortSignal): Promise<number> {
    const { workout_count } = await this.get('/workouts/count', countSchema, signal);
    return workout_count;
  }

  /** Any 2xx means that the write happened, whatever its body, unless that is a web page. */
  async write(method: 'POST' | 'PUT' | 'DELETE', path: string, body: unknown, signal: AbortSignal) {
    let reply: Reply;
    try {
      reply = await this.upstream.write(method, path, { body, signal });
    } catch (error) {
      if (!(error instanceof WriteError)) throw error;
      const next = error.outcome === 'unknown' ? RETRY_ADVICE : 'It is safe to try again.';
      throw new WriteError(error.outcome, error.detail, next);
    }
    const isWebPage = reply.text.trimStart().startsWith('<');
    if (isSuccess(reply) && !isWebPage) return reply;
    throw new HevyWriteError(reply, adviceAfter(reply));
  }

  private async read(
    path: string,
    query: Record<string, string | number | undefined>,
    signal: AbortSignal,
  ) {
    const reply = await this.upstream.read(path, { query, signal });
    // A 404 that is a web page says nothing about the record: the request missed the API.
    if (reply.status === 404 && !reply.text.startsWith('<')) return undefined;
    if (isSuccess(reply) && reply.json !== undefined) return reply.json;
    if (reply.status === 401 || reply.status === 403) {
      throw new VitalsError('config', describeFailure(reply), { next: KEY_ADVICE });
    }
    throw new VitalsError(reply.status === 400 ? 'input' : 'upstream', describeFailure(reply));
  }
}
