import { compact } from 'es-toolkit';
import type { LabTest } from '../store/cache/parts.ts';
import type { PresentType } from '../store/summary.ts';
import type { TableGap } from '../store/table-gaps.ts';

/** Dates are ISO text, which compares in order of time. */
export interface Extent {
  firstDate: string;
  lastDate: string;
}

export interface StrengthFacts extends Extent {
  /** The titles of the trained exercises that a name can mean, best first. */
  findExercises(name: string): string[];
  muscleGroups: string[];
  notes: string[];
}

/** Of lab results, ECGs and clinical records. */
interface RecordFacts {
  labTests: LabTest[];
  /** Those that have rows. */
  tables: string[];
  gaps: TableGap[];
}

/** What is known of a database without a query. */
export interface Facts {
  today: string;
  /** Of the Apple Health data, if there is any. */
  health: Extent | undefined;
  types: PresentType[];
  hasRings: boolean;
  /** By type, the days with a reading or a total that no person has. Only running a query needs them. */
  impossibleDays?: ReadonlyMap<string, string[]>;
  /** Today, and the days on which the export or the last push was made. */
  unfinishedDays: string[];
  strength: StrengthFacts | undefined;
  records?: RecordFacts;
  /** As configured. */
  maxHeartRate?: number | undefined;
  units: 'metric' | 'us';
}

const isEmpty = ({ firstDate, lastDate }: Extent) => firstDate > lastDate;

/** A log that could not be read covers no day. */
export const isUnreadable = (log: StrengthFacts | undefined): boolean =>
  log !== undefined && isEmpty(log);

const earliest = (dates: string[]) => dates.reduce((a, b) => (a.localeCompare(b) < 0 ? a : b));
const latest = (dates: string[]) => dates.reduce((a, b) => (a.localeCompare(b) > 0 ? a : b));

/** From the first day of any to the last day of any. */
export function spanning(...extents: (Extent | undefined)[]): Extent | undefined {
  const present = compact(extents).filter((extent) => !isEmpty(extent));
  if (present.length === 0) return undefined;
  return {
    firstDate: earliest(present.map(({ firstDate }) => firstDate)),
    lastDate: latest(present.map(({ lastDate }) => lastDate)),
  };
}

/** The days that all have in common. */
export function overlapOf(...extents: (Extent | undefined)[]): Extent | undefined {
  const present = compact(extents);
  if (present.length === 0 || present.length < extents.length) return undefined;
  const overlap = {
    firstDate: latest(present.map(({ firstDate }) => firstDate)),
    lastDate: earliest(present.map(({ lastDate }) => lastDate)),
  };
  return isEmpty(overlap) ? undefined : overlap;
}

export const allData = ({ health, strength }: Facts): Extent | undefined =>
  spanning(health, strength);

/** From the first day to the last on which any of these types has data. */
export function extentOfTypes({ types }: Facts, isWanted: (type: string) => boolean) {
  const wanted = types.filter(({ type }) => isWanted(type));
  return spanning(...wanted.map((one) => ({ firstDate: one.first_date, lastDate: one.last_date })));
}
