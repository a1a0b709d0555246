import { defineTool, READS_LOCAL_DATA } from '@vitals/core';
import { reportArgumentsSchema, reportSchema } from '../analysis/report/reply.ts';
import type { HealthDatabase } from '../ask/health-database.ts';

export const getReport = (database: HealthDatabase) =>
  defineTool({
    name: 'get_report',
    title: 'Report for a doctor, or of a year',
    description:
      'Apple Health summary for a doctor (default; last 90 days) or a year in review (365). ' +
      '`vitals report FILE` makes a page to print.',
    input: reportArgumentsSchema,
    output: reportSchema,
    annotations: READS_LOCAL_DATA,
    async handler(args, { signal }) {
      const { buildReport } = await import('../ask/report.ts');
      const state = await database.state(signal);
      return buildReport(state, args);
    },
  });
