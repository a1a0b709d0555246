// An assistant's retry is a new call, so the key has to be found again from the call's content.
import { randomUUID } from 'node:crypto';
import { type Clock, digestOf, VitalsError, WriteError, waitInWords } from '@vitals/core';
import type { Backend } from './backend.ts';
import { type Attempt, KEPT_MS, type Ledger, type Page } from './ledger.ts';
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

const meaningOf = (values: Values) =>
  Object.values(values).map((text) => text.normalize('NFKC').toLowerCase().replace(/\s/g, ''));

/** Logs each intended entry exactly once, across retries, restarts and processes. */
export class Logbook {
  private readonly inFlight = new Map<string, Promise<Outcome>>();

  constructor(
    private readonly backend: Backend,
    private readonly ledger: Ledger,
    private readonly now: Clock,
  ) {}

  async log(entry: Entry, signal: AbortSignal): Promise<Outcome> {
    const { tool, values, key, another } = entry;
    const call = digestOf(tool, meaningOf(values));
    const flight = digestOf(call, key, another);
    const shared = this.inFlight.get(flight);
    if (shared) {
      return {
        ...(await shared),
        logged: false,
        message: 'Nothing new was logged: an identical call just logged it.',
      };
    }
    const outcome = this.ledger
      .open(key ? digestOf(key) : call, signal, (page, save) =>
        this.settle(entry, page, save, signal),
      )
      .finally(() => this.inFlight.delete(flight));
    this.inFlight.set(flight, outcome);
    // Tidying must not turn a stored entry into a failure.
    return outcome.finally(() => this.ledger.forgetOld(signal).catch(() => {}));
  }

  /** The earlier attempt that this call repeats, if any. */
  private repeated({ key, another }: Entry, page: Page): keyof Page | undefined {
    const isCurrent = (slot: keyof Page) => {
      const attempt = page[slot];
      const window = key ? KEPT_MS : attempt?.stored ? REPEAT_MS : RETRY_MS;
      return attempt !== undefined && this.now() - (attempt.stored?.at ?? attempt.sentAt) < window;
    };
    // A retry may have lost its flag, so an ordinary call also repeats one marked `another`.
    const slots = (
      another && !key ? (['another'] as const) : (['plain', 'another'] as const)
    ).filter(isCurrent);
    return slots.find((slot) => !page[slot]?.stored) ?? slots[0];
  }

  private async settle(
    entry: Entry,
    page: Page,
    save: () => void,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const repeated = this.repeated(entry, page);
    const slot = repeated ?? (entry.another && !entry.key ? 'another' : 'plain');
    const earlier = repeated && page[repeated];
    const abandoned = !earlier && page[slot]?.stored === undefined ? page[slot] : undefined;
    if (
      earlier &&
      digestOf(earlier.tool, meaningOf(earlier.values)) !==
        digestOf(entry.tool, meaningOf(entry.values))
    ) {
      throw new VitalsError('input', 'This idempotency_key was used for another entry.', {
        next: 'Use a new one.',
      });
    }
    if (earlier?.stored) return this.nothingNew(entry, earlier, earlier.stored);

    const attempt: Attempt = {
      tool: entry.tool,
      key: earlier?.key ?? entry.key ?? randomUUID(),
      values: earlier?.values ?? entry.values,
      sentAt: this.now(),
    };
    const keep = (kept: Attempt | undefined) => {
      page[slot] = kept;
      save();
    };
    keep(attempt);
    const state = await this.send(entry.tool, attempt, earlier, keep, signal);
    const message = [
      'Logged.',
      earlier &&
        `This settles the attempt from ${this.ago(earlier.sentAt)}; for a further entry, pass another: true.`,
      abandoned &&
        `An attempt from ${this.ago(abandoned.sentAt)} may have been stored as well; see today_status.`,
    ];
    keep({ ...attempt, stored: { at: this.now(), state } });
    return {
      logged: true,
      message: message.filter(Boolean).join(' '),
      warning: warningIn(state),
      state,
      idempotency_key: attempt.key,
    };
  }

  /** Gives the backend's state, or throws. The key is freed only when nothing can be stored under it. */
  private async send(
    tool: ToolName,
    attempt: Attempt,
    earlier: Attempt | undefined,
    keep: (kept: Attempt | undefined) => void,
    signal: AbortSignal,
  ) {
    const stillUnknown =
      earlier && `The outcome of the earlier attempt is still unknown. ${RETRY_ADVICE}`;
    const reply = await this.backend
      .send(tool, attempt.values, signal, { 'idempotency-key': attempt.key })
      .catch((error: unknown) => {
        if (error instanceof WriteError && error.outcome === 'unknown')
          throw new WriteError('unknown', error.detail, RETRY_ADVICE);
        if (!earlier) keep(undefined);
        throw error instanceof WriteError
          ? new WriteError('not_sent', error.detail, stillUnknown ?? 'It is safe to try again.')
          : error;
      });

    const verdict = verdictOn(reply);
    if (verdict === 'stored') return reply.json ?? null;
    if (verdict === 'unknown') throw new WriteError('unknown', inWords(reply), RETRY_ADVICE);
    if (verdict === 'refused' || !earlier) keep(undefined);
    const aboutEarlier =
      verdict === 'refused'
        ? earlier && 'See today_status for whether the earlier attempt counted.'
        : stillUnknown;
    throw new WriteError(
      'refused',
      inWords(reply),
      [adviceFor(reply), aboutEarlier].filter(Boolean).join(' '),
    );
  }

  private nothingNew(
    entry: Entry,
    { key }: Attempt,
    { at, state }: NonNullable<Attempt['stored']>,
  ): Outcome {
    const how = entry.key || entry.another ? 'a new idempotency_key' : 'another: true';
    const message = `Nothing new was logged: this entry was stored ${this.ago(at)}, with this state. For a further one, pass ${how}.`;
    return { logged: false, message, warning: warningIn(state), state, idempotency_key: key };
  }

  private ago(time: number): string {
    return `${waitInWords(Math.max(Math.round((this.now() - time) / 1000), 0))} ago`;
  }
}
