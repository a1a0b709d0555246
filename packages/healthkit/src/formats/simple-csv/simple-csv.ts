import { type CsvRow, parseNumber, readCsv, VitalsError } from '@vitals/core';
import { shortCategory, shortType } from '../../catalog/names.ts';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import { convert } from '../../catalog/units.ts';
import { isCategory, isYes, withoutAddress } from '../apple/record-reader.ts';
import type { BundledFile } from '../bundle/bundle.ts';
import { readWhole } from '../bundle/read-whole.ts';
import type { Findings } from '../findings.ts';
import type { RecordedWorkout, RowSink } from '../recorded.ts';
import { SampleWriter, sleepCategory } from '../samples.ts';
import { Tally } from '../tally.ts';
import { parseInstant, spanFault } from '../values.ts';

export const SIMPLE_CSV_COLUMNS = ['sourcename', 'startdate', 'enddate'];
const ORDINARY = /^(type|source(name|version)|producttype|device|(start|end)date|unit|value|)$/;

/** The dates are UTC, also where a spreadsheet has dropped the offset. */
const instantOf = (cell = '') =>
  parseInstant(
    /(Z|[+-]\d\d:?\d\d)$/.test(cell)
      ? cell
      : `${cell.replace(/^(\S+[ T]\d\d?:\d\d)$/, '$1:00')} +0000`,
  );

function originOf(cells: CsvRow['cells']) {
  const model = /^(Watch|iPhone)/.exec(cells.producttype ?? '')?.[1];
  const device = withoutAddress(cells.device ?? '') || (model ? `model:${model}` : null);
  return { source_name: cells.sourcename ?? '', device, is_manual: isYes(cells.hkwasuserentered) };
}

function workoutOf(
  type: string,
  cells: CsvRow['cells'],
  start: number,
  end: number,
): RecordedWorkout {
  const amount = (cell: string | undefined, unit: string, given?: string) => {
    const [number, own = given ?? ''] = cell?.split(/\s+/) ?? [];
    return convert(parseNumber(number), own, unit) || null;
  };
  return {
    type,
    start_s: start,
    end_s: end,
    duration_min: amount(cells.duration, 'min', cells.durationunit || 'sec') ?? (end - start) / 60,
    distance_km: amount(cells.totaldistance, 'km'),
    energy_kcal: amount(cells.totalenergyburned, 'kcal'),
    ...originOf(cells),
    start_lat: null,
    start_lon: null,
    avg_heart_rate: null,
    max_heart_rate: null,
    elevation_m: amount(cells.hkelevationascended, 'm'),
    is_indoor: cells.hkindoorworkout ? isYes(cells.hkindoorworkout) : null,
    metadata: null,
  };
}

function categoryOf(type: string, value: string): string | undefined {
  if (type === SLEEP_TYPE) return sleepCategory(shortCategory(type, value));
  return shortCategory(type, value || 'NotApplicable').replace(/^./, (first) =>
    first.toUpperCase(),
  );
}

/** Simple Health Export's CSV files: one for each type, with raw samples. */
export async function readSimpleCsv(files: BundledFile[], writer: RowSink): Promise<Findings> {
  const [samples, skipped] = [new SampleWriter(writer), new Tally()];
  const workouts: RecordedWorkout[] = [];
  function readRow({ cells, isRagged }: CsvRow, named: string): string | undefined {
    const [start, end] = [instantOf(cells.startdate), instantOf(cells.enddate)];
    const activity = cells.activitytype?.replace(
      /^(HKWorkoutActivityType)?/,
      'HKWorkoutActivityType',
    );
    const identifier = activity ?? (named.startsWith('HKWorkout') ? named : cells.type || named);
    const [type, value] = [shortType(identifier), parseNumber(cells.value)];
    const fault = isRagged
      ? 'it has another number of cells than the header'
      : type
        ? spanFault(start, end)
        : 'it has no type';
    if (fault) return fault;
    if (identifier.startsWith('HKWorkoutActivityType')) {
      workouts.push(workoutOf(type, cells, start, end));
      return undefined;
    }
    const category = isCategory(identifier, cells.unit, value)
      ? categoryOf(type, cells.value ?? '')
      : null;
    if (category === undefined || (!category && Number.isNaN(value)))
      return 'its value is unreadable';
    const extra = Object.entries(cells).filter(([name, cell]) => cell && !ORDINARY.test(name));
    const series = { type, unit: cells.unit || null, category, ...originOf(cells) };
    samples.add(
      series,
      category ? Number.NaN : value,
      start,
      end,
      extra.length > 0 ? Object.fromEntries(extra) : undefined,
    );
    return undefined;
  }

  for (const file of files) {
    const named = /HK[A-Za-z\d]+/.exec(file.name.split('/').at(-1) ?? '')?.[0] ?? '';
    try {
      const count = (row: CsvRow) => {
        const fault = readRow(row, named);
        if (fault) skipped.add(`Row: ${fault}`);
      };
      // Whether 1,234 has a decimal comma shows only in the rest of the file.
      const unclear: CsvRow[] = [];
      let hasPoints = false;
      const table = readCsv(await readWhole(file), SIMPLE_CSV_COLUMNS, (row) => {
        hasPoints ||= /\d\.\d/.test(row.cells.value ?? '');
        if (/^[1-9]\d{0,2},\d{3}$/.test(row.cells.value ?? '')) unclear.push(row);
        else count(row);
      });
      for (const { cells, ...row } of unclear) {
        const mark = hasPoints ? '' : table?.delimiter === ';' ? '.' : ',';
        count({ ...row, cells: { ...cells, value: cells.value?.replace(',', mark) ?? '' } });
      }
    } catch (error) {
      throw error instanceof VitalsError
        ? new VitalsError('input', `${file.name}: ${error.message}`, error)
        : error;
    }
  }
  await writer.addWorkouts(workouts);
  return { format: 'Simple Health Export CSV', skipped: skipped.reasons(), warnings: [] };
}
