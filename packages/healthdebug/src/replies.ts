import {
  describeReply,
  isRecord,
  isSuccess,
  outcomeOf,
  type Reply,
  waitInWords,
} from '@vitals/core';
import { z } from 'zod';

export const BACKEND = 'Health Debug';
export const TOKEN_ADVICE =
  'Signed in to Health Debug, mint a personal access token (POST /api/auth/tokens; it starts with ' +
  'togo_pat_), and set it as HEALTHDEBUG_TOKEN.';

const problemSchema = z.object({
  title: z.string().optional(),
  detail: z.string().optional(),
  message: z.string().optional(),
  errors: z.array(z.object({ message: z.string(), location: z.string().optional() })).nullish(),
  error: z
    .union([z.string(), z.object({ code: z.string().optional(), message: z.string() })])
    .nullish(),
});

/** The message in any of ToGO's JSON error shapes. Its rate limiter answers in plain text. */
function wordsOf({ json }: Reply): string | undefined {
  const { title, detail, message, errors, error } = problemSchema.safeParse(json).data ?? {};
  const main =
    detail ??
    (typeof error === 'string' ? [error, message].filter(Boolean).join(': ') : error?.message);
  const faults = (errors ?? []).map((one) =>
    [one.location, one.message].filter(Boolean).join(': '),
  );
  return [main ?? message ?? title, ...faults].filter(Boolean).join('; ') || undefined;
}

function waitOf({ json, retryAfterSeconds }: Reply): string {
  if (retryAfterSeconds || !isRecord(json)) return '';
  const [seconds, until] = [
    json.retry_after ?? json.retryAfter,
    json.next_allowed_at ?? json.nextAllowedAt,
  ];
  if (typeof seconds === 'number') return ` Wait ${waitInWords(Math.ceil(seconds))}.`;
  return typeof until === 'string' ? ` Allowed again at ${until}.` : '';
}

export const inWords = (reply: Reply): string =>
  describeReply(BACKEND, reply, wordsOf(reply)) + waitOf(reply);

export function adviceFor({ status, json }: Reply): string | undefined {
  if (status === 401) return TOKEN_ADVICE;
  if (status === 403) return 'The token may lack an ability that this needs.';
  const isUnknownRoute = [404, 405].includes(status) && !(isRecord(json) && 'detail' in json);
  return isUnknownRoute ? 'Run `healthdebug doctor` to compare the routes.' : undefined;
}

function isRefusalBody(json: unknown): boolean {
  if (!isRecord(json)) return false;
  const verdicts = [json.outcome, json.status];
  return (
    Boolean(json.error) ||
    [json.ok, json.success, json.recorded, json.logged].includes(false) ||
    verdicts.some((one) => /^(refused|rejected|error|failed)$/.test(String(one)))
  );
}

export const isState = (reply: Reply): boolean =>
  isSuccess(reply) &&
  typeof reply.json === 'object' &&
  reply.json !== null &&
  !isRefusalBody(reply.json);

/**
 * What a reply says about a write. `turned_away` comes from before the backend looked at the key,
 * so unlike `refused` it says nothing about an earlier attempt with that key.
 */
export function verdictOn(reply: Reply): 'stored' | 'refused' | 'turned_away' | 'unknown' {
  const { status, text, json } = reply;
  if ((isState(reply) && isRecord(json)) || ([201, 204].includes(status) && text === ''))
    return 'stored';
  if (isSuccess(reply)) return isRefusalBody(json) ? 'refused' : 'unknown';
  const isStillRunning =
    status === 409 && /idempoten|in progress|in flight|processing|outstanding/i.test(text);
  if (outcomeOf(reply) === 'unknown' || isStillRunning) return 'unknown';
  // A 409 or a 429 can also be a key in use or a rate limit, so only an engine's words settle it.
  const isEngine =
    [400, 422].includes(status) ||
    ([409, 429].includes(status) && /cool|\bcap|daily|grace/i.test(text));
  return isEngine && isRecord(json) ? 'refused' : 'turned_away';
}

/** The backend's own words on an entry that it recorded but flagged. */
export function warningIn(state: unknown): string | undefined {
  if (!isRecord(state)) return undefined;
  const isFlagged = state.flagged === true || state.outcome === 'flagged';
  const given =
    state.warning ??
    state.warnings ??
    (isFlagged ? (state.message ?? 'The entry was flagged.') : []);
  return (
    [given]
      .flat()
      .map((one) => (typeof one === 'string' ? one : JSON.stringify(one)))
      .join(' ') || undefined
  );
}
