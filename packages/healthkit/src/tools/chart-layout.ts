// Picks the x axis, the panels and the kind of chart for a query's result.
import { type Chart, chartOf, VitalsError } from '@vitals/core';
import { uniq, upperFirst } from 'es-toolkit';
import { categoryAmong, splitBy } from './chart-categories.ts';
import {
  type Charted,
  type Column,
  columnsOf,
  holdsDates,
  labelOf,
  numbersIn,
} from './chart-columns.ts';

/** As many as there are colours. */
const MOST_FIGURES = 12;
/** On one axis, a figure that is this many times another flattens it. */
const MOST_SIZE_RATIO = 5;
/** Numbers that say when a row was. */
const NUMBERED_PERIODS = ['year', 'month', 'week', 'hour'];

type Kind = Chart['kind'];

/** A series before its rows are laid along the x axis. */
type Line = Omit<Chart['series'][number], 'values'> & { cells: unknown[]; kind: Kind };

/** A single row of numbers has no x axis: each number is a bar of its own. */
function xAxisOf(
  columns: Column[],
  rowCount: number,
  asked: Kind | undefined,
): { column: Column | undefined; isScatter: boolean } {
  const numeric = columns.filter(({ isNumeric }) => isNumeric);
  if (asked === 'scatter') return { column: numeric[0], isScatter: true };
  const labels = columns.filter(
    ({ name, isNumeric }) => !isNumeric || NUMBERED_PERIODS.includes(name),
  );
  const [first] = labels;
  if (first) {
    // In "muscle, week, sets" the weeks go along the bottom, but not in "exercise, date, record".
    const hasRepeats = uniq(first.cells).length < rowCount;
    const time = labels.find((column) => column.isNumeric || holdsDates(column));
    return { column: hasRepeats ? (time ?? first) : first, isScatter: false };
  }
  if (numeric.length < 2 || rowCount < 2) return { column: undefined, isScatter: false };
  return { column: numeric[0], isScatter: !asked && numeric.length === 2 };
}

function areAlikeInSize(a: Column, b: Column): boolean {
  const sizes = [a, b].map(({ cells }) => Math.max(0, ...numbersIn(cells).map(Math.abs)));
  return Math.max(...sizes) <= Math.min(...sizes) * MOST_SIZE_RATIO;
}

/** One axis has one unit, and a total would flatten the mean beside it. */
function sharesAxis(a: Column, b: Column, asked: Kind | undefined): boolean {
  if (a.unit !== b.unit || a.isMean !== b.isMean) return false;
  // Bedtime and waking are hours apart, and vary by minutes.
  if (a.unit === 'clock') return false;
  return asked === 'stacked' || (a.isPart && b.isPart) || areAlikeInSize(a, b);
}

function panelsOf(figures: Column[], asked: Kind | undefined): Column[][] {
  const panels: Column[][] = [];
  for (const figure of figures) {
    const panel = panels.find(([first]) => first && sharesAxis(first, figure, asked));
    if (panel) panel.push(figure);
    else panels.push([figure]);
  }
  return panels;
}

function kindFor(panel: Column[], x: Column | undefined): Kind {
  // Parts alone, because a total must not be stacked on them.
  if (panel.length > 1 && panel.every(({ isPart }) => isPart)) return 'stacked';
  // A bar starts at zero, which a time of day does not have.
  if (panel[0]?.unit === 'clock') return 'line';
  const isOverTime = x !== undefined && holdsDates(x);
  return isOverTime && !panel[0]?.isAmount ? 'line' : 'bar';
}

function linesByFigure(figures: Column[], x: Column | undefined, asked: Kind | undefined): Line[] {
  const panels = panelsOf(figures, asked);
  return panels.flatMap((panel) => {
    const words = panel.map((figure) => figure.words).join(', ');
    const axis = panels.length > 1 ? labelOf({ words, unit: panel[0]?.unit }) : undefined;
    const kind = asked ?? kindFor(panel, x);
    return panel.map((figure) => ({ name: labelOf(figure), cells: figure.cells, axis, kind }));
  });
}

/** With a category, each figure has a panel, and in it a series for each category. */
function layoutOf(
  columns: Column[],
  figures: Column[],
  x: Column | undefined,
  asked: Kind | undefined,
) {
  const category = x && asked !== 'scatter' ? categoryAmong(columns, x) : undefined;
  if (!x || !category) {
    const keys = x?.cells ?? figures[0]?.cells.map(() => '') ?? [];
    return { keys, lines: linesByFigure(figures, x, asked), notes: [] };
  }
  const stackable = figures.map((figure) => ({
    ...figure,
    addsUp: figure.addsUp || asked === 'stacked',
  }));
  const { keys, seriesOf, notes } = splitBy(category, x, stackable);
  const lines = stackable.flatMap((figure): Line[] => {
    const kind = asked ?? (figure.addsUp ? 'stacked' : kindFor([figure], x));
    return seriesOf(figure).map((series) => ({ ...series, axis: labelOf(figure), kind }));
  });
  return { keys, lines, notes };
}

function titleFor(figures: Column[], x: Column | undefined): string {
  const subject = uniq(figures.map(({ words }) => words)).join(', ');
  return upperFirst(x ? `${subject} by ${x.words}` : subject);
}

/** `notes` says what the chart combines or has no room for. */
export function chartFor(
  title: string | undefined,
  result: Charted,
  asked?: Kind,
): { chart: Chart; notes: string[] } {
  const columns = columnsOf(result);
  const { column: x, isScatter } = xAxisOf(columns, result.rows.length, asked);
  const numeric = columns.filter((column) => column.isNumeric && column !== x);
  const figures = numeric.slice(0, MOST_FIGURES);
  const { keys, lines, notes } = layoutOf(columns, figures, x, isScatter ? 'scatter' : asked);
  const kind = lines[0]?.kind;
  if (!kind) {
    throw new VitalsError('input', 'The result has no numbers to draw.', {
      next: 'Ask for a figure by day, week or month.',
    });
  }

  const rows = keys.map((key, at) => [key, ...lines.map(({ cells }) => cells[at])]);
  // A line runs forwards in time, though a list starts with the newest.
  if (kind === 'line' && x && holdsDates(x))
    rows.sort(([a], [b]) => String(a).localeCompare(String(b)));
  const chart = chartOf(title ?? titleFor(figures, x), kind, {
    columns: [x ? labelOf(x) : '', ...lines.map(({ name }) => name)],
    rows,
  });
  chart.series = chart.series.map((series, at) => {
    const line = lines[at];
    return { ...series, axis: line?.axis, kind: line?.kind === kind ? undefined : line?.kind };
  });
  if (uniq(lines.map(({ axis }) => axis)).length > 1) chart.has_panels = true;

  const leftOut = numeric.slice(MOST_FIGURES).map(({ name }) => name);
  if (leftOut.length === 0) return { chart, notes };
  const noRoom = `The chart has room for ${MOST_FIGURES} figures, and leaves out ${leftOut.join(', ')}.`;
  return { chart, notes: [...notes, noRoom] };
}
