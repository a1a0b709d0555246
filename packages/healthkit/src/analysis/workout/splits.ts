import { clamp } from 'es-toolkit';
import type { Span } from '../../derive/inside-workouts/spans.ts';
import { pointAt, type TrackPoint } from './series.ts';

/** A shorter rest at the end has no pace worth giving. */
const SHORTEST_SPLIT_KM = 0.01;

export type Split = Span & { km: number };

/** The last split is a part. No more than `most` are made. */
export function splitsAlong(track: TrackPoint[], splitKm: number, most: number): Split[] {
  const total = track.at(-1)?.km ?? 0;
  const count = Math.min(Math.ceil((total - SHORTEST_SPLIT_KM) / splitKm), most);
  const timeAt = (km: number) => pointAt(track, 'km', km)?.time ?? 0;
  return Array.from({ length: count }, (_, index) => {
    const from = index * splitKm;
    const to = Math.min(from + splitKm, total);
    return { start: timeAt(from), end: timeAt(to), km: to - from };
  });
}

/** How much higher the end of a span is than its start, in metres. */
export function riseOver(track: TrackPoint[], { start, end }: Span): number | undefined {
  const first = track[0]?.time ?? 0;
  const last = track.at(-1)?.time ?? 0;
  if (end <= first || start >= last) return undefined;
  const heightAt = (time: number) =>
    pointAt(track, 'time', clamp(time, first, last))?.elevation ?? Number.NaN;
  const rise = heightAt(end) - heightAt(start);
  return Number.isNaN(rise) ? undefined : rise;
}
