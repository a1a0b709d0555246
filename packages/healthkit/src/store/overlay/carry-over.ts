// Brings the earlier additions (attached as `old`) into a database that holds only the newest one.
import { NON_OCCURRENCES, SLEEP_TYPE, typesOfKind } from '../../catalog/types.ts';
import { quoteText } from '../../db/quote.ts';
import { instantSql, localSql } from './zone-sql.ts';

const ADDITIVE = typesOfKind('cumulative', 'dietary', 'timed', 'counted').map(quoteText);
const SERIES_TEXT = 'type, unit, category, source_name, device, is_manual';

const recordsOf = (database: string) => `
  SELECT r.rowid AS row, r.*, entries->>'bucket' AS bucket
  FROM ${database}stored.records r LEFT JOIN ${database}stored.metadata m ON m.id = r.metadata`;

/** A day's bucket keeps its date when the zone changes. */
function movedRecords(zone: string, oldZone: string): string {
  if (zone === oldZone) return recordsOf('old.');
  const isOfDay = `bucket = 'day' OR (end_s - start_s >= 82800 AND ${localSql('start_s', oldZone)}::TIME = '00:00')`;
  const moved = (seconds: string) =>
    `CASE WHEN ${isOfDay} THEN ${instantSql(localSql(seconds, oldZone), zone)} ELSE ${seconds} END AS ${seconds}`;
  return `SELECT * REPLACE (${moved('start_s')}, ${moved('end_s')}) FROM (${recordsOf('old.')})`;
}

/** The time that each record speaks for, and how much it holds. A point counts as its second. */
const spansOf = (records: string, database: string, zone: string) => `
  SELECT row, type, category, source_name, day,
    CASE bucket WHEN 'day' THEN ${instantSql('day::TIMESTAMP', zone)} ELSE r.start_s END AS start_s,
    CASE bucket WHEN 'day' THEN ${instantSql('(day + 1)::TIMESTAMP', zone)} WHEN 'hour' THEN r.start_s + 3600
      ELSE greatest(end_s, r.start_s + 1) END AS until_s,
    CASE WHEN NOT isnan(value) THEN value WHEN category IN (${NON_OCCURRENCES.map(quoteText)}) THEN 0
      WHEN type IN (${typesOfKind('timed').map(quoteText)}) THEN end_s - r.start_s ELSE 1 END AS amount
  FROM (SELECT *, ${localSql('start_s', zone)}::DATE AS day FROM ${records}) r
  JOIN ${database}stored.series s ON s.id = r.series`;

/** What the clashing rows of each day come to. Within an hour, several sources saw the same thing. */
const amountsOf = (spans: string, row: string) => `(
  SELECT type, day, sum(amount) AS amount FROM (
    SELECT type, day, max(amount) AS amount FROM (
      SELECT type, day, start_s // 3600 AS hour, source_name, sum(amount) AS amount
      FROM ${spans} WHERE row IN (SELECT ${row} FROM clashes) GROUP BY ALL)
    GROUP BY type, day, hour)
  GROUP BY ALL)`;

/** A file of raw samples is the whole truth for its type, from its first sample to its last. */
const REPLACED_BY_SAMPLES = `
  CREATE TEMP TABLE replaced AS SELECT row FROM before
  JOIN (SELECT type, min(start_s) AS low, max(until_s) AS high FROM fresh GROUP BY type) USING (type)
  WHERE start_s < high AND until_s > low`;

/**
 * Buckets replace what they overlap, unless that day's would shrink: a late or a partial resend.
 * Sleep is a union, so an interval goes only where a new one holds all of it.
 */
const REPLACED_BY_BUCKETS = `
  CREATE TEMP TABLE clashes AS SELECT b.type, b.day, b.row AS old_row, f.row AS new_row
  FROM before b JOIN fresh f ON f.type = b.type AND f.day = b.day
    AND f.start_s < b.until_s AND b.start_s < f.until_s
  WHERE b.type <> '${SLEEP_TYPE}' OR (f.category = b.category AND f.source_name = b.source_name
    AND f.start_s <= b.start_s AND b.until_s <= f.until_s);
  CREATE TEMP TABLE shrinking AS SELECT type, day
  FROM ${amountsOf('before', 'old_row')} was JOIN ${amountsOf('fresh', 'new_row')} now USING (type, day)
  WHERE now.amount < was.amount - 1e-9 AND type IN (${ADDITIVE});
  DELETE FROM stored.records WHERE rowid IN (SELECT new_row FROM clashes SEMI JOIN shrinking USING (type, day));
  CREATE TEMP TABLE replaced AS SELECT old_row AS row FROM clashes ANTI JOIN shrinking USING (type, day)`;

export function carryOverSql(hasRawSamples: boolean, zone: string, oldZone: string): string {
  const nearby = `(FROM earlier WHERE start_s
    BETWEEN (SELECT min(start_s) - 90000 FROM fresh) AND (SELECT max(until_s) + 90000 FROM fresh))`;
  return `
    CREATE TEMP TABLE earlier AS ${movedRecords(zone, oldZone)};
    CREATE TEMP TABLE fresh AS ${spansOf(`(${recordsOf('')})`, '', zone)};
    CREATE TEMP TABLE before AS ${spansOf(nearby, 'old.', zone)};
    ${hasRawSamples ? REPLACED_BY_SAMPLES : REPLACED_BY_BUCKETS};

    CREATE TEMP VIEW kept AS FROM earlier WHERE row NOT IN (FROM replaced);
    SET VARIABLE last_series = (SELECT coalesce(max(id), 0) FROM stored.series);
    SET VARIABLE last_metadata = (SELECT coalesce(max(id), 0) FROM stored.metadata);
    INSERT INTO stored.series SELECT getvariable('last_series') + row_number() OVER (), *
      FROM (SELECT ${SERIES_TEXT} FROM old.stored.series EXCEPT SELECT ${SERIES_TEXT} FROM stored.series);
    CREATE TEMP TABLE renumbered AS SELECT id AS metadata, getvariable('last_metadata') + row_number() OVER () AS id, entries
      FROM old.stored.metadata WHERE id IN (SELECT metadata FROM kept);
    INSERT INTO stored.metadata SELECT id, entries FROM renumbered;
    INSERT INTO stored.records
      SELECT s.id, value, start_s, end_s, coalesce(m.id, 0)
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
