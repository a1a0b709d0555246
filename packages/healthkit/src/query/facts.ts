import type { PresentType } from '../store/summary.ts';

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

/** What is known of a database without a query. */
export interface Facts {
  today: string;
  /** Of the Apple Health data, if there is any. */
  health: Extent | undefined;
  types: PresentType[];
  hasRings: boolean;
  /** Today, and the days on which the export or the last push was made. */
  unfinishedDays: string[];
  strength: StrengthFacts | undefined;
  units: 'metric' | 'us';
}

export function spanning(...extents: (Extent | undefined)[]): Extent | undefined {
  const present = extents
    .filter((extent) => extent !== undefined)
    .filter(({ firstDate, lastDate }) => firstDate <= lastDate);
  const [firstDate] = present.map((extent) => extent.firstDate).sort();
  const lastDate = present
    .map((extent) => extent.lastDate)
    .sort()
    .at(-1);
  return firstDate && lastDate ? { firstDate, lastDate } : undefined;
}

/** From the first day to the last on which any of these types has data. */
export function extentOfTypes({ types }: Facts, isWanted: (type: string) => boolean) {
  const wanted = types.filter(({ type }) => isWanted(type));
  return spanning(...wanted.map((one) => ({ firstDate: one.first_date, lastDate: one.last_date })));
}
