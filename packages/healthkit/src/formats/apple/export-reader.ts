import { dateSchema, parseNumber, VitalsError } from '@vitals/core';
import { convert } from '../../catalog/units.ts';
import type { RecordSink, Rings } from '../recorded.ts';
import { Tally } from '../tally.ts';
import { parseInstant } from '../values.ts';
import { RecordReader } from './record-reader.ts';
import { WorkoutReader, type WorkoutWithRoutes } from './workout-reader.ts';
import { decodeRaw, type Tag } from './xml/tag.ts';
import type { XmlHandler } from './xml/tokenizer.ts';

/** Rings dated before the first Watch are placeholders. */
const FIRST_RINGS_DATE = '2014-01-01';

function ringsOf(tag: Tag): Rings | undefined {
  const date = dateSchema.safeParse(tag.get('dateComponents')).data;
  if (!date || date < FIRST_RINGS_DATE) return undefined;
  const number = (name: string) => {
    const value = parseNumber(tag.raw(name));
    return Number.isNaN(value) ? null : value;
  };
  const energy = (name: string) => {
    const value = number(name);
    const unit = tag.get('activeEnergyBurnedUnit') ?? 'kcal';
    return value === null ? null : (convert(value, unit, 'kcal') ?? null);
  };
  return {
    date,
    move_kcal: energy('activeEnergyBurned'),
    move_goal_kcal: energy('activeEnergyBurnedGoal'),
    move_min: number('appleMoveTime') ?? number('appleMoveMinutes'),
    move_goal_min: number('appleMoveTimeGoal') ?? number('appleMoveMinutesGoal'),
    exercise_min: number('appleExerciseTime'),
    exercise_goal_min: number('appleExerciseTimeGoal'),
    stand_hours: number('appleStandHours'),
    stand_goal_hours: number('appleStandHoursGoal'),
  };
}

/** All but the records, as plain data that can cross between threads. */
export type Rest = ReturnType<ExportReader['rest']>;

/** Sends the export's records to a sink as they pass, and keeps the few other things it holds. */
export class ExportReader implements XmlHandler {
  private readonly skipped = new Tally();
  /** The zones that samples name in their metadata. */
  private readonly zones = new Tally();
  private readonly workouts: WorkoutWithRoutes[] = [];
  private readonly rings = new Map<string, Rings>();
  private locale: string | undefined;
  private exportedAt: number | undefined;

  private readonly record: RecordReader;
  private workout: WorkoutReader | undefined;
  private inRecord = false;
  private ended = false;

  constructor(sink: RecordSink) {
    this.record = new RecordReader(sink, this.skipped, this.zones);
  }

  rest() {
    const { workouts, locale, exportedAt } = this;
    return {
      workouts,
      locale,
      exportedAt,
      rings: [...this.rings],
      skipped: this.skipped.entries(),
      zones: this.zones.entries(),
    };
  }

  shortcut(text: string, bytes: Buffer, at: number, depth: number): number {
    return depth === 1 ? this.record.repeats.read(text, bytes, at) : 0;
  }

  open(tag: Tag, depth: number): void {
    if (depth === 1) this.openTopLevel(tag);
    else if (depth === 0) this.openRoot(tag);
    else if (tag.name === 'Record') this.skipped.add('Nested Record: it repeats a top-level one');
    else if (this.workout) this.workout.child(tag, depth === 2);
    else if (this.inRecord && depth === 2 && tag.name === 'MetadataEntry') {
      this.record.addMetadata(tag.raw('key') ?? '', tag.raw('value') ?? '');
    }
  }

  close(_name: string, depth: number): void {
    if (depth === 0) this.ended = true;
    if (depth !== 1) return;
    if (this.inRecord) this.record.close();
    const finished = this.workout?.finish();
    if (finished) this.workouts.push(finished);
    this.inRecord = false;
    this.workout = undefined;
  }

  private openRoot(tag: Tag): void {
    if (this.ended) {
      throw new VitalsError('input', 'The XML goes on after the end of its health data.', {
        next: 'Import one export, unchanged.',
      });
    }
    this.locale = tag.get('locale');
  }

  private openTopLevel(tag: Tag): void {
    switch (tag.name) {
      case 'Record':
        this.inRecord = true;
        this.record.open(tag);
        break;
      case 'Workout':
        this.workout = new WorkoutReader(tag, this.skipped);
        break;
      case 'ActivitySummary': {
        const rings = ringsOf(tag);
        if (rings) this.rings.set(rings.date, rings);
        else this.skipped.add('ActivitySummary: its date is a placeholder or unreadable');
        break;
      }
      case 'ExportDate':
        this.exportedAt = parseInstant(tag.raw('value')) || undefined;
        break;
      case 'Me':
      case 'Correlation':
        break;
      default:
        this.skipped.add(`${decodeRaw(tag.name)}: Vitals has no table for it`);
    }
  }
}
