// Which deliveries the export makes needless.
import * as z from 'zod';
import type { Received } from '../../formats/delivery.ts';
import { SEQUENCE_PER_MS } from '../../formats/sequence.ts';
import { isIn, type Run, runSchema } from '../day-runs.ts';
import { type LocalTime, moveSchema } from '../local-time.ts';
import type { Entry } from './entries.ts';

/** What the rules need to know of an export. Days are local ones, since 1970. */
export const exportCoverageSchema = z.object({
  types: z.array(z.object({ type: z.string(), days: z.array(runSchema) })),
  /** When it was made, in seconds since 1970, if it says. */
  madeAt: z.number().optional(),
  /** The day on which it was made, or else its last. Every earlier day had ended by then. */
  unfinishedFrom: z.number(),
  /** From that day on: the wall-clock time at which each type's last sample ends. */
  reaches: z.array(z.object({ type: z.string(), day: z.number(), reach: z.number() })),
  /** The changes of zone that it shows. They hold for deliveries too. */
  moves: z.array(moveSchema),
});
export type ExportCoverage = z.output<typeof exportCoverageSchema>;

export const NO_EXPORT: ExportCoverage = { types: [], unfinishedFrom: 0, reaches: [], moves: [] };

const SEQUENCE_PER_SECOND = 1000 * SEQUENCE_PER_MS;

export class ExportPrecedence {
  private readonly days: Map<string, Run[]>;
  private readonly reaches: Map<string, number>;

  constructor(
    private readonly coverage: ExportCoverage,
    private readonly time: LocalTime,
  ) {
    this.days = new Map(coverage.types.map(({ type, days }) => [type, days]));
    this.reaches = new Map(
      coverage.reaches.map(({ type, day, reach }) => [`${day} ${type}`, reach]),
    );
  }

  has(type: string, day: number): boolean {
    return this.days.get(type)?.some((run) => isIn(day, run)) ?? false;
  }

  /** Whether the export has the type on a day that had ended when it was made. */
  hasWholeDay(type: string, day: number): boolean {
    return day < this.coverage.unfinishedFrom && this.has(type, day);
  }

  /** On its unfinished day, the export counts as far as it goes. Sleep is joined by its own rules. */
  hasAlready({ row, day, end, kind, delivery }: Entry): boolean {
    const reach = this.reaches.get(`${day} ${row.series.type}`);
    if (reach === undefined || kind === 'sleep') return false;
    if (this.wasMadeAfter(delivery)) return true;
    // Where the clock does not show what came first, the overlap rules decide.
    return this.time.at(end) <= reach && !this.time.movesOn(day);
  }

  private wasMadeAfter({ sequence }: Received): boolean {
    return sequence <= (this.coverage.madeAt ?? 0) * SEQUENCE_PER_SECOND;
  }
}
