import { VitalsError } from '@vitals/core';
import type { Findings } from '../findings.ts';
import type { BeatList, RecordSink, Rings } from '../recorded.ts';
import { Tally, type TallyEntry } from '../tally.ts';
import { offsetOf, parseInstant } from '../values.ts';
import { BEAT, BeatReader } from './beat-reader.ts';
import { type ListedRecord, readListedRecord } from './clinical/listed-records.ts';
import { RecordReader } from './record-reader.ts';
import { readRings } from './rings.ts';
import { WorkoutReader, type WorkoutWithRoutes } from './workout-reader.ts';
import { decodeRaw, type Tag } from './xml/tag.ts';
import type { XmlHandler } from './xml/tokenizer.ts';

/** Depths in the document: `HealthData`, then a `Record` or `Workout`, then its children. */
const ROOT = 0;
const TOP_LEVEL = 1;
const CHILD = 2;

const DATE_OF_BIRTH = 'HKCharacteristicTypeIdentifierDateOfBirth';

/** All that the XML holds besides its records, as plain data that can cross between threads. */
export interface ParseResult {
  workouts: WorkoutWithRoutes[];
  rings: Rings[];
  beatLists: BeatList[];
  locale: string | undefined;
  exportedAt: number | undefined;
  exportOffset: number | undefined;
  person: Findings['person'];
  /** Never stored. It is looked for in clinical records, to keep it out of them. */
  birthDate: string | undefined;
  clinicalRecords: ListedRecord[];
  skipped: TallyEntry[];
  /** The zones that records name in their metadata. */
  zones: TallyEntry[];
}

function personOf(tag: Tag): Findings['person'] {
  const birthDate = tag.get(DATE_OF_BIRTH) ?? '';
  const sex = tag.get('HKCharacteristicTypeIdentifierBiologicalSex') ?? '';
  return { birthYear: /^\d{4}/.exec(birthDate)?.[0], sex: /(Female|Male|Other)$/.exec(sex)?.[0] };
}

/** Sends the export's records to a sink as they pass, and keeps the few other things it holds. */
export class ExportReader implements XmlHandler {
  private readonly workouts: WorkoutWithRoutes[] = [];
  private readonly rings: Rings[] = [];
  private readonly beatLists: BeatList[] = [];
  private readonly skipped = new Tally();
  private locale: string | undefined;
  private exportedAt: number | undefined;
  private exportOffset: number | undefined;
  private person: Findings['person'];
  private birthDate: string | undefined;
  private readonly clinicalRecords: ListedRecord[] = [];

  private readonly records: RecordReader;
  private readonly beats = new BeatReader(this.skipped);
  private openWorkout: WorkoutReader | undefined;
  private isInRecord = false;
  private hasEnded = false;

  constructor(sink: RecordSink) {
    this.records = new RecordReader(sink);
  }

  result(): ParseResult {
    return {
      workouts: this.workouts,
      rings: this.rings,
      beatLists: this.beatLists,
      locale: this.locale,
      exportedAt: this.exportedAt,
      exportOffset: this.exportOffset,
      person: this.person,
      birthDate: this.birthDate,
      clinicalRecords: this.clinicalRecords,
      skipped: this.skipped.entries(),
      zones: this.records.zones.entries(),
    };
  }

  shortcut(text: string, bytes: Buffer, at: number, depth: number): number {
    if (depth === TOP_LEVEL) return this.records.repeats.read(text, bytes, at);
    return this.isInRecord ? this.beats.shortcut(text, bytes, at) : 0;
  }

  open(tag: Tag, depth: number): void {
    if (depth === TOP_LEVEL) this.openTopLevel(tag);
    else if (depth === ROOT) this.openRoot(tag);
    else this.openNested(tag, depth === CHILD);
  }

  close(_name: string, depth: number): void {
    if (depth === TOP_LEVEL) this.closeTopLevel();
    else if (depth === ROOT) this.hasEnded = true;
  }

  private openRoot(tag: Tag): void {
    if (this.hasEnded) {
      throw new VitalsError('input', 'The XML goes on after the end of its health data.', {
        next: 'Import one export, unchanged.',
      });
    }
    this.locale = tag.get('locale');
  }

  private openTopLevel(tag: Tag): void {
    switch (tag.name) {
      case 'Record':
        this.isInRecord = true;
        this.records.open(tag);
        break;
      case 'Workout':
        this.openWorkout = new WorkoutReader(tag);
        break;
      case 'ActivitySummary': {
        const rings = readRings(tag);
        if (rings) this.rings.push(rings);
        else this.skipped.add('ActivitySummary: its date is a placeholder or unreadable');
        break;
      }
      case 'ExportDate':
        this.exportedAt = parseInstant(tag.raw('value')) || undefined;
        this.exportOffset = offsetOf(tag.raw('value') ?? '');
        break;
      case 'Me':
        this.person = personOf(tag);
        this.birthDate = tag.get(DATE_OF_BIRTH);
        break;
      case 'ClinicalRecord':
        this.clinicalRecords.push(readListedRecord(tag));
        break;
      case 'Correlation':
        break;
      default:
        this.skipped.add(`${decodeRaw(tag.name)}: Vitals has no table for it`);
    }
  }

  private openNested(tag: Tag, isDirectChild: boolean): void {
    if (tag.name === 'Record') {
      this.skipped.add('Nested Record: it repeats a top-level one');
    } else if (this.openWorkout) {
      this.openWorkout.readNested(tag, isDirectChild);
    } else if (this.isInRecord && isDirectChild && tag.name === 'MetadataEntry') {
      this.records.addMetadata(tag.raw('key') ?? '', tag.raw('value') ?? '');
    } else if (this.isInRecord && tag.name === BEAT) {
      this.beats.add(tag.raw('bpm'), tag.raw('time'));
    }
  }

  private closeTopLevel(): void {
    if (this.isInRecord) {
      const fault = this.records.close();
      const beats = this.beats.take();
      if (fault) this.skipped.add(`Record: ${fault}`);
      else if (beats) this.beatLists.push({ ...this.records.origin(), ...beats });
      this.isInRecord = false;
    } else if (this.openWorkout) {
      const { found, skipped } = this.openWorkout.finish();
      if (found) this.workouts.push(found);
      for (const reason of skipped) this.skipped.add(reason);
      this.openWorkout = undefined;
    }
  }
}
