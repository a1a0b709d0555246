import {
  describeReply,
  isRecord,
  isSuccess,
  outcomeOf,
  parseWith,
  type Reply,
  Upstream,
  type UpstreamLimits,
  VitalsError,
  WriteError,
} from '@vitals/core';
import { z } from 'zod';

export const KEY_ADVICE =
  'Set HEVY_API_KEY to a key from https://hevy.com/settings?developer (it needs Hevy PRO).';

/** Each list's array key and largest page. */
const LISTS = {
  '/workouts/events': ['events', 10],
  '/routines': ['routines', 10],
  '/routine_folders': ['routine_folders', 10],
  '/body_measurements': ['body_measurements', 10],
  '/exercise_templates': ['exercise_templates', 100],
} as const;
type ListPath = keyof typeof LISTS;

const ENVELOPES = ['workout', 'routine', 'routine_folder', 'data'];
const MOST_PAGES = 5000;

/** A record can be bare, in an envelope, or in an array of one inside an envelope. */
export function unwrap(body: unknown): unknown {
  const key = isRecord(body) && ENVELOPES.find((name) => name in body);
  const inner = isRecord(body) && key ? body[key] : body;
  return Array.isArray(inner) ? inner[0] : inner;
}

function inWords(reply: Reply): string {
  const error = isRecord(reply.json) ? (reply.json.error ?? reply.json.message) : undefined;
  return describeReply('Hevy', reply, typeof error === 'string' ? error : JSON.stringify(error));
}

/** A refusal of a write, with the reply, for the few callers that react to it. */
export class HevyWriteError extends WriteError {
  constructor(
    readonly reply: Reply,
    next?: string,
  ) {
    super(outcomeOf(reply), inWords(reply), next);
  }
}

const CHECK_FIRST = 'Read it back before trying again: Hevy would save a repeat as a second entry.';

export class HevyClient {
  private readonly upstream: Upstream;

  constructor(baseUrl: string, apiKey: string, limits?: Partial<UpstreamLimits>) {
    this.upstream = new Upstream({
      name: 'Hevy',
      baseUrl: `${baseUrl.replace(/(\/v1)?\/*$/, '')}/v1`,
      headers: { 'api-key': apiKey },
      limits,
    });
  }

  /** Undefined where Hevy has no such record. */
  async find<Schema extends z.ZodType>(path: string, schema: Schema, signal: AbortSignal) {
    const body = await this.read(path, {}, signal);
    return body === undefined ? undefined : parsed(schema, unwrap(body));
  }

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
    const [key, pageSize] = LISTS[path];
    const body = await this.read(path, { ...query, pageSize }, signal);
    // A page past the end is a 404, and for some accounts so is the first page of an empty list.
    if (body === undefined) return { items: [], pageCount: 0 };
    const page = parsed(z.looseObject({ page_count: z.coerce.number().max(MOST_PAGES) }), body);
    // An empty feed has `workouts` in place of `events`.
    const items = page[key] ?? parsed(z.tuple([]), page.workouts);
    return { items: parsed(z.array(schema), items), pageCount: page.page_count };
  }

  async all<Schema extends z.ZodType>(path: ListPath, schema: Schema, signal: AbortSignal) {
    const first = await this.page(path, schema, { page: 1 }, signal);
    const rest = Array.from({ length: Math.max(first.pageCount - 1, 0) }, (_, index) =>
      this.page(path, schema, { page: index + 2 }, signal),
    );
    return [first, ...(await Promise.all(rest))].flatMap(({ items }) => items);
  }

  async workoutCount(signal: AbortSignal): Promise<number> {
    const schema = z.object({ workout_count: z.coerce.number() });
    return (await this.get('/workouts/count', schema, signal)).workout_count;
  }

  /** Any 2xx means that the write happened, whatever its body, unless that is a web page. */
  async write(method: 'POST' | 'PUT' | 'DELETE', path: string, body: unknown, signal: AbortSignal) {
    const reply = await this.upstream
      .write(method, path, { body, signal })
      .catch((error: unknown) => {
        if (!(error instanceof WriteError)) throw error;
        const next = error.outcome === 'unknown' ? CHECK_FIRST : 'It is safe to try again.';
        throw new WriteError(error.outcome, error.detail, next);
      });
    if (isSuccess(reply) && !reply.text.trimStart().startsWith('<')) return reply;
    const advice = outcomeOf(reply) === 'unknown' ? CHECK_FIRST : undefined;
    throw new HevyWriteError(reply, reply.status === 401 ? KEY_ADVICE : advice);
  }

  private async read(
    path: string,
    query: Record<string, string | number | undefined>,
    signal: AbortSignal,
  ) {
    const reply = await this.upstream.read(path, { query, signal });
    if (reply.status === 404 && !reply.text.startsWith('<')) return undefined;
    if (isSuccess(reply) && reply.json !== undefined) return reply.json;
    if (reply.status === 401 || reply.status === 403) {
      throw new VitalsError('config', inWords(reply), { next: KEY_ADVICE });
    }
    throw new VitalsError(reply.status === 400 ? 'input' : 'upstream', inWords(reply));
  }
}

function parsed<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  return parseWith(schema, body, {
    kind: 'upstream',
    what: "Hevy's reply has an unexpected shape",
  });
}

/** The id in the reply to a create: in a record, or by itself as JSON or plain text. Else empty. */
export function createdId({ json, text }: Reply, notes: string[]): string {
  const found = unwrap(json ?? text.trim());
  // A bare id of digits and one "e" would read as a JSON number.
  const id = isRecord(found) ? found.id : typeof found === 'number' ? text.trim() : found;
  if (/^[\w-]{1,64}$/.test(String(id ?? ''))) return String(id);
  notes.push('Hevy saved it but returned no id. Do not create it again.');
  return '';
}
