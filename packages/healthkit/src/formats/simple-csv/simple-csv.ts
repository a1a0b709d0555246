import { posix } from 'node:path';
import type { CsvRow } from '@vitals/core';
import { type Delivery, DeliveryBuilder } from '../delivery.ts';
import { forEachRow } from './decimal-marks.ts';
import { parseRow, subjectOf } from './row.ts';

export const SIMPLE_CSV_COLUMNS = ['sourcename', 'startdate', 'enddate'];

const utcDate = (instant: number) => new Date(instant * 1000).toISOString().slice(0, 10);

/** Simple Health Export's CSV files: one for each type, with raw samples. All make one delivery. */
export class SimpleCsvReader {
  private readonly builder = new DeliveryBuilder(
    'Simple Health Export',
    'Simple Health Export CSV',
  );
  readonly delivery: Delivery = this.builder.delivery;

  read(name: string, bytes: Buffer): void {
    // A name such as `HKQuantityTypeIdentifierStepCount_2025-03-10.csv` gives the type.
    const fileIdentifier = /HK[A-Za-z\d]+/.exec(posix.basename(name))?.[0] ?? '';
    forEachRow(bytes, SIMPLE_CSV_COLUMNS, (row) => this.add(row, fileIdentifier));
  }

  private add(given: CsvRow, fileIdentifier: string): void {
    const row = parseRow(given, fileIdentifier);
    if (row.kind === 'skipped') {
      const { type, start } = subjectOf(given, fileIdentifier);
      this.delivery.unread.push({
        reason: `Row: ${row.reason}`,
        type,
        date: Number.isNaN(start) ? null : utcDate(start),
        given: JSON.stringify(given.cells),
      });
    } else if (row.kind === 'workout') {
      this.delivery.workouts.push({ ...row.workout, id: null, given: null });
    } else {
      const metadata = row.metadata ? JSON.stringify(row.metadata) : null;
      const date = utcDate(row.start);
      this.builder.addRow({ ...row, metadata }, { date, grain: 'sample', isLocal: false });
    }
  }
}
