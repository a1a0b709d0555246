// The notes that give numbers: the days with data, and the rows that were left out.
import { plural } from '@vitals/core';
import { uniq } from 'es-toolkit';
import { addsUp, figureRowOf } from '../measures/measure.ts';
import { dayCount, weekdayCount } from '../periods.ts';
import { asRead, hasAggregate, isLead, type Part } from '../plan.ts';
import type { Coverage } from '../sql/coverage.ts';
import { keepsRowsWithoutFigure } from '../sql/picks.ts';

export interface CountedPart extends Part {
  coverage: Coverage;
}

function knownDaysText({ side: { period, weekdays }, coverage: { known } }: CountedPart): string {
  if (!period) return plural(known, 'day');
  const asked = weekdays ? weekdayCount(period, weekdays) : dayCount(period);
  return `${known} of ${plural(asked, 'day')}`;
}

/** Such as "6 of 7 days had data, and 2 days matched." */
function daysNote(part: CountedPart): string {
  const { known, matched } = part.coverage;
  const hadData = `${knownDaysText(part)} had data`;
  return matched === known ? `${hadData}.` : `${hadData}, and ${plural(matched, 'day')} matched.`;
}

/** For the parts of one side: one note for all, or else one for each measure. */
export function daysNotes(parts: CountedPart[]): string[] {
  const notes = uniq(parts.map(daysNote));
  if (notes.length === 1) return notes;
  return parts.map((part) => `${part.figure.measure.name}: ${daysNote(part)}`);
}

/** In a list, only the first measure decides which rows are shown. */
function leavesOutRows(part: Part): boolean {
  return !hasAggregate(part.figure, 'list') || isLead(part);
}

export function leftOutNotes(part: CountedPart): string[] {
  const { figure, coverage } = part;
  const { measure } = figure;
  const isShownAnyway = hasAggregate(figure, 'list') && keepsRowsWithoutFigure(part);
  const { table } = addsUp(measure) ? measure : asRead(figure);
  const notes = [];
  if (coverage.lacking > 0 && leavesOutRows(part) && !isShownAnyway) {
    const rows = plural(coverage.lacking, figureRowOf(table));
    notes.push(`Left out for lack of ${measure.name}: ${rows}.`);
  }
  if (coverage.impossible > 0 && leavesOutRows(part)) {
    notes.push(`Left out as impossible: ${plural(coverage.impossible, table.row)}.`);
  }
  return notes;
}
