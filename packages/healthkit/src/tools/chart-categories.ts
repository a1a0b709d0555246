// Turns rows of a date, a category and numbers into one series for each category.
import { mean, round, sum, uniq } from 'es-toolkit';
import { type Column, holdsDates, numbersIn } from './chart-columns.ts';

/** More colours than this cannot be told apart. */
const MOST_CATEGORIES = 8;
const MOST_NAMED_IN_NOTE = 20;
const DECIMALS = 3;
const OTHER = 'other';
const USUAL_CATEGORY = /muscle|activity|source|type|exercise|category|stage/;

/** The column to split by: one that tells apart rows with the same x, or a usual one beside dates. */
export function categoryAmong(columns: Column[], x: Column): Column | undefined {
  const texts = columns.filter(
    (column) =>
      column !== x && !column.isNumeric && !holdsDates(column) && uniq(column.cells).length > 1,
  );
  const usual = texts.find(({ name }) => USUAL_CATEGORY.test(name));
  const hasRepeats = uniq(x.cells).length < x.cells.length;
  if (hasRepeats) return usual ?? texts[0];
  return holdsDates(x) ? usual : undefined;
}

/** The largest first. Where the numbers do not add up, the most frequent. */
function ranked(categories: string[], [first]: Column[]): string[] {
  const sizes = new Map<string, number>();
  for (const [row, category] of categories.entries()) {
    const size = first?.addsUp ? Math.abs(Number(first.cells[row])) : 1;
    sizes.set(category, (sizes.get(category) ?? 0) + size);
  }
  return [...sizes].sort(([, a], [, b]) => b - a).map(([category]) => category);
}

function combined(cells: unknown[], { addsUp }: Column): number | null {
  const numbers = numbersIn(cells);
  if (numbers.length <= 1) return numbers[0] ?? null;
  return round(addsUp ? sum(numbers) : mean(numbers), DECIMALS);
}

function howCombined(figures: Column[]): string {
  return figures
    .map(({ name, addsUp }) => `the ${addsUp ? 'sum' : 'mean'} of ${name}`)
    .join(' and ');
}

function foldNote(folded: string[], figures: Column[]): string {
  const named = folded.slice(0, MOST_NAMED_IN_NOTE).join(', ');
  const unnamed = folded.length - MOST_NAMED_IN_NOTE;
  const list = unnamed > 0 ? `${named} and ${unnamed} more` : named;
  return `In the chart, "${OTHER}" is ${howCombined(figures)} for ${list}.`;
}

export interface Split {
  /** Each x once. */
  keys: unknown[];
  seriesOf(figure: Column): { name: string; cells: unknown[] }[];
  notes: string[];
}

export function splitBy(category: Column, x: Column, figures: Column[]): Split {
  const categories = category.cells.map((cell) => String(cell ?? 'none'));
  const all = ranked(categories, figures);
  const isFolded = all.length > MOST_CATEGORIES;
  // Hevy has a muscle group called "other", which joins the rest.
  const kept = isFolded ? all.filter((name) => name !== OTHER).slice(0, MOST_CATEGORIES - 1) : all;
  const folded = all.filter((name) => !kept.includes(name));
  const names = isFolded ? [...kept, OTHER] : kept;

  const placeOf = (key: unknown, name: string) => JSON.stringify([key, name]);
  const rowsByPlace = new Map<string, number[]>();
  for (const [row, name] of categories.entries()) {
    const place = placeOf(x.cells[row], kept.includes(name) ? name : OTHER);
    rowsByPlace.set(place, [...(rowsByPlace.get(place) ?? []), row]);
  }
  function cellAt(key: unknown, name: string, figure: Column) {
    const rows = rowsByPlace.get(placeOf(key, name)) ?? [];
    const cells = rows.map((row) => figure.cells[row]);
    return combined(cells, figure);
  }

  const notes = isFolded ? [foldNote(folded, figures)] : [];
  const places = uniq(categories.map((name, row) => placeOf(x.cells[row], name)));
  if (places.length < categories.length) {
    notes.push(
      `Where rows share their ${x.name} and ${category.name}, the chart has ${howCombined(figures)}.`,
    );
  }
  const keys = uniq(x.cells);
  const seriesOf = (figure: Column) =>
    names.map((name) => ({ name, cells: keys.map((key) => cellAt(key, name, figure)) }));
  return { keys, seriesOf, notes };
}
