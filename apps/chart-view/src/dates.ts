// Labels an axis of ISO dates or local times as people write them.

const ISO = /^\d{4}-\d\d-\d\d($|[T ]\d\d:\d\d)/;
/** Steps in months that keep January among the ticks. */
const MONTH_STEPS = [1, 2, 3, 4, 6, 12, 24, 60, 120];
/** With fewer months than this, the ticks are days. */
const FEWEST_MONTHS = 4;
const DAYS_OF_A_WEEK = 7;

const dayOf = (iso: string) => iso.slice(0, 10);
const monthOf = (iso: string) => iso.slice(0, 7);
const yearOf = (iso: string) => iso.slice(0, 4);
const timeOf = (iso: string) => iso.slice(11, 16);
const dateOf = (iso: string) => new Date(`${dayOf(iso)}T00:00Z`);

/** The dates are already local, so the viewer's zone must not move them. */
function writer(parts: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat('en-US', { ...parts, timeZone: 'UTC' });
  return (iso: string) => format.format(dateOf(iso));
}
const monthName = writer({ month: 'short' });
const monthAndDay = writer({ month: 'short', day: 'numeric' });
const monthAndYear = writer({ month: 'long', year: 'numeric' });
const fullDate = writer({ weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' });

export function areDates(labels: string[]): boolean {
  const isDate = (label: string) => ISO.test(label) && !Number.isNaN(dateOf(label).getTime());
  return labels.length > 0 && labels.every(isDate);
}

function areMonths(dates: string[], axisName: string): boolean {
  const startMonths = dates.every((date) => date.endsWith('-01'));
  return startMonths && (dates.length > 1 || axisName === 'month');
}

/** A tooltip's heading. */
export function dateInFull(date: string, dates: string[], axisName: string): string {
  if (areMonths(dates, axisName)) return monthAndYear(date);
  if (axisName === 'week') return `Week of ${monthAndDay(date)}, ${yearOf(date)}`;
  return `${fullDate(date)} ${timeOf(date)}`.trim();
}

interface Tick {
  index: number;
  date: string;
}

function monthTicks(starts: Tick[], most: number): Tick[] {
  const step = MONTH_STEPS.find((months) => starts.length / months <= most) ?? starts.length;
  const monthsSinceZero = (date: string) => Number(yearOf(date)) * 12 + dateOf(date).getUTCMonth();
  return starts.filter(({ date }) => monthsSinceZero(date) % step === 0);
}

function evenTicks(all: Tick[], most: number): Tick[] {
  const least = Math.ceil(all.length / most);
  // Whole weeks put every tick on the same weekday.
  const step = least > 4 ? Math.ceil(least / DAYS_OF_A_WEEK) * DAYS_OF_A_WEEK : least;
  return all.filter(({ index }) => index % step === 0);
}

/** Under the first tick and each that starts a year or a day, a second line says which. */
function labelled(ticks: Tick[], upper: (date: string) => string, lower: (date: string) => string) {
  const entries = ticks.map(({ index, date }, at): [number, string[]] => {
    const before = ticks[at - 1];
    const isNew = !before || lower(before.date) !== lower(date);
    return [index, isNew ? [upper(date), lower(date)] : [upper(date)]];
  });
  return new Map(entries);
}

/** About `most` ticks: the lines of each, by its place among the dates. */
export function dateTicks(dates: string[], axisName: string, most: number): Map<number, string[]> {
  const all = dates.map((date, index) => ({ date, index }));
  if (areMonths(dates, axisName)) return labelled(monthTicks(all, most), monthName, yearOf);

  const starts = all.filter(
    ({ date, index }) => monthOf(dates[index - 1] ?? date) !== monthOf(date),
  );
  // Readings are not evenly spread, so their months' labels could collide.
  const hasTimes = dates.some(timeOf);
  const isLong = starts.length >= FEWEST_MONTHS && dates.length > most * 2;
  if (isLong && !hasTimes) return labelled(monthTicks(starts, most), monthName, yearOf);

  const ticks = evenTicks(all, most);
  const showsTimes = hasTimes && new Set(ticks.map(({ date }) => dayOf(date))).size < ticks.length;
  return showsTimes ? labelled(ticks, timeOf, monthAndDay) : labelled(ticks, monthAndDay, yearOf);
}
