import { countBy, mapValues } from 'es-toolkit';
import { recordsOf, TREND_WEEKS } from '../analytics/records.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { recordsOutput } from './analytics-outputs.ts';
import { hevyTool } from './hevy-tool.ts';
import { dateRangeInput } from './inputs.ts';
import { pageInput, pageOf } from './paging.ts';
import { periodOf } from './periods.ts';

/** The rows of each list on one page. */
const PAGE_ROWS = 40;
const DEFAULT_DAYS = TREND_WEEKS * 7;

export const recordsTool = (log: TrainingLog) =>
  hevyTool({
    name: 'get-records',
    description:
      'Across all Hevy exercises: records set in a period, current maxes, and which lifts are ' +
      `rising, stalled or falling. Default: the last ${TREND_WEEKS} weeks.`,
    effect: 'reads',
    input: { ...dateRangeInput, page: pageInput },
    output: recordsOutput,
    async handler({ page, ...dates }, context) {
      const period = periodOf(dates, log.calendar.today(), DEFAULT_DAYS);
      const history = await log.history(context);
      const { heading, notes, ...all } = recordsOf(history, period, log.calendar.zone());
      const { records, maxes, trends, tooFew } = all;
      const lists = { records, maxes, trends, too_few_sessions: tooFew };
      const totals = mapValues(lists, (list) => list.length);
      const paging = { page, limit: PAGE_ROWS };
      const has_more = Math.max(...Object.values(totals)) > page * PAGE_ROWS;
      const moreNote = `Each list has at most ${PAGE_ROWS} rows a page. Page ${page + 1} has more.`;
      return {
        ...heading,
        records: pageOf(records, paging).items,
        trends: pageOf(trends, paging).items,
        trend_counts: countBy(trends, ({ status }) => status),
        too_few_sessions: pageOf(tooFew, paging).items,
        maxes: pageOf(maxes, paging).items,
        totals,
        page,
        has_more,
        notes: [...history.notes, ...notes, ...(has_more ? [moreNote] : [])],
      };
    },
  });
