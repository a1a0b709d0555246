import { Temporal } from '../time.ts';
import type { Chart } from './chart.ts';

const MOST_POINTS = 1500;

/** Every day, week or month from the first to the last, so that those without data show as gaps. */
export function calendarOf(keys: unknown[]): string[] | undefined {
  const texts = [...new Set(keys.map(String))].sort();
  if (texts.length < keys.length || !texts.every((text) => /^\d{4}-\d\d-\d\d$/.test(text)))
    return undefined;
  const dates = texts.map((text) => Temporal.PlainDate.from(text));
  const isWeekly = dates.every(({ dayOfWeek }) => dayOfWeek === 1);
  const step = dates.every(({ day }) => day === 1) ? { months: 1 } : { days: isWeekly ? 7 : 1 };
  const all: string[] = [];
  for (let day = dates[0]; day && day.toString() <= (texts.at(-1) ?? ''); day = day.add(step)) {
    if (all.push(day.toString()) > MOST_POINTS) return texts;
  }
  return all;
}

/** Draws a table: its first column along the bottom, and the others against it. */
export function chartOf(
  title: string,
  kind: Chart['kind'],
  { columns: [x_label = '', ...names], rows }: { columns: string[]; rows: unknown[][] },
): Chart {
  const isScatter = kind === 'scatter';
  const shown = rows.filter(([key]) => !isScatter || typeof key === 'number');
  const calendar = isScatter ? undefined : calendarOf(shown.map(([key]) => key));
  const byKey = new Map(shown.map((row) => [String(row[0]), row]));
  const inOrder = calendar ? calendar.map((day) => byKey.get(day)) : shown;
  return {
    title,
    kind,
    x_label,
    x: calendar ?? shown.map(([key]) => (isScatter ? Number(key) : String(key))),
    series: names.map((name, at) => ({
      name,
      values: inOrder
        .map((row) => row?.[at + 1])
        .map((cell) => (typeof cell === 'number' ? cell : null)),
    })),
  };
}
