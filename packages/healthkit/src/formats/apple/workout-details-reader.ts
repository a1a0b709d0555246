import { parseNumber } from '@vitals/core';
import { shortType } from '../../catalog/names.ts';
import { convert } from '../../catalog/units.ts';
import { PointList } from '../point-list.ts';
import { parseInstant } from '../values.ts';
import type { Statistic, WorkoutDetails, WorkoutEvent } from '../workout-details.ts';
import type { Tag } from './xml/tag.ts';

/** Of each kind, in one workout. A swim of 25 km in a short pool has 1,000 laps. */
const MOST_ELEMENTS = 5000;

function figureOf(tag: Tag, name: string): number | undefined {
  const value = parseNumber(tag.raw(name));
  return Number.isNaN(value) ? undefined : value;
}

function secondsOf(tag: Tag): number | undefined {
  const duration = figureOf(tag, 'duration');
  const seconds = duration && convert(duration, tag.get('durationUnit') ?? 'min', 's');
  return Number.isFinite(seconds) ? seconds : undefined;
}

function statisticOf(tag: Tag): Statistic {
  return {
    type: shortType(tag.get('type') ?? ''),
    unit: tag.get('unit') ?? '',
    sum: figureOf(tag, 'sum'),
    average: figureOf(tag, 'average'),
  };
}

/** Reads what a `Workout` holds beside its totals. */
export class WorkoutDetailsReader {
  readonly details: WorkoutDetails = { statistics: [], events: [], zones: [] };
  /** Older exports have a route's points in the XML itself. */
  locations: PointList | undefined;
  /** Whether something was left out for being over the limit. */
  isOverLimit = false;
  /** The workout's child that the next nested tags belong to. */
  private openEvent: WorkoutEvent | undefined;
  private isInHeartRateZones = false;

  read(tag: Tag, isDirectChild: boolean): void {
    if (tag.name === 'Location') this.readLocation(tag);
    else if (isDirectChild) this.readChild(tag);
    else this.readNested(tag);
  }

  private readChild(tag: Tag): void {
    this.openEvent = undefined;
    this.isInHeartRateZones =
      tag.name === 'WorkoutZoneGroup' && /HeartRate$/i.test(tag.raw('type') ?? '');
    if (tag.name === 'WorkoutStatistics') {
      this.keep(this.details.statistics, statisticOf(tag));
    } else if (tag.name === 'WorkoutEvent') {
      const type = (tag.get('type') ?? '').replace('HKWorkoutEventType', '');
      this.open(type, parseInstant(tag.raw('date')), secondsOf(tag) ?? 0);
    } else if (tag.name === 'WorkoutActivity') {
      const start = parseInstant(tag.raw('startDate'));
      const elapsed = parseInstant(tag.raw('endDate')) - start;
      this.open('Activity', start, Number.isNaN(elapsed) ? (secondsOf(tag) ?? 0) : elapsed);
    }
  }

  /** An activity repeats the workout's events, so a nested `WorkoutEvent` is passed over. */
  private readNested(tag: Tag): void {
    const { openEvent } = this;
    if (openEvent && tag.name === 'WorkoutStatistics') {
      this.keep(openEvent.statistics, statisticOf(tag));
    } else if (openEvent && tag.name === 'MetadataEntry') {
      openEvent.metadata[tag.get('key') ?? ''] = tag.get('value') ?? '';
    } else if (this.isInHeartRateZones && tag.name === 'WorkoutZone') {
      const bounds = { low: figureOf(tag, 'minimum'), high: figureOf(tag, 'maximum') };
      this.keep(this.details.zones, { ...bounds, seconds: secondsOf(tag) ?? 0 });
    }
  }

  private open(type: string, start: number, seconds: number): void {
    if (Number.isNaN(start)) return;
    this.openEvent = { type, start, seconds, statistics: [], metadata: {} };
    this.keep(this.details.events, this.openEvent);
  }

  private keep<Item>(list: Item[], item: Item): void {
    if (list.length < MOST_ELEMENTS) list.push(item);
    else this.isOverLimit = true;
  }

  private readLocation(tag: Tag): void {
    const numberOf = (name: string) => parseNumber(tag.raw(name));
    const time = parseInstant(tag.raw('date'));
    this.locations ??= new PointList();
    this.locations.add(
      time,
      numberOf('latitude'),
      numberOf('longitude'),
      numberOf('altitude'),
      numberOf('speed'),
    );
  }
}
