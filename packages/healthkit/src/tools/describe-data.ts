import { defineTool, READS_LOCAL_DATA } from '@vitals/core';
import { z } from 'zod';
import type { SemanticLayer } from '../ask/semantic-layer.ts';
import type { Source } from '../ask/snapshot.ts';
import { AGGREGATION } from '../catalog/aggregation.ts';
import type { HealthStore } from '../store/health-store.ts';
import { presentTypeSchema, summarySchema } from '../store/manifest.ts';

const MOST_TYPES = 280;

export const describeData = (store: HealthStore, source: Source, layer: SemanticLayer) =>
  defineTool({
    name: 'describe_data',
    title: 'Describe the health data',
    description:
      'Lists the health tables with their columns, and each type that has data with its unit, ' +
      'its date range and how to aggregate it. Call it before run_sql, or to see what can be asked.',
    input: z.strictObject({}),
    output: summarySchema.pick({ first_date: true, last_date: true, timezone: true }).extend({
      today: z.string(),
      imported_at: z.string(),
      tables: z.array(z.string()),
      types: z.array(
        presentTypeSchema.omit({ kind: true }).extend({ class: z.string(), aggregate: z.string() }),
      ),
      sources: z.array(z.string()),
      hints: z.array(z.string()),
      notes: z.array(z.string()),
    }),
    annotations: READS_LOCAL_DATA,
    async handler(_input, { signal }) {
      const { summary, types, imported_at } = (await store.dataset()).manifest;
      const { target, notes } = await source(signal);
      const more = `Only ${MOST_TYPES} of ${types.length} types are listed; the daily table has all.`;
      return {
        first_date: summary.first_date,
        last_date: summary.last_date,
        timezone: summary.timezone,
        today: target.today,
        imported_at,
        tables: (await layer.ddl(target, signal)).split('\n'),
        types: types.slice(0, MOST_TYPES).map(({ kind, ...type }) => ({
          ...type,
          class: AGGREGATION[kind].metricClass,
          aggregate: AGGREGATION[kind].operations,
        })),
        sources: summary.sources.map(({ name }) => name),
        hints: layer.hints(target),
        notes: types.length > MOST_TYPES ? [...notes, more] : notes,
      };
    },
  });
