// Reads the points of a GPX file.
import { decodeText, detectEncoding, parseNumber, VitalsError } from '@vitals/core';
import { type PackedFile, unpack } from '../bundle/unpack.ts';
import { PointList, type Route } from '../point-list.ts';
import { parseInstant, parseMinuteAt } from '../values.ts';
import { NumberScanner } from './number-scanner.ts';
import { INCOMPLETE, type XmlHandler, XmlTokenizer } from './xml/tokenizer.ts';

export interface ParsedGpx extends Route {
  /** False where it is cut off or damaged. The points before the fault are kept. */
  isWhole: boolean;
}

/** The tokenizer makes a string of each piece, and V8 frees small strings at less cost. */
const PIECE_BYTES = 64 * 1024;
const POINT_START = '<trkpt';
const POINT_END = '</trkpt>';

const DECIMAL = /-?\d{1,6}(?:\.\d{1,9})?/.source;
const MINUTE_LENGTH = '2025-03-10T10:00'.length;

/** What comes before each number, as phones write a point. */
const BEFORE = {
  lon: '<trkpt lon="',
  lat: '" lat="',
  elevation: '"><ele>',
  time: '</ele><time>',
  speed: 'Z</time><extensions><speed>',
};

/** Reading exactly this form is several times as fast as the search below. */
const USUAL_POINT = new RegExp(
  `${BEFORE.lon}${DECIMAL}${BEFORE.lat}${DECIMAL}${BEFORE.elevation}${DECIMAL}` +
    String.raw`${BEFORE.time}\d{4}-\d\d-\d\dT\d\d:\d\d:[0-5]\d${BEFORE.speed}${DECIMAL}</speed>` +
    String.raw`<course>[-\d.]+</course><hAcc>[-\d.]+</hAcc><vAcc>[-\d.]+</vAcc></extensions></trkpt>`,
  'y',
);

const LATITUDE = /\slat\s*=\s*["']([^"']*)/;
const LONGITUDE = /\slon\s*=\s*["']([^"']*)/;
const ELEVATION = /<ele>([^<]*)/;
const TIME = /<time>([^<]*)/;
const SPEED = /<speed>([^<]*)/;

class GpxReader implements XmlHandler {
  readonly points = new PointList();

  open(): void {}
  close(): void {}

  shortcut(text: string, bytes: Buffer, at: number): number {
    return this.readUsualPoint(text, bytes, at) || this.readAnyPoint(text, at);
  }

  private readUsualPoint(text: string, bytes: Buffer, at: number): number {
    USUAL_POINT.lastIndex = at;
    if (!USUAL_POINT.test(text)) return 0;
    const scanner = new NumberScanner(bytes, at);
    const lon = scanner.skip(BEFORE.lon.length).decimal();
    const lat = scanner.skip(BEFORE.lat.length).decimal();
    const elevation = scanner.skip(BEFORE.elevation.length).decimal();
    const minute = parseMinuteAt(bytes, scanner.skip(BEFORE.time.length).at);
    const second = scanner.skip(MINUTE_LENGTH).nextDigits();
    const speed = scanner.skip(BEFORE.speed.length).decimal();
    this.points.add(minute + second, lat, lon, elevation, speed);
    return USUAL_POINT.lastIndex;
  }

  private readAnyPoint(text: string, at: number): number {
    if (!text.startsWith(POINT_START, at)) return 0;
    const end = endOfPoint(text, at);
    if (end === INCOMPLETE) return INCOMPLETE;
    const point = text.slice(at, end);
    const numberOf = (field: RegExp) => parseNumber(field.exec(point)?.[1]);
    const time = parseInstant(TIME.exec(point)?.[1]);
    this.points.add(
      time,
      numberOf(LATITUDE),
      numberOf(LONGITUDE),
      numberOf(ELEVATION),
      numberOf(SPEED),
    );
    return end;
  }
}

function endOfPoint(text: string, at: number): number {
  const tagEnd = text.indexOf('>', at);
  if (tagEnd < 0) return INCOMPLETE;
  if (text[tagEnd - 1] === '/') return tagEnd + 1;
  const endTag = text.indexOf(POINT_END, tagEnd);
  return endTag < 0 ? INCOMPLETE : endTag + POINT_END.length;
}

export function parseGpx(given: Buffer): ParsedGpx {
  const isUtf16 = detectEncoding(given.subarray(0, PIECE_BYTES)).startsWith('utf-16');
  const buffer = isUtf16 ? Buffer.from(decodeText(given)) : given;
  const reader = new GpxReader();
  const tokenizer = new XmlTokenizer(reader);
  try {
    for (let at = 0; at < buffer.length; at += PIECE_BYTES) {
      tokenizer.write(buffer.subarray(at, at + PIECE_BYTES));
    }
    tokenizer.end();
    return { ...reader.points.route(), isWhole: true };
  } catch (error) {
    if (!(error instanceof VitalsError)) throw error;
    return { ...reader.points.route(), isWhole: false };
  }
}

export function parsePackedGpx(file: PackedFile): ParsedGpx | undefined {
  const content = unpack(file);
  return content && parseGpx(content);
}
