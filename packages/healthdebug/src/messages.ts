// Puts the backend's replies into words. It is built on ToGO, which has several error shapes.
import { describeReply, isRecord, type Reply, waitInWords } from '@vitals/core';
import * as z from 'zod';

export const BACKEND = 'Health Debug';
export const TOKEN_ADVICE =
  'Signed in to Health Debug, mint a personal access token (POST /api/auth/tokens; it starts ' +
  'with togo_pat_), and set it as HEALTHDEBUG_TOKEN.';

const problemSchema = z.object({
  title: z.string().optional(),
  detail: z.string().optional(),
  message: z.string().optional(),
  errors: z.array(z.object({ message: z.string(), location: z.string().optional() })).nullish(),
  error: z
    .union([z.string(), z.object({ code: z.string().optional(), message: z.string() })])
    .nullish(),
});
type Problem = z.output<typeof problemSchema>;

/** Joins the parts that are there. */
export function joinPresent(parts: (string | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

function headlineOf({ title, detail, message, error }: Problem): string | undefined {
  if (detail !== undefined) return detail;
  if (typeof error === 'string') return joinPresent([error, message], ': ');
  return error?.message ?? message ?? title;
}

/** Undefined where the body has no JSON message. The rate limiter answers in plain text. */
function messageIn({ json }: Reply): string | undefined {
  const problem = problemSchema.safeParse(json).data;
  if (!problem) return undefined;
  const fieldErrors = (problem.errors ?? []).map(({ location, message }) =>
    joinPresent([location, message], ': '),
  );
  return joinPresent([headlineOf(problem), ...fieldErrors], '; ') || undefined;
}

/** A wait that the body gives. One in the Retry-After header is described already. */
function waitIn({ json, retryAfterSeconds }: Reply): string | undefined {
  if (retryAfterSeconds || !isRecord(json)) return undefined;
  const seconds = json.retry_after ?? json.retryAfter;
  if (typeof seconds === 'number') return `Wait ${waitInWords(Math.ceil(seconds))}.`;
  const until = json.next_allowed_at ?? json.nextAllowedAt;
  return typeof until === 'string' ? `Allowed again at ${until}.` : undefined;
}

/** "Health Debug answered 429: Water is cooling down. Wait 20 seconds." */
export function describeFailure(reply: Reply): string {
  return joinPresent([describeReply(BACKEND, reply, messageIn(reply)), waitIn(reply)], ' ');
}

export function adviceFor({ status, json }: Reply): string | undefined {
  if (status === 401) return TOKEN_ADVICE;
  if (status === 403) return 'The token may lack an ability that this needs.';
  // A route that exists explains its own 404 in `detail`.
  const hasDetail = isRecord(json) && 'detail' in json;
  const isUnknownRoute = [404, 405].includes(status) && !hasDetail;
  return isUnknownRoute ? 'Run `healthdebug doctor` to compare the routes.' : undefined;
}

function warningsIn(state: Record<string, unknown>): unknown[] {
  const given = state.warning ?? state.warnings;
  if (given !== undefined && given !== null) return [given].flat();
  const isFlagged = state.flagged === true || state.outcome === 'flagged';
  return isFlagged ? [state.message ?? 'The entry was flagged.'].flat() : [];
}

/** The backend's own words on an entry that it recorded but flagged. */
export function warningIn(state: unknown): string | undefined {
  if (!isRecord(state)) return undefined;
  const texts = warningsIn(state).map((warning) =>
    typeof warning === 'string' ? warning : JSON.stringify(warning),
  );
  return texts.join(' ') || undefined;
}
