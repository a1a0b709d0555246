import * as z from 'zod';
import type { Received } from '../../loopback.ts';
import type { Route } from '../../router.ts';
import type { HevyAccount } from '../account.ts';
import { measurementBody } from '../bodies.ts';
import type { HevySwitches } from '../switches.ts';
import { created, found, ok, page, parsed, refusal } from './replies.ts';

const withDate = z.looseObject({ date: z.iso.date() });

export function measurementRoutes(account: HevyAccount, switches: HevySwitches): Route[] {
  const measurements = () =>
    [...account.measurements].map(([date, values], id) => ({
      id,
      date,
      created_at: `${date}T08:00:00.000Z`,
      ...values,
    }));
  const stored = (date: string) => found(measurements().find((one) => one.date === date));

  function list(request: Received) {
    return page(request, switches, { key: 'body_measurements', items: measurements() });
  }

  function create({ json }: Received) {
    const { date, ...values } = parsed(withDate, json);
    if (account.measurements.has(date)) return refusal(409, 'A measurement exists for this date');
    account.measurements.set(date, parsed(measurementBody, values));
    return created();
  }

  /** Values that the body leaves out are lost. */
  function replace({ json }: Received, date: string) {
    if (!account.measurements.has(date)) return refusal(404, 'Not found');
    account.measurements.set(date, parsed(measurementBody, json));
    return ok();
  }

  return [
    ['GET /v1/body_measurements', list],
    ['GET /v1/body_measurements/:id', (_, date) => ok(stored(date))],
    ['POST /v1/body_measurements', create],
    ['PUT /v1/body_measurements/:id', replace],
  ];
}
