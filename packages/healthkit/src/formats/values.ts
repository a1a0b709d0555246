const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

/** Years outside these come from another calendar or a broken clock. */
export const FIRST_YEAR = 1900;
export const LAST_YEAR = 2099;

/** Seconds since 1970 of a wall-clock time read as UTC, or NaN if there is no such time. */
function civilSeconds(y: number, mo: number, d: number, h: number, mi: number, s: number): number {
  const isLeap = y % 4 === 0 && y !== 1900;
  const monthLength = (DAYS_IN_MONTH[mo - 1] ?? 0) + (isLeap && mo === 2 ? 1 : 0);
  const exists = d >= 1 && d <= monthLength && h < 24 && mi < 60 && s <= 60;
  if (!exists || !(y >= FIRST_YEAR && y <= LAST_YEAR)) return Number.NaN;
  const leapDays = (Math.max(y - 1901, 0) >> 2) - 17 + (isLeap && mo > 2 ? 1 : 0);
  const days = (y - 1970) * 365 + leapDays + (DAYS_BEFORE_MONTH[mo - 1] ?? 0) + d - 1;
  return days * 86_400 + h * 3600 + mi * 60 + s;
}

/** Too large for any field. NaN would take all the arithmetic out of integers, and double its time. */
const NOT_DIGITS = 9999;

function twoDigits(bytes: Uint8Array, at: number): number {
  const tens = (bytes[at] ?? 0) - 48;
  const ones = (bytes[at + 1] ?? 0) - 48;
  return tens >= 0 && tens <= 9 && ones >= 0 && ones <= 9 ? tens * 10 + ones : NOT_DIGITS;
}

const ANY_FORM =
  /^(\d{4})-?(\d\d)-?(\d\d)[ T]?(\d\d?)[:.]?(\d\d)[:.]?(\d\d)(?:\.\d+)?\s*(?:([ap])\.?\s?m\.?)?\s*(?:Z|([+-])(\d\d):?(\d\d))$/i;

/** The iOS 8 form (`20140104084300-0800`), ISO 8601 and 12-hour clocks. */
function parseRareForm(text: string): number {
  const match = ANY_FORM.exec(text.trim());
  if (!match) return Number.NaN;
  const at = (group: number) => Number(match[group] ?? 0);
  const half = match[7]?.toLowerCase();
  const hour = half ? (at(4) % 12) + (half === 'p' ? 12 : 0) : at(4);
  const offset = (at(9) * 3600 + at(10) * 60) * (match[8] === '-' ? -1 : 1);
  return civilSeconds(at(1), at(2), at(3), hour, at(5), at(6)) - offset;
}

const [SPACE, PLUS, MINUS] = [32, 43, 45];

/** Seconds since 1970 of the `YYYY-MM-DD HH:MM:SS ±HHMM` that starts at `at`, or NaN. */
export function parseInstantAt(bytes: Uint8Array, at: number): number {
  const sign = bytes[at + 20];
  if (bytes[at + 19] !== SPACE || (sign !== PLUS && sign !== MINUS)) return Number.NaN;
  const offset = twoDigits(bytes, at + 21) * 3600 + twoDigits(bytes, at + 23) * 60;
  if (offset >= NOT_DIGITS * 60) return Number.NaN;
  const wallClock = civilSeconds(
    twoDigits(bytes, at) * 100 + twoDigits(bytes, at + 2),
    twoDigits(bytes, at + 5),
    twoDigits(bytes, at + 8),
    twoDigits(bytes, at + 11),
    twoDigits(bytes, at + 14),
    twoDigits(bytes, at + 17),
  );
  return sign === PLUS ? wallClock - offset : wallClock + offset;
}

const usualForm = Buffer.alloc(25);

export function parseInstant(text = ''): number {
  const usual =
    text.length === 25 && usualForm.write(text) === 25 ? parseInstantAt(usualForm, 0) : Number.NaN;
  return Number.isNaN(usual) ? parseRareForm(text) : usual;
}

/** Why a span cannot be used, or undefined where it can. */
export function spanFault(start: number, end: number): string | undefined {
  if (end >= start) return undefined;
  return end < start
    ? 'it ends before it starts'
    : `a date is missing, unreadable or outside ${FIRST_YEAR} to ${LAST_YEAR}`;
}
