import { parseNumber } from '@vitals/core';
import { shortType } from '../../catalog/names.ts';
import { convert } from '../../catalog/units.ts';
import type { RecordedWorkout } from '../recorded.ts';
import type { Tally } from '../tally.ts';
import { parseInstant, spanFault } from '../values.ts';
import { isYes, withoutAddress } from './record-reader.ts';
import type { Tag } from './xml/tag.ts';

export interface WorkoutWithRoutes {
  workout: RecordedWorkout;
  routes: string[];
}

/** Reads one `Workout`, with its totals as attributes (to iOS 15) or as statistics (from iOS 16). */
export class WorkoutReader {
  private readonly workout: RecordedWorkout;
  private readonly routes: string[] = [];
  private readonly metadata = new Map<string, string>();
  private readonly distances = new Map<string, number>();

  constructor(
    tag: Tag,
    private readonly skipped: Tally,
  ) {
    const start = parseInstant(tag.raw('startDate'));
    const end = parseInstant(tag.raw('endDate'));
    const total = (name: string, unit: string, assumed?: string) =>
      this.amount(tag.get(name), tag.get(`${name}Unit`) ?? assumed, unit);
    this.workout = {
      type: shortType(tag.get('workoutActivityType') ?? 'HKWorkoutActivityTypeOther'),
      start_s: start,
      end_s: end,
      duration_min: total('duration', 'min', 'min') ?? (end - start) / 60,
      distance_km: total('totalDistance', 'km'),
      energy_kcal: total('totalEnergyBurned', 'kcal'),
      source_name: tag.get('sourceName') ?? tag.get('source') ?? '',
      device: withoutAddress(tag.get('device') ?? '') || null,
      is_manual: false,
      start_lat: null,
      start_lon: null,
      avg_heart_rate: null,
      max_heart_rate: null,
      elevation_m: null,
      is_indoor: null,
      metadata: null,
    };
  }

  /** A `WorkoutActivity` repeats the statistics one level down, so only direct children count. */
  child(tag: Tag, isDirect: boolean): void {
    if (tag.name === 'FileReference') this.routes.push(tag.get('path') ?? '');
    else if (tag.name === 'Location') this.readLocation(tag);
    else if (isDirect && tag.name === 'WorkoutStatistics') this.readStatistics(tag);
    else if (isDirect && tag.name === 'MetadataEntry') {
      this.metadata.set(tag.get('key') ?? '', tag.get('value') ?? '');
    }
  }

  finish(): WorkoutWithRoutes | undefined {
    const { workout, metadata } = this;
    const fault = spanFault(workout.start_s, workout.end_s);
    if (fault) {
      this.skipped.add(`Workout: ${fault}`);
      return undefined;
    }
    const [climb, climbUnit] = metadata.get('HKElevationAscended')?.split(' ') ?? [];
    const indoor = metadata.get('HKIndoorWorkout');
    workout.distance_km ??= [...this.distances.values()].reduce((a, b) => a + b, 0) || null;
    workout.elevation_m = this.amount(climb, climbUnit, 'm');
    workout.is_indoor = indoor === undefined ? null : isYes(indoor);
    workout.is_manual = isYes(metadata.get('HKWasUserEntered'));
    workout.metadata = metadata.size > 0 ? JSON.stringify(Object.fromEntries(metadata)) : null;
    return { workout, routes: this.routes };
  }

  private readStatistics(tag: Tag): void {
    const { workout } = this;
    const type = shortType(tag.get('type') ?? '');
    const figure = (name: string, unit: string) =>
      this.amount(tag.get(name), tag.get('unit'), unit);
    if (type === 'ActiveEnergyBurned') workout.energy_kcal ??= figure('sum', 'kcal');
    else if (type.startsWith('Distance')) this.distances.set(type, figure('sum', 'km') ?? 0);
    else if (type === 'HeartRate') {
      workout.avg_heart_rate = figure('average', 'count/min');
      workout.max_heart_rate = figure('maximum', 'count/min');
    }
  }

  private readLocation(tag: Tag): void {
    const [lat, lon] = [parseNumber(tag.raw('latitude')), parseNumber(tag.raw('longitude'))];
    if (this.workout.start_lat !== null || Number.isNaN(lat + lon)) return;
    this.workout.start_lat = lat;
    this.workout.start_lon = lon;
  }

  /** Apple writes 0 where nothing was measured, so 0 is null too. */
  private amount(text: string | undefined, unit: string | undefined, to: string): number | null {
    const value = parseNumber(text);
    if (!text || value === 0) return null;
    const converted = convert(value, unit ?? '', to);
    if (converted !== undefined && !Number.isNaN(converted)) return converted;
    this.skipped.add(`A workout's figure: its number or its unit "${unit ?? ''}" is unreadable`);
    return null;
  }
}
