import type { Received } from '../../formats/delivery.ts';
import { Tally } from '../../formats/tally.ts';

export const LOWER_RESEND = 'Lower than what was sent before: the higher total stays';
export const IN_EXPORT =
  'The Apple export counts for that day in its place: if it is wrong, import a new export';
const SENT_TWICE = 'Sent twice in this import: the later counts';
const OVERTAKEN = 'A later sync has arrived already, and counts in its place';

/** Counts what became of some new deliveries, for the reply to them. */
export class Outcomes {
  replaced = 0;
  readonly keptOut = new Tally();
  private readonly fresh: Set<Received>;

  constructor(fresh: Received[] = []) {
    this.fresh = new Set(fresh);
  }

  isNew(delivery: Received): boolean {
    return this.fresh.has(delivery);
  }

  noteReplaced(earlier: Received, by: Received): void {
    if (this.isNew(by) && !this.isNew(earlier)) this.replaced++;
    if (this.isNew(earlier)) this.keptOut.add(this.isNew(by) ? SENT_TWICE : OVERTAKEN);
  }

  noteKeptOut(delivery: Received, reason: string, count: number): void {
    if (this.isNew(delivery) && count > 0) this.keptOut.add(reason, count);
  }
}
