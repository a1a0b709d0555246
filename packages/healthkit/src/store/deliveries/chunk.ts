// A chunk holds what one source has for one date, as gzipped JSON. This is a stored format.
import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { DAY, HOUR } from '../../catalog/seconds.ts';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import { EVENING_TO_MIDNIGHT } from '../../derive/choose/entries.ts';
import { sentDayOf } from '../../derive/choose/workouts.ts';
import { dateOfDay, dayOfDate } from '../../derive/local-time.ts';
import {
  APPS,
  deliveredWorkoutSchema,
  placementSchema,
  type Received,
  type Row,
  rangeSchema,
  type Slice,
  sleepSummarySchema,
  unreadSchema,
} from '../../formats/delivery.ts';
import { type Series, seriesSchema } from '../../formats/recorded.ts';

export const chunkInfoSchema = z.object({
  /** Its first and last date, in days since 1970. The local ones can be a day off. */
  day: z.number(),
  lastDay: z.number(),
  /** Of its newest delivery. */
  sequence: z.number(),
  rows: z.number(),
  length: z.number(),
  checksum: z.string(),
});
export type ChunkInfo = z.output<typeof chunkInfoSchema>;

export interface EncodedChunk {
  info: ChunkInfo;
  bytes: Buffer;
}

const CHECKSUM_LENGTH = 16;
/** How far ahead of UTC a zone can be. */
const FURTHEST_EAST = 14 * HOUR;

export const checksumOf = (bytes: Buffer): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, CHECKSUM_LENGTH);

/** Rows are stored by column, and each start as the seconds since the last, which packs well. */
const storedSliceSchema = placementSchema.extend({
  type: z.string(),
  series: z.array(seriesSchema),
  seriesOfRows: z.array(z.number()),
  values: z.array(z.number().nullable()),
  steps: z.array(z.number()),
  lengths: z.array(z.number()),
  metadata: z.array(z.string().nullable()),
});
type StoredSlice = z.output<typeof storedSliceSchema>;

const storedSchema = z.array(
  z.object({
    sequence: z.number(),
    partOf: z.number().optional(),
    app: z.enum(APPS),
    format: z.string(),
    range: rangeSchema,
    phoneClock: z.object({ instant: z.number(), offset: z.number() }).nullable(),
    slices: z.array(storedSliceSchema),
    workouts: z.array(deliveredWorkoutSchema),
    summaries: z.array(sleepSummarySchema),
    unread: z.array(unreadSchema),
  }),
);

function storedSliceOf({ rows, ...slice }: Slice): StoredSlice {
  const numbers = new Map<Series, number>();
  for (const { series } of rows) numbers.set(series, numbers.get(series) ?? numbers.size);
  return {
    ...slice,
    series: [...numbers.keys()],
    seriesOfRows: rows.map(({ series }) => numbers.get(series) ?? 0),
    values: rows.map(({ value }) => (Number.isNaN(value) ? null : value)),
    steps: rows.map(({ start }, at) => start - (rows[at - 1]?.start ?? 0)),
    lengths: rows.map(({ start, end }) => end - start),
    metadata: rows.map(({ metadata }) => metadata),
  };
}

function sliceOf(stored: StoredSlice): Slice {
  const { type, date, grain, isLocal } = stored;
  const rows: Row[] = [];
  let start = 0;
  stored.seriesOfRows.forEach((number, at) => {
    const series = stored.series[number];
    start += stored.steps[at] ?? 0;
    const end = start + (stored.lengths[at] ?? 0);
    const value = stored.values[at] ?? Number.NaN;
    if (series) rows.push({ series, value, start, end, metadata: stored.metadata[at] ?? null });
  });
  return { type, date, grain, isLocal, rows };
}

/** In any zone, the rows end on this day or the next. */
function lastDayOf(day: number, slices: Slice[]): number {
  let lastDay = day;
  for (const { type, rows } of slices) {
    const lead = FURTHEST_EAST + (type === SLEEP_TYPE ? EVENING_TO_MIDNIGHT : 0);
    for (const { end } of rows) lastDay = Math.max(lastDay, Math.floor((end + lead) / DAY) - 1);
  }
  return lastDay;
}

/** `pieces` are the parts of deliveries that belong to `day`. */
export function encodeChunk(day: number, pieces: Received[]): EncodedChunk {
  const stored = pieces.map((piece) => ({ ...piece, slices: piece.slices.map(storedSliceOf) }));
  const bytes = gzipSync(JSON.stringify(stored));
  const slices = pieces.flatMap((piece) => piece.slices);
  const info = {
    day,
    lastDay: lastDayOf(day, slices),
    sequence: pieces.reduce((newest, { sequence }) => Math.max(newest, sequence), 0),
    rows: sumBy(slices, ({ rows }) => rows.length),
    length: bytes.length,
    checksum: checksumOf(bytes),
  };
  return { info, bytes };
}

export function decodeChunk(bytes: Buffer): Received[] {
  const stored = storedSchema.parse(JSON.parse(gunzipSync(bytes).toString()));
  return stored.map((piece) => ({ ...piece, slices: piece.slices.map(sliceOf) }));
}

/** What has no date of its own goes with the delivery's first, or else with `today`. */
function piecesByDay(delivery: Received, today: number): Map<number, Received> {
  const pieces = new Map<number, Received>();
  function pieceOn(day: number): Received {
    const empty = { slices: [], workouts: [], summaries: [], unread: [] };
    const piece = pieces.get(day) ?? { ...delivery, ...empty };
    pieces.set(day, piece);
    return piece;
  }

  for (const slice of delivery.slices) pieceOn(dayOfDate(slice.date)).slices.push(slice);
  for (const workout of delivery.workouts) {
    pieceOn(sentDayOf(workout)).workouts.push(workout);
  }
  for (const summary of delivery.summaries) {
    const { end_s, date } = summary;
    pieceOn(end_s === null ? dayOfDate(date) : Math.floor(end_s / DAY)).summaries.push(summary);
  }
  const [firstDay = today] = pieces.keys();
  for (const unread of delivery.unread) {
    const day = dayOfDate(unread.date ?? '') || firstDay;
    pieceOn(day).unread.push({ ...unread, date: dateOfDay(day) });
  }
  return pieces;
}

export function chunksOf(deliveries: Received[], receivedAt: string): EncodedChunk[] {
  const today = Math.floor(dayOfDate(receivedAt));
  const byDay = new Map<number, Received[]>();
  for (const [day, piece] of deliveries.flatMap((delivery) => [...piecesByDay(delivery, today)])) {
    byDay.set(day, [...(byDay.get(day) ?? []), piece]);
  }
  return [...byDay].map(([day, pieces]) => encodeChunk(day, pieces));
}
