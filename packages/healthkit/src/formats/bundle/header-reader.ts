import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { callbackify } from 'node:util';
import { once } from 'es-toolkit';
import { RandomAccessReader } from 'yauzl';

/**
 * Gives yauzl the headers of a zip, which takes three tiny reads for each route. Through the
 * thread pool, as yauzl would make them, they cost a tenth of a whole import.
 */
export class HeaderReader extends RandomAccessReader {
  readonly size: number;
  private readonly file: number;

  constructor(path: string) {
    super();
    this.file = openSync(path, 'r');
    this.size = fstatSync(this.file).size;
  }

  override read = callbackify(
    async (buffer: Buffer, offset: number, length: number, position: number) =>
      readSync(this.file, buffer, offset, length, position),
  );

  readonly closeFile = once(() => closeSync(this.file));
}
