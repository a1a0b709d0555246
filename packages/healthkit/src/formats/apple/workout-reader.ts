import { parseNumber } from '@vitals/core';
import { sum } from 'es-toolkit';
import { shortType } from '../../catalog/names.ts';
import { convert } from '../../catalog/units.ts';
import type { Route } from '../point-list.ts';
import type { RecordedWorkout } from '../recorded.ts';
import { parseInstant, spanFault } from '../values.ts';
import { isYes, withoutAddress } from './fields.ts';
import { WorkoutDetailsReader } from './workout-details-reader.ts';
import type { Tag } from './xml/tag.ts';

export interface WorkoutWithRoutes {
  workout: RecordedWorkout;
  /** The paths of its GPX files. */
  routes: string[];
  /** The points that the XML itself has. */
  locations: Route | undefined;
  /** `WorkoutDetails` as JSON. */
  details: string;
}

interface WorkoutResult {
  /** Undefined where the whole workout had to be skipped. */
  found: WorkoutWithRoutes | undefined;
  /** The reason for each thing that was left out. */
  skipped: string[];
}

/** Reads one `Workout`. Its totals are attributes up to iOS 15, and statistics from iOS 16. */
export class WorkoutReader {
  private readonly workout: RecordedWorkout;
  private readonly routes: string[] = [];
  private readonly inside = new WorkoutDetailsReader();
  private readonly metadata = new Map<string, string>();
  /** By type, since a triathlon has several kinds of distance. */
  private readonly distancesKm = new Map<string, number>();
  private readonly skipped: string[] = [];

  constructor(tag: Tag) {
    const start = parseInstant(tag.raw('startDate'));
    const end = parseInstant(tag.raw('endDate'));
    const total = (name: string, toUnit: string, defaultUnit?: string) =>
      this.amount(tag.get(name), tag.get(`${name}Unit`) ?? defaultUnit, toUnit);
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
  readNested(tag: Tag, isDirectChild: boolean): void {
    this.inside.read(tag, isDirectChild);
    if (tag.name === 'FileReference') {
      this.routes.push(tag.get('path') ?? '');
    } else if (isDirectChild && tag.name === 'WorkoutStatistics') {
      this.readStatistics(tag);
    } else if (isDirectChild && tag.name === 'MetadataEntry') {
      this.metadata.set(tag.get('key') ?? '', tag.get('value') ?? '');
    }
  }

  finish(): WorkoutResult {
    const { workout, metadata, routes, skipped } = this;
    const fault = spanFault(workout.start_s, workout.end_s);
    if (fault) return { found: undefined, skipped: [...skipped, `Workout: ${fault}`] };

    const [climb, climbUnit] = metadata.get('HKElevationAscended')?.split(' ') ?? [];
    const indoor = metadata.get('HKIndoorWorkout');
    workout.distance_km ??= sum([...this.distancesKm.values()]) || null;
    workout.elevation_m = this.amount(climb, climbUnit, 'm');
    workout.is_indoor = indoor === undefined ? null : isYes(indoor);
    workout.is_manual = isYes(metadata.get('HKWasUserEntered'));
    workout.metadata = metadata.size > 0 ? JSON.stringify(Object.fromEntries(metadata)) : null;
    const { details, locations, isOverLimit } = this.inside;
    if (isOverLimit) skipped.push("A workout's events: those over the limit are left out");
    const inside = { locations: locations?.route(), details: JSON.stringify(details) };
    return { found: { workout, routes, ...inside }, skipped };
  }

  private readStatistics(tag: Tag): void {
    const { workout } = this;
    const type = shortType(tag.get('type') ?? '');
    const figure = (name: string, toUnit: string) =>
      this.amount(tag.get(name), tag.get('unit'), toUnit);
    if (type === 'ActiveEnergyBurned') {
      workout.energy_kcal ??= figure('sum', 'kcal');
    } else if (type.startsWith('Distance')) {
      this.distancesKm.set(type, figure('sum', 'km') ?? 0);
    } else if (type === 'HeartRate') {
      workout.avg_heart_rate = figure('average', 'count/min');
      workout.max_heart_rate = figure('maximum', 'count/min');
    }
  }

  /** Apple writes 0 where nothing was measured, so 0 is null too. */
  private amount(
    text: string | undefined,
    unit: string | undefined,
    toUnit: string,
  ): number | null {
    const value = parseNumber(text);
    if (!text || value === 0) return null;
    const converted = convert(value, unit ?? '', toUnit);
    if (converted !== undefined && !Number.isNaN(converted)) return converted;
    this.skipped.push(`A workout's figure: its number or its unit "${unit ?? ''}" is unreadable`);
    return null;
  }
}
