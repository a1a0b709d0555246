import { findCsvHeader } from '@vitals/core';
import { uniqBy } from 'es-toolkit';
import { lettersOf } from '../../../catalog/letters.ts';
import { knownTypeOfMetric, typeOfMetric } from '../../../catalog/metric-names.ts';

/** `Heart Rate [Min] (count/min)` */
const HEADING = /^(?<name>[^[(]+)(?:\[(?<part>[^\]]+)\]\s*)?\((?<unit>.*)\)$/;

/** The JSON's field for each part in square brackets. */
const FIELDS = new Map(
  Object.entries({
    '': 'qty',
    min: 'Min',
    max: 'Max',
    avg: 'Avg',
    total: 'totalSleep',
    inbed: 'inBed',
  }),
);

export interface MetricColumn {
  /** The cell's name in a row. */
  key: string;
  type: string;
  isKnown: boolean;
  field: string;
  unit: string;
}

export interface Header {
  dateKey: string;
  delimiter: string;
  columns: MetricColumn[];
}

function columnOf(key: string, heading: string): MetricColumn | undefined {
  const parts = HEADING.exec(heading.replaceAll('"', '').trim())?.groups;
  if (!parts) return undefined;
  const { name = '', part = '', unit = '' } = parts;
  const letters = lettersOf(part);
  return {
    key,
    type: typeOfMetric(name.trim()),
    isKnown: knownTypeOfMetric(name) !== undefined,
    field: FIELDS.get(letters) ?? letters,
    unit: unit.trim(),
  };
}

function headerWith(text: string, dateKey: string): Header | undefined {
  const found = findCsvHeader(text, [dateKey]);
  if (!found) return undefined;
  const { index, delimiter, columns: keys } = found;
  // The keys are in lower case, which would turn Cal into cal.
  const headings = text.split(/\r\n|\r|\n/, index + 1)[index]?.split(delimiter) ?? [];
  const columns = keys.flatMap((key, at) => columnOf(key, headings[at] ?? '') ?? []);
  return { dateKey, delimiter, columns: uniqBy(columns, ({ key }) => key) };
}

/** The header of the app's CSV of metrics, or undefined if the text is something else. */
export function findMetricsHeader(text: string): Header | undefined {
  const current = headerWith(text, 'date/time');
  if (current?.columns.some(({ isKnown }) => isKnown)) return current;
  // Many apps write `Date` and `Weight (kg)`, so here most columns have to be this app's.
  const older = headerWith(text, 'date');
  const known = older?.columns.filter(({ isKnown }) => isKnown) ?? [];
  return older && known.length * 2 > older.columns.length ? older : undefined;
}
