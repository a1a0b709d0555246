import { truncate, zonedTime } from '@vitals/core';
import type { ListedImport } from '@vitals/healthkit/imports';
import { renderTable } from './table.ts';

type Listed = Omit<ListedImport, 'kind' | 'status'> & { status: string };

const COLUMNS = ['id', 'imported', 'dates', 'records', 'workouts', 'nights', 'sources'];
const LONGEST_SOURCES = 32;

function localTimeOf(instant: string, zone: string): string {
  const time = zonedTime(Date.parse(instant), zone).toPlainDateTime();
  return time.toString({ smallestUnit: 'minute' }).replace('T', ' ');
}

function rowOf(listed: Listed, zone: string): unknown[] {
  const { id, status, imported_at, first_date, last_date, records, workouts, nights } = listed;
  const sources = listed.sources.map(({ name }) => name).join(', ');
  return [
    status === 'in use' ? id : `${id} (${status})`,
    imported_at && localTimeOf(imported_at, zone),
    first_date === last_date ? first_date : `${first_date} to ${last_date}`,
    records,
    workouts,
    nights,
    truncate(sources, LONGEST_SOURCES),
  ];
}

export function renderImports(imports: Listed[], zone: string): string {
  if (imports.length === 0) return 'Nothing has been imported or pushed.';
  return renderTable({ columns: COLUMNS, rows: imports.map((listed) => rowOf(listed, zone)) });
}
