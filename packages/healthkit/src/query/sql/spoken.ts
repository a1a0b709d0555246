// A pace or a duration once more, as people say it: "5:55" and "7 h 50".
import { unitsLike } from '../../catalog/units.ts';
import { quoteName } from '../../db/quote.ts';
import { type Column, plainColumn } from './columns.ts';

function paceSql(minutes: string): string {
  const seconds = `round(60 * ${minutes})::BIGINT`;
  return `printf('%d:%02d', ${seconds} // 60, ${seconds} % 60)`;
}

function durationSql(minutes: string): string {
  const whole = `round(${minutes})::BIGINT`;
  const withHours = `printf('%d h %02d', ${whole} // 60, ${whole} % 60)`;
  return `CASE WHEN ${whole} < 60 THEN ${whole} || ' min' ELSE ${withHours} END`;
}

/** As a race is timed. */
function stopwatchSql(seconds: string): string {
  const whole = `round(${seconds})::BIGINT`;
  const withHours = `printf('%d:%02d:%02d', ${whole} // 3600, ${whole} // 60 % 60, ${whole} % 60)`;
  return `CASE WHEN ${whole} < 3600 THEN ${paceSql(`${whole} / 60`)} ELSE ${withHours} END`;
}

const BY_UNIT = new Map<string | null, (sql: string) => string>([
  ...unitsLike('min/km').map((unit) => [unit, paceSql] as const),
  ['s', stopwatchSql],
  ['min', durationSql],
  ['hr', (hours) => durationSql(`60 * ${hours}`)],
]);

/** It reads the column that it repeats by its name, so that name has to be final. */
export function spokenColumn(column: Column): Column | undefined {
  const { name, label, unit, role, measure, aggregate, isDifference } = column;
  const spokenSql = BY_UNIT.get(unit);
  if (!spokenSql || role !== 'value' || isDifference) return undefined;
  const text = plainColumn(`${name}_text`, spokenSql(quoteName(name)), 'text');
  return { ...text, label, measure, aggregate };
}
