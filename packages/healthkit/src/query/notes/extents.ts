// The notes on where the data begins and ends.
import { Temporal } from '@vitals/core';
import type { Facts } from '../facts.ts';
import { hasData } from '../measures/health.ts';
import { isOfSets, type Measure } from '../measures/measure.ts';
import { calendarPeriod, dayCount, periodOf, periodText } from '../periods.ts';
import { isLead, isRanked, isSpan, isSum, type Part, type Side } from '../plan.ts';
import { CLINIC_READINGS } from '../records/lists.ts';
import { extentInPeriod, extentOf } from '../rules/extents.ts';
import { ranksWholeGroups } from '../rules/unfinished.ts';

const reachesPast = ({ period }: Side, date: string, { today }: Facts) =>
  date < today && date < (period?.to.toString() ?? today);

/** Hevy's log has notes of its own on its age. */
const dataEndOf = (measure: Measure, { health }: Facts) =>
  isOfSets(measure) ? undefined : health?.lastDate;

/** Offers the latest period that there is, for one that lies beyond the end. */
function offerNotes({ period }: Side, end: string): string[] {
  if (!period || period.from.toString() <= end) return [];
  const to = Temporal.PlainDate.from(end);
  const from = to.subtract({ days: dayCount(period) - 1 });
  return [`The latest such period in the data is ${periodText({ from, to })}.`];
}

export function dataEndNotes({ plan: { facts }, figure, side }: Part): string[] {
  const end = dataEndOf(figure.measure, facts);
  if (!end || !reachesPast(side, end, facts)) return [];
  return [`The data ends on ${end}.`, ...offerNotes(side, end)];
}

/** A clinic measures these too, and its records are no part of the types. */
const TAKEN_AT_CLINICS =
  /^(?:BloodPressure\w+|BodyMass|BodyMassIndex|Height|BodyTemperature|HeartRate|RespiratoryRate|OxygenSaturation)$/;

export function missingNotes(measure: Measure, facts: Facts): string[] {
  if (hasData(measure, facts)) return [];
  const { name } = measure;
  const hasRecords = facts.records?.tables.includes(CLINIC_READINGS.table);
  if (!hasRecords || !TAKEN_AT_CLINICS.test(name)) return [`The data has no ${name} at all.`];
  return [
    `The data has no ${name} from a device or an app.`,
    `What a clinic measured is kept apart: ask for ${CLINIC_READINGS.name}.`,
  ];
}

export function measureEndNotes({ plan: { facts }, figure: { measure }, side }: Part): string[] {
  const extent = extentOf(measure, side, facts);
  if (!extent) return [];
  const { firstDate, lastDate } = extent;
  if (side.period && side.period.to.toString() < firstDate) {
    return [`${measure.name} begins on ${firstDate}.`];
  }
  const endsEarly = lastDate < (dataEndOf(measure, facts) ?? facts.today);
  if (!endsEarly || !reachesPast(side, lastDate, facts)) return [];
  return [`${measure.name} was last recorded on ${lastDate}.`, ...offerNotes(side, lastDate)];
}

/** A total of part of a week or month does not compare with the others. */
export function partGroupNotes(part: Part): string[] {
  const { plan, figure } = part;
  const { groupBy } = plan;
  if (!isLead(part) || !isSum(figure) || !isSpan(groupBy)) return [];
  if (isRanked(plan) || ranksWholeGroups(plan)) return [];
  const extent = extentInPeriod(part);
  if (!extent) return [];
  const { from, to } = periodOf(extent.firstDate, extent.lastDate);
  const ends = [];
  if (!calendarPeriod(from, groupBy).from.equals(from)) ends.push(`the first starts on ${from}`);
  if (!calendarPeriod(to, groupBy).to.equals(to)) ends.push(`the last ends on ${to}`);
  return ends.length > 0 ? [`Not every ${groupBy} is whole: ${ends.join(', and ')}.`] : [];
}
