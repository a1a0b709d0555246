// Reads the points of a GPX file.
import { decodeText, detectEncoding, parseNumber, VitalsError } from '@vitals/core';
import { parseInstant } from '../values.ts';
import { PointList, type Route } from './point-list.ts';
import { INCOMPLETE, type XmlHandler, XmlTokenizer } from './xml/tokenizer.ts';

export interface GpxFile {
  bytes: Uint8Array<ArrayBuffer>;
}

export interface ParsedGpx extends Route {
  /** False where it is cut off or damaged. The points before the fault are kept. */
  isWhole: boolean;
}

/** The tokenizer makes a string of each piece, and V8 frees small strings at less cost. */
const PIECE_BYTES = 64 * 1024;
const POINT_START = '<trkpt';
const POINT_END = '</trkpt>';

/** A point exactly as phones write it. One match is several times as fast as the search below. */
const USUAL_POINT =
  /<trkpt lon="([-\d.]+)" lat="([-\d.]+)"><ele>([-\d.]+)<\/ele><time>([-\dT:]{16}):([0-5]\d)Z<\/time><extensions><speed>([-\d.]+)<\/speed><course>[-\d.]+<\/course><hAcc>[-\d.]+<\/hAcc><vAcc>[-\d.]+<\/vAcc><\/extensions><\/trkpt>/y;

const LATITUDE = /\slat\s*=\s*["']([^"']*)/;
const LONGITUDE = /\slon\s*=\s*["']([^"']*)/;
const ELEVATION = /<ele>([^<]*)/;
const TIME = /<time>([^<]*)/;
const SPEED = /<speed>([^<]*)/;

class GpxReader implements XmlHandler {
  readonly points = new PointList();
  /** Sixty points in a row share their minute. */
  private minute = { text: '', instant: Number.NaN };

  open(): void {}
  close(): void {}

  shortcut(text: string, _bytes: Buffer, at: number): number {
    return this.readUsualPoint(text, at) || this.readAnyPoint(text, at);
  }

  private readUsualPoint(text: string, at: number): number {
    USUAL_POINT.lastIndex = at;
    const match = USUAL_POINT.exec(text);
    if (!match) return 0;
    const [, lon, lat, elevation, minute = '', second, speed] = match;
    if (minute !== this.minute.text) {
      this.minute = { text: minute, instant: parseInstant(`${minute}:00Z`) };
    }
    const time = this.minute.instant + Number(second);
    this.points.add(time, Number(lat), Number(lon), Number(elevation), Number(speed));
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

export function parseGpx({ bytes }: GpxFile): ParsedGpx {
  const given = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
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
