import { truncate } from '@vitals/core';
import { Tally } from './tally.ts';

const MOST_NAMED = 10;
const LONGEST_FILE_NAME = 80;

/** Notes the files of one kind that have a fault. The first few are named, and the rest counted. */
export class FileFaults {
  readonly skipped = new Tally();
  count = 0;

  constructor(private readonly kind: string) {}

  add(fileName: string, reason: string): void {
    this.count += 1;
    const name = truncate(fileName, LONGEST_FILE_NAME);
    const named = this.count <= MOST_NAMED ? `${name}: ${reason}` : 'further files with faults';
    this.skipped.add(`${this.kind}: ${named}`);
  }
}
