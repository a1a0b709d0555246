import { randomUUID } from 'node:crypto';
import {
  ageOf,
  type Clock,
  digestOf,
  type Ledger,
  type Reply,
  WriteError,
  waitInWords,
} from '@vitals/core';
import type { Backend } from './backend.ts';
import type { Attempt } from './ledger.ts';
import { adviceFor, describeFailure, joinPresent, warningIn } from './messages.ts';
import { callDigestOf, type Entry, findRepeated, originOf } from './repeats.ts';
import { verdictOn } from './replies.ts';
import type { ToolName } from './routes.ts';

interface Outcome {
  logged: boolean;
  message: string;
  warning?: string | undefined;
  state: unknown;
  idempotency_key: string;
}

interface RunningCall {
  outcome: Promise<Outcome>;
  signal: AbortSignal;
}

/** An attempt on its way to the backend. On a retry, its key may have an entry there already. */
interface Delivery {
  tool: ToolName;
  attempt: Attempt;
  isRetry: boolean;
}

const RETRY_ADVICE =
  'Repeat the same call: it reuses the key, so a backend that honours keys stores it once.';
const STILL_UNKNOWN = `The outcome of the earlier attempt is still unknown. ${RETRY_ADVICE}`;
const CHECK_EARLIER = 'See today_status for whether the earlier attempt counted.';

function howToLogAnother({ origin }: Attempt): string {
  const argument = origin === 'plain' ? 'another: true' : 'a new idempotency_key';
  return `For a further entry, pass ${argument}.`;
}

function stateFields(state: unknown, { key }: Attempt) {
  return { warning: warningIn(state), state, idempotency_key: key };
}

/** Logs each intended entry exactly once, across retries, restarts and processes. */
export class Logbook {
  private readonly inFlight = new Map<string, RunningCall>();

  constructor(
    private readonly backend: Backend,
    private readonly ledger: Ledger<Attempt>,
    private readonly now: Clock,
  ) {}

  async log(entry: Entry, signal: AbortSignal): Promise<Outcome> {
    const call = callDigestOf(entry);
    const id = digestOf(call, entry.key, entry.another);
    const identical = this.inFlight.get(id);
    if (identical) return this.follow(identical, entry, signal);
    const outcome = this.ledger
      .withCallLock(call, signal, () => this.logOnce(entry, signal))
      .finally(() => this.inFlight.delete(id));
    this.inFlight.set(id, { outcome, signal });
    return outcome;
  }

  /** Shares an identical call's outcome. If that call is cancelled, this one goes on as its retry. */
  private async follow(identical: RunningCall, entry: Entry, signal: AbortSignal) {
    try {
      const shared = await identical.outcome;
      const message = 'Nothing new was logged: an identical call just logged it.';
      return { ...shared, logged: false, message };
    } catch (error) {
      if (!identical.signal.aborted) throw error;
      return this.log(entry, signal);
    }
  }

  private async logOnce(entry: Entry, signal: AbortSignal): Promise<Outcome> {
    const attempts = this.ledger.attempts();
    const own = attempts.filter(
      ({ account, awaitsToken }) => account === this.backend.account || awaitsToken,
    );
    const repeated = findRepeated(entry, own, this.now());
    if (repeated?.stored) {
      const { at, state } = repeated.stored;
      const message =
        `Nothing new was logged: this entry was stored ${this.ago(at)}, with this state. ` +
        howToLogAnother(repeated);
      return { logged: false, message, ...stateFields(state, repeated) };
    }

    const attempt: Attempt = {
      account: this.backend.account,
      call: callDigestOf(entry),
      key: repeated?.key ?? entry.key ?? randomUUID(),
      origin: repeated?.origin ?? originOf(entry),
      values: repeated?.values ?? entry.values,
      sentAt: this.now(),
    };
    // The key is on disk before the request leaves, so that a retry finds it even after a kill.
    await this.ledger.save(attempt, repeated);
    const isRetry = repeated !== undefined;
    const state = await this.deliver({ tool: entry.tool, attempt, isRetry }, signal);
    await this.ledger.save({ ...attempt, stored: { at: this.now(), state } }, attempt);

    const previous = attempts.find(({ call }) => call === attempt.call);
    const message = joinPresent(['Logged.', this.noteOnEarlier(repeated, previous)], ' ');
    return { logged: true, message, ...stateFields(state, attempt) };
  }

  /** `repeated` is the attempt that was retried, and `previous` the last of the same call. */
  private noteOnEarlier(repeated: Attempt | undefined, previous: Attempt | undefined) {
    if (repeated) {
      const when = this.ago(repeated.sentAt);
      return `This settles the attempt from ${when}. ${howToLogAnother(repeated)}`;
    }
    if (!previous || previous.stored) return undefined;
    const when = this.ago(previous.sentAt);
    return `An attempt from ${when} may have been stored as well; see today_status.`;
  }

  /** Gives the backend's state, or throws. A key is freed only if nothing is stored under it. */
  private async deliver(delivery: Delivery, signal: AbortSignal): Promise<unknown> {
    const { attempt, isRetry } = delivery;
    const reply = await this.send(delivery, signal);
    const verdict = verdictOn(reply);
    if (verdict === 'stored') return reply.json ?? null;

    const detail = describeFailure(reply);
    if (verdict === 'unknown') throw new WriteError('unknown', detail, RETRY_ADVICE);
    const advice = adviceFor(reply);
    if (verdict === 'turned_away' && isRetry) {
      const awaitsToken = reply.status === 401 || reply.status === 403;
      await this.ledger.save({ ...attempt, awaitsToken }, attempt);
      throw new WriteError('refused', detail, joinPresent([advice, STILL_UNKNOWN], ' '));
    }
    await this.ledger.forget(attempt);
    const next = isRetry ? joinPresent([advice, CHECK_EARLIER], ' ') : advice;
    throw new WriteError('refused', detail, next);
  }

  /** Gives the reply, whatever its status. Without one, it throws what to do next. */
  private async send({ tool, attempt, isRetry }: Delivery, signal: AbortSignal): Promise<Reply> {
    const headers = { 'idempotency-key': attempt.key };
    try {
      return await this.backend.send(tool, attempt.values, signal, headers);
    } catch (error) {
      if (error instanceof WriteError && error.outcome === 'unknown') {
        throw new WriteError('unknown', error.detail, RETRY_ADVICE);
      }
      if (!isRetry) await this.ledger.forget(attempt);
      if (!(error instanceof WriteError)) throw error;
      const next = isRetry ? STILL_UNKNOWN : 'It is safe to try again.';
      throw new WriteError('not_sent', error.detail, next);
    }
  }

  private ago(time: number): string {
    const ageMs = ageOf(time, this.now());
    if (ageMs === Infinity) return 'before the clock was set back';
    return `${waitInWords(Math.round(ageMs / 1000))} ago`;
  }
}
