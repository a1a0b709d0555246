// Brings the earlier additions (attached as `old`) into a database that holds only the newest one.
import { KNOWN_TYPES, SLEEP_TYPE } from '../catalog/types.ts';
import { quoteText } from '../sql/quote.ts';

const ADDITIVE = [...KNOWN_TYPES]
  .filter(([, { kind }]) => kind !== 'discrete' && kind !== 'sleep')
  .map(([type]) => quoteText(type));

const SERIES_TEXT = 'type, unit, category, source_name, device, is_manual';

/** A point counts as its second. Events have no value, and weigh their length. */
const spansOf = (database: string, zone: string) => `
  SELECT r.rowid AS row, type, category, start_s, greatest(end_s, start_s + 1) AS until_s,
    CASE WHEN isnan(value) THEN end_s - start_s ELSE value END AS amount,
    timezone(${quoteText(zone)}, to_timestamp(start_s))::DATE AS day
  FROM ${database}stored.records r JOIN ${database}stored.series s ON s.id = r.series`;

/** A file of raw samples is the whole truth for its type, from its first sample to its last. */
const REPLACED_BY_SAMPLES = `
  CREATE TEMP TABLE replaced AS SELECT row FROM before
  JOIN (SELECT type, min(start_s) AS low, max(until_s) AS high FROM fresh GROUP BY type) USING (type)
  WHERE start_s < high AND until_s > low`;

/** Buckets replace what they overlap, unless that day's would shrink: a late or a partial resend. */
const REPLACED_BY_BUCKETS = `
  CREATE TEMP TABLE clashes AS SELECT b.type, b.day, b.row AS old_row, b.amount AS old_amount,
    f.row AS new_row, f.amount AS new_amount
  FROM before b JOIN fresh f ON f.type = b.type AND f.day = b.day
    AND f.start_s < b.until_s AND b.start_s < f.until_s
    AND (b.type <> '${SLEEP_TYPE}' OR f.category = b.category);
  CREATE TEMP TABLE shrinking AS SELECT type, day
  FROM (SELECT type, day, sum(old_amount) AS was FROM (SELECT DISTINCT type, day, old_row, old_amount FROM clashes) GROUP BY ALL)
  JOIN (SELECT type, day, sum(new_amount) AS now FROM (SELECT DISTINCT type, day, new_row, new_amount FROM clashes) GROUP BY ALL)
    USING (type, day)
  WHERE now < was - 1e-9 AND type IN (${ADDITIVE});
  DELETE FROM stored.records WHERE rowid IN (SELECT new_row FROM clashes SEMI JOIN shrinking USING (type, day));
  CREATE TEMP TABLE replaced AS SELECT old_row AS row FROM clashes ANTI JOIN shrinking USING (type, day)`;

export function carryOverSql(hasRawSamples: boolean, zone: string, oldZone: string): string {
  const local = (seconds: string, name: string) =>
    `timezone(${quoteText(name)}, to_timestamp(${seconds}))`;
  const isDayBucket = `end_s - start_s >= 82800 AND ${local('start_s', oldZone)}::TIME = '00:00'`;
  // A day's bucket keeps its date when the zone changes.
  const moved = (seconds: string) =>
    zone === oldZone
      ? seconds
      : `CASE WHEN ${isDayBucket} THEN epoch(timezone(${quoteText(zone)}, ${local(seconds, oldZone)})) ELSE ${seconds} END`;
  return `
    CREATE TEMP TABLE fresh AS ${spansOf('', zone)};
    CREATE TEMP TABLE before AS ${spansOf('old.', zone)}
      WHERE start_s BETWEEN (SELECT min(start_s) - 90000 FROM fresh) AND (SELECT max(until_s) FROM fresh);
    ${hasRawSamples ? REPLACED_BY_SAMPLES : REPLACED_BY_BUCKETS};

    CREATE TEMP TABLE kept AS FROM old.stored.records WHERE rowid NOT IN (FROM replaced);
    SET VARIABLE last_series = (SELECT coalesce(max(id), 0) FROM stored.series);
    SET VARIABLE last_metadata = (SELECT coalesce(max(id), 0) FROM stored.metadata);
    INSERT INTO stored.series SELECT getvariable('last_series') + row_number() OVER (), *
      FROM (SELECT ${SERIES_TEXT} FROM old.stored.series EXCEPT SELECT ${SERIES_TEXT} FROM stored.series);
    CREATE TEMP TABLE renumbered AS SELECT id AS metadata, getvariable('last_metadata') + row_number() OVER () AS id, entries
      FROM old.stored.metadata WHERE id IN (SELECT metadata FROM kept);
    INSERT INTO stored.metadata SELECT id, entries FROM renumbered;
    INSERT INTO stored.records
      SELECT s.id, value, ${moved('start_s')}, ${moved('end_s')}, coalesce(m.id, 0)
      FROM kept JOIN old.stored.series o ON o.id = kept.series
      JOIN (SELECT min(id) AS id, ${SERIES_TEXT} FROM stored.series GROUP BY ALL) s
        ON ${SERIES_TEXT.split(', ')
          .map((name) => `s.${name} IS NOT DISTINCT FROM o.${name}`)
          .join(' AND ')}
      LEFT JOIN renumbered m USING (metadata);

    INSERT INTO stored.workouts FROM old.stored.workouts o WHERE NOT EXISTS (
      FROM stored.workouts w WHERE w.start_s = o.start_s AND w.type = o.type AND w.source_name = o.source_name);
    INSERT INTO stored.nights FROM old.stored.nights EXCEPT FROM stored.nights`;
}
