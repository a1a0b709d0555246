// Reads the inside of a workout from the JSON that was kept of it.
import { tryJson } from '@vitals/core';
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { convert } from '../../catalog/units.ts';
import { PointList } from '../point-list.ts';
import type { RoutePoints } from '../route-points.ts';
import { instantOf } from './stamps.ts';
import { spelledFor } from './units.ts';
import { figure, stamp } from './values.ts';

const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const listOf = <Schema extends z.ZodType>(schema: Schema) => z.array(optional(schema)).catch([]);
const amount = z.object({ qty: figure, units: z.string().catch('') });

/** The first version has `lat` and `lon`, and no speed. */
const pointSchema = z.object({
  timestamp: stamp,
  lat: figure,
  lon: figure,
  latitude: figure,
  longitude: figure,
  altitude: figure,
  speed: figure,
});

const givenSchema = z.object({
  route: listOf(pointSchema),
  heartRateData: listOf(z.object({ date: stamp, qty: figure, Avg: figure })),
  stepCount: z.union([amount.transform((one) => [one]), listOf(amount)]),
  stepCadence: optional(amount),
  temperature: optional(amount),
  humidity: optional(amount),
  intensity: optional(amount),
});

export interface GivenDetails {
  points: RoutePoints;
  heartRates: { time: number; bpm: number }[];
  steps: number | undefined;
  cadence: number | undefined;
  celsius: number | undefined;
  humidity: number | undefined;
  mets: number | undefined;
}

function routeOf(given: z.output<typeof givenSchema>['route']): RoutePoints {
  const list = new PointList();
  for (const point of given) {
    if (!point?.timestamp) continue;
    const lat = point.lat ?? point.latitude ?? Number.NaN;
    const lon = point.lon ?? point.longitude ?? Number.NaN;
    const { altitude = Number.NaN, speed = Number.NaN } = point;
    list.add(instantOf(point.timestamp), lat, lon, altitude, speed);
  }
  return list.route().points;
}

function celsiusOf(given: z.output<typeof amount> | undefined): number | undefined {
  if (given?.qty === undefined) return undefined;
  return convert(given.qty, spelledFor(given.units, 'degC'), 'degC');
}

export function readGivenDetails(json: string): GivenDetails | undefined {
  const given = givenSchema.safeParse(tryJson(json)).data;
  if (!given) return undefined;
  const heartRates = given.heartRateData.flatMap((point) => {
    const bpm = point?.Avg ?? point?.qty;
    return bpm && point?.date ? { time: instantOf(point.date), bpm } : [];
  });
  // The app writes 0 where nothing was measured, and then for both figures of the weather.
  const hasWeather = Boolean(given.temperature?.qty || given.humidity?.qty);
  return {
    points: routeOf(given.route),
    heartRates,
    steps: sumBy(given.stepCount, (part) => part?.qty ?? 0) || undefined,
    cadence: given.stepCadence?.qty || undefined,
    celsius: hasWeather ? celsiusOf(given.temperature) : undefined,
    humidity: given.humidity?.qty || undefined,
    mets: given.intensity?.qty || undefined,
  };
}
