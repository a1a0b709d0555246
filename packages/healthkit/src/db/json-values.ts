import {
  DuckDBDecimalValue,
  DuckDBTypeId,
  type DuckDBValueConverter,
  type Json,
  JsonDuckDBValueConverter,
} from '@duckdb/node-api';

const TIMESTAMPS = new Set([
  DuckDBTypeId.TIMESTAMP,
  DuckDBTypeId.TIMESTAMP_S,
  DuckDBTypeId.TIMESTAMP_MS,
  DuckDBTypeId.TIMESTAMP_NS,
  DuckDBTypeId.TIMESTAMP_TZ,
  DuckDBTypeId.TIMESTAMP_TZ_NS,
]);

/** DuckDB's own converter writes counts and decimals as strings. Here numbers stay numbers. */
export const toJson: DuckDBValueConverter<Json> = (value, type, converter) => {
  if (value === null) return null;
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (typeof value === 'bigint') {
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
  if (value instanceof DuckDBDecimalValue) return value.toDouble();
  if (type.typeId === DuckDBTypeId.INTERVAL) return String(value);
  if (TIMESTAMPS.has(type.typeId)) {
    return String(value)
      .replace(/ (?=\d\d:)/, 'T')
      .replace(/(:\d\d(?:\.\d+)?[+-]\d\d)$/, '$1:00');
  }
  return JsonDuckDBValueConverter(value, type, converter);
};
