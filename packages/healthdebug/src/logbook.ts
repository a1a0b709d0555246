// An assistant's retry is a new call, so the key has to be found again from the call's content.
import { randomUUID } from 'node:crypto';
import { type Clock, digestOf, VitalsError, WriteError, waitInWords } from '@vitals/core';
import type { Backend } from './backend.ts';
import type { Attempt, Ledger } from './ledger.ts';
import { adviceFor, inWords, verdictOn, warningIn } from './replies.ts';
import type { ToolName, Values } from './routes.ts';

export interface Entry {
  tool: ToolName;
  values: Values;
  another: boolean;
  /** The caller's own key. */
  key: string | undefined;
}

export interface Outcome {
  logged: boolean;
  message: string;
  warning?: string | undefined;
  state: unknown;
  idempotency_key: string;
}

const REPEAT_MS = 120_000;
/** Later than this, the same call is far more likely the next glass or dose than a retry. */
const RETRY_MS = 3_600_000;
const RETRY_ADVICE =
  'Repeat the same call: it reuses the key, so a backend that honours keys stores it once.';

const callOf = ({ tool, values }: Entry) =>
  digestOf(
    tool,
    Object.values(values).map((text) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '')),
  );

const forFurther = ({ origin }: Attempt) =>
  `For a further entry, pass ${origin === 'plain' ? 'another: true' : 'a new idempotency_key'}.`;

/** Logs each intended entry exactly once, across retries, restarts and processes. */
export class Logbook {
  private readonly inFlight = new Map<string, Promise<Outcome>>();

  constructor(
    private readonly backend: Backend,
    private readonly ledger: Ledger,
    private readonly now: Clock,
  ) {}

  async log(entry: Entry, signal: AbortSignal): Promise<Outcome> {
    const flight = digestOf(callOf(entry), entry.key, entry.another);
    const shared = this.inFlight.get(flight);
    if (shared) {
      return {
        ...(await shared),
        logged: false,
        message: 'Nothing new was logged: an identical call just logged it.',
      };
    }
    const outcome = this.ledger
      .alone(callOf(entry), signal, () => this.settle(entry, signal))
      .finally(() => this.inFlight.delete(flight));
    this.inFlight.set(flight, outcome);
    return outcome;
  }

  /** The earlier attempt that this call repeats, if any. */
  private repeated(entry: Entry): Attempt | undefined {
    const own = this.ledger
      .attempts()
      .filter(({ account, awaitsToken }) => account === this.backend.account || awaitsToken);
    const current = own.filter(
      ({ call, stored, sentAt }) =>
        call === callOf(entry) &&
        this.now() - (stored?.at ?? sentAt) < (stored ? REPEAT_MS : RETRY_MS),
    );
    if (!entry.key) {
      // A retry may have lost its flag or its key, so an ordinary call repeats any kind of attempt.
      const alike = current.filter(({ origin }) => !entry.another || origin === 'another');
      return alike.find(({ stored }) => !stored) ?? alike[0];
    }
    const keyed = own.find(({ key }) => key === entry.key);
    if (keyed && keyed.call !== callOf(entry)) {
      throw new VitalsError('input', 'This idempotency_key was used for another entry.', {
        next: 'Use a new one.',
      });
    }
    if (
      !keyed &&
      !entry.another &&
      current.some(({ stored, origin }) => !stored && origin !== 'own key')
    ) {
      throw new VitalsError(
        'input',
        'An attempt at this entry without a key may have been stored, so nothing was sent.',
        {
          next: 'To retry it, leave out idempotency_key. For a further entry, add another: true.',
        },
      );
    }
    return keyed;
  }

  private async settle(entry: Entry, signal: AbortSignal): Promise<Outcome> {
    const earlier = this.repeated(entry);
    if (earlier?.stored) {
      const { at, state } = earlier.stored;
      const message = `Nothing new was logged: this entry was stored ${this.ago(at)}, with this state. ${forFurther(earlier)}`;
      return {
        logged: false,
        message,
        warning: warningIn(state),
        state,
        idempotency_key: earlier.key,
      };
    }
    const unsettled = earlier
      ? undefined
      : this.ledger.attempts().find(({ call }) => call === callOf(entry));
    const attempt: Attempt = {
      account: this.backend.account,
      call: callOf(entry),
      key: earlier?.key ?? entry.key ?? randomUUID(),
      origin: earlier?.origin ?? (entry.key ? 'own key' : entry.another ? 'another' : 'plain'),
      values: earlier?.values ?? entry.values,
      sentAt: this.now(),
    };
    await this.ledger.replace(earlier, attempt);
    const state = await this.send(entry.tool, attempt, earlier !== undefined, signal);
    await this.ledger.replace(attempt, { ...attempt, stored: { at: this.now(), state } });
    const message = [
      'Logged.',
      earlier &&
        `This settles the attempt from ${this.ago(earlier.sentAt)}. ${forFurther(earlier)}`,
      unsettled &&
        !unsettled.stored &&
        `An attempt from ${this.ago(unsettled.sentAt)} may have been stored as well; see today_status.`,
    ];
    return {
      logged: true,
      message: message.filter(Boolean).join(' '),
      warning: warningIn(state),
      state,
      idempotency_key: attempt.key,
    };
  }

  /** Gives the backend's state, or throws. The key is freed only when nothing can be stored under it. */
  private async send(tool: ToolName, attempt: Attempt, isRetry: boolean, signal: AbortSignal) {
    const stillUnknown = isRetry
      ? `The outcome of the earlier attempt is still unknown. ${RETRY_ADVICE}`
      : undefined;
    const reply = await this.backend
      .send(tool, attempt.values, signal, { 'idempotency-key': attempt.key })
      .catch(async (error: unknown) => {
        if (error instanceof WriteError && error.outcome === 'unknown')
          throw new WriteError('unknown', error.detail, RETRY_ADVICE);
        if (!isRetry) await this.ledger.replace(attempt, undefined);
        throw error instanceof WriteError
          ? new WriteError('not_sent', error.detail, stillUnknown ?? 'It is safe to try again.')
          : error;
      });

    const verdict = verdictOn(reply);
    if (verdict === 'stored') return reply.json ?? null;
    if (verdict === 'unknown') throw new WriteError('unknown', inWords(reply), RETRY_ADVICE);
    const isKept = isRetry && verdict === 'turned_away';
    await this.ledger.replace(
      attempt,
      isKept ? { ...attempt, awaitsToken: [401, 403].includes(reply.status) } : undefined,
    );
    const aboutEarlier = isKept
      ? stillUnknown
      : isRetry && 'See today_status for whether the earlier attempt counted.';
    throw new WriteError(
      'refused',
      inWords(reply),
      [adviceFor(reply), aboutEarlier].filter(Boolean).join(' '),
    );
  }

  private ago(time: number): string {
    return `${waitInWords(Math.max(Math.round((this.now() - time) / 1000), 0))} ago`;
  }
}
