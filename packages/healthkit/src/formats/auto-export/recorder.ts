import { isRecord, truncate, VitalsError } from '@vitals/core';
import { DeliveryBuilder, type Range } from '../delivery.ts';
import { leadingDate } from './stamps.ts';
import { APP } from './values.ts';

/** A file with more is not worth keeping, and its list would fill the memory. */
const MOST_UNREAD = 500_000;
/** A count of a few bytes becomes a row for each event, so their sum needs a limit. */
const MOST_EVENTS_IN_ALL = 1_000_000;
const MAX_REASON_LENGTH = 200;

export function asJson(given: unknown): string {
  try {
    return JSON.stringify(given);
  } catch (cause) {
    throw new VitalsError('input', 'The JSON nests too deep.', { cause });
  }
}

/** A night belongs to the date on which it ends, so `endDate` comes before `startDate`. */
function dateIn(given: unknown): string | null {
  if (!isRecord(given)) return null;
  const { date, sleepEnd, endDate, startDate, start, end } = given;
  return [date, sleepEnd, endDate, startDate, start, end].map(leadingDate).find(Boolean) ?? null;
}

/** Collects what one push or file of Health Auto Export holds. */
export class Recorder extends DeliveryBuilder {
  eventsLeft = MOST_EVENTS_IN_ALL;

  constructor(format: string, range?: Range) {
    super(APP, format, range);
  }

  addUnread(fullReason: string, type: string | null, given: unknown): void {
    const { unread } = this.delivery;
    const reason = truncate(fullReason, MAX_REASON_LENGTH);
    if (unread.length >= MOST_UNREAD) {
      const most = MOST_UNREAD.toLocaleString('en-US');
      throw new VitalsError('input', `Over ${most} entries cannot be read (${reason}).`, {
        next: 'Export a shorter period, or fewer kinds of data.',
      });
    }
    unread.push({ reason, type, date: dateIn(given), given: asJson(given) });
  }
}
