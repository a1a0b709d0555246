// Reads one ECG file. Its labels are translated, so each line is known by its place and its shape.
// The name and the date of birth come before the recording's date, and are never read.
import { normalizeNumber, truncate, VitalsError } from '@vitals/core';
import { type Ecg, LONGEST_ECG_TEXT, possibleRate } from '../../recorded-ecgs.ts';
import { parseInstant } from '../../values.ts';

const LINES_TO_JUDGE_MARK = 1000;
/** A spreadsheet fills each line up with delimiters, to the length of the longest. */
const PADDING = /[,;\t]{1,20}$/gm;
const BLANK = /^\s*$/;
const RATE = /\d+(?:[.,]\d+)?/;
/** The zeros of the Arabic, Persian, Devanagari and Bengali digits. */
const OTHER_ZEROS = [0x660, 0x6f0, 0x966, 0x9e6];
const NOT_ASCII = /[^\t-~]/g;
const ASCII_SIGNS = new Map(Object.entries({ '−': '-', '٫': '.', '٬': '', '’': '' }));

/** Numbers follow the phone's region: Swedish has its own minus, and Arabic its own digits. */
function inAscii(text: string): string {
  return text.replace(NOT_ASCII, (character) => {
    if (/\s/.test(character)) return ' ';
    if (/\p{Cf}/u.test(character)) return '';
    const code = character.charCodeAt(0);
    const zero = OTHER_ZEROS.find((one) => code >= one && code <= one + 9);
    return zero ? String(code - zero) : (ASCII_SIGNS.get(character) ?? character);
  });
}

/** All that follows the label. A CSV parser would cut `512,5 Hertz`, which has no quotes. */
function valueIn(line = ''): string {
  const value = line.replace(/^[^,;\t]*[,;\t]?/, '').trim();
  const quoted = /^"(.*)"$/.exec(value)?.[1];
  return quoted?.replaceAll('""', '"').trim() ?? value;
}

const textIn = (line: string | undefined) => truncate(valueIn(line), LONGEST_ECG_TEXT) || null;
const instantIn = (line: string | undefined) => parseInstant(inAscii(valueIn(line)));

function rateIn(line: string | undefined): number | null {
  const rate = Number(RATE.exec(inAscii(valueIn(line)))?.[0].replace(',', '.'));
  return possibleRate(rate);
}

function voltagesIn(lines: string[]): number[] | undefined {
  // `-12,345` alone could be thousands, but nearly every voltage is below 1,000 and has decimals.
  const first = lines.slice(0, LINES_TO_JUDGE_MARK);
  const linesWith = (sign: string) => first.filter((line) => line.includes(sign)).length;
  const mark = linesWith(',') > linesWith('.') ? ',' : '.';
  const voltages = lines.map((line) => {
    const plain = Number(mark === '.' ? line : line.replace('.', '?').replace(',', '.'));
    if (!Number.isNaN(plain)) return plain;
    return Number(normalizeNumber(inAscii(line).replaceAll('"', '').trim(), mark) || Number.NaN);
  });
  return voltages.length > 0 && voltages.every(Number.isFinite) ? voltages : undefined;
}

export function readEcg(text: string): Ecg {
  const unpadded = text.replace(PADDING, '').trim();
  const lines = unpadded.split(/\r\n?|\n/);
  const firstBlank = lines.findIndex((line) => BLANK.test(line));
  const header = firstBlank < 0 ? lines : lines.slice(0, firstBlank);
  // The last, so that no form of the date of birth can be taken for it.
  const dateAt = header.findLastIndex((line) => !Number.isNaN(instantIn(line)));
  if (dateAt < 0) throw new VitalsError('input', 'It has no date of recording.');

  const rate = rateIn(header.at(-1));
  const lastBlank = lines.findLastIndex((line) => BLANK.test(line));
  // Lead and unit lie between two runs of blank lines. A further run is a hole in the trace.
  const hasHole = lines.slice(header.length, lastBlank).some((line) => /^-?\d/.test(line));
  const hasTrace = rate !== null && lastBlank >= 0 && !hasHole;
  return {
    recorded_s: instantIn(header[dateAt]),
    classification: textIn(header[dateAt + 1]),
    symptoms: textIn(header[dateAt + 2]),
    sample_rate_hz: rate,
    microvolts: hasTrace ? voltagesIn(lines.slice(lastBlank + 1)) : undefined,
  };
}
