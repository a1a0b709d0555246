// Reads numbers that have a decimal point or a decimal comma.

export type DecimalMark = '.' | ',';

/** Thousands in groups, for each decimal mark: `1,234.5` and `1.234,5`. */
const GROUPED = {
  '.': { number: /^-?[1-9]\d{0,2}([, ']\d{3})+(\.\d+)?$/, separator: /[, ']/g },
  ',': { number: /^-?[1-9]\d{0,2}([. ']\d{3})+(,\d+)?$/, separator: /[. ']/g },
};

/** A comma that cannot separate thousands: `1,5`, `1,2345`, `0,123` or `1234,567`. */
const CLEAR_DECIMAL_COMMA = /^-?(?:\d+,(?:\d{1,2}|\d{4,})|(?:0|\d{4,}),\d{3})$/;
const AMBIGUOUS_COMMA = /^[1-9]\d{0,2},\d{3}$/;
const EMPTY_CELL = /^(|-|n\/?a|null|nan|none)$/i;
const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i;

/** Rewrites a number whose decimal mark is known: `1.234,5` with a comma becomes `1234.5`. */
export function normalizeNumber(text: string, mark: DecimalMark): string {
  const { number, separator } = GROUPED[mark];
  const ungrouped = number.test(text) ? text.replace(separator, '') : text;
  return ungrouped.replace(mark, '.');
}

/** Whether the comma could mark decimals as well as thousands, as in `1,234`. */
export function hasAmbiguousComma(text: string): boolean {
  return AMBIGUOUS_COMMA.test(text);
}

/** Reads a number by itself. Gives NaN unless it is finite and has only one meaning. */
export function parseNumber(text: string | undefined): number {
  if (!text) return Number.NaN;
  const value = Number(text);
  const isBlank = value === 0 && text.trim() === '';
  if (Number.isFinite(value) && !isBlank) return value;
  return CLEAR_DECIMAL_COMMA.test(text) ? Number(normalizeNumber(text, ',')) : Number.NaN;
}

function showsDecimalMark(cells: string[], mark: DecimalMark): boolean {
  const decimals = new RegExp(`[${mark}](\\d{1,2}|\\d{4,})$|^-?0[${mark}]`);
  return cells.some((cell) => decimals.test(cell));
}

function decimalMarkOf(cells: string[], delimiter: string): DecimalMark {
  if (showsDecimalMark(cells, ',')) return ',';
  if (showsDecimalMark(cells, '.')) return '.';
  // Spreadsheets delimit with semicolons where the comma is taken for decimals.
  return delimiter === ';' && cells.some((cell) => cell.includes(',')) ? ',' : '.';
}

/**
 * A reader for a file's numbers. `1,234` alone is ambiguous, so the decimal mark is judged from all
 * of `cells`, or else from the delimiter. An empty cell is null, and an unreadable one NaN.
 */
export function numberReader(
  cells: string[],
  delimiter: string,
): (cell: string | undefined) => number | null {
  const mark = decimalMarkOf(cells, delimiter);
  return (cell = '') => {
    const text = cell.normalize('NFKC').trim();
    if (EMPTY_CELL.test(text)) return null;
    const normalized = normalizeNumber(text, mark);
    return PLAIN_NUMBER.test(normalized) ? Number(normalized) : Number.NaN;
  };
}
