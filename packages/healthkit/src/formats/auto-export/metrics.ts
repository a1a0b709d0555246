import { typeInfo } from '../../catalog/types.ts';
import { conversion, UNCHANGED } from '../../catalog/units.ts';
import { bucketOf } from './buckets.ts';
import { addEvents } from './events.ts';
import { type GrainedMetric, withGrains } from './grains.ts';
import type { Metric } from './points.ts';
import type { Recorder } from './recorder.ts';
import type { Aggregation } from './settings.ts';
import { spelledFor } from './units.ts';
import { figureOf, sourceOf } from './values.ts';

/** The type's usual unit, or the given one where that does not convert. */
function recordedUnit({ type, unit: given }: Metric) {
  const usual = typeInfo(type, true).unit;
  const found = usual ? conversion(spelledFor(given, usual), usual) : undefined;
  const unit = usual && found ? usual : given;
  const { scale, shift } = found ?? UNCHANGED;
  // The app's percentages run to 100, and Apple's to 1.
  const divisor = unit === '%' ? 100 : 1;
  return { unit, inUnit: (figure: number) => (figure * scale + shift) / divisor };
}

function addQuantities(metric: GrainedMetric, recorder: Recorder): void {
  const { type, grain } = metric;
  const { unit, inUnit } = recordedUnit(metric);
  for (const point of metric.points) {
    const min = figureOf(point.given.Min);
    const max = figureOf(point.given.Max);
    const hasRange = min !== undefined && max !== undefined;
    const metadata = hasRange ? JSON.stringify({ min: inUnit(min), max: inUnit(max) }) : null;
    const source_name = sourceOf(point.given.source);
    const series = { type, unit, category: null, source_name, device: null, is_manual: false };
    const bucket = bucketOf(point, grain);
    const { start, end } = bucket;
    recorder.addRow({ series, value: inUnit(point.value), start, end, metadata }, bucket);
  }
}

/** Takes all metrics of a body at once, as each may show the bucket size of the others. */
export function addMetrics(metrics: Metric[], aggregation: Aggregation, recorder: Recorder): void {
  for (const metric of withGrains(metrics, aggregation)) {
    const areEvents = metric.kind === 'timed' || metric.kind === 'counted';
    if (areEvents) addEvents(metric, recorder);
    else addQuantities(metric, recorder);
  }
}
