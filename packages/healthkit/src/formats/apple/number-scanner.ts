// Routes hold tens of millions of numbers. Making a string of each, for `Number` to read, would
// take most of the time of their import.

const ZERO = '0'.charCodeAt(0);
const MINUS = '-'.charCodeAt(0);
const POINT = '.'.charCodeAt(0);

const isDigit = (byte: number) => byte >= ZERO && byte <= ZERO + 9;

/** Reads the decimals of a text whose shape has been checked. Up to 15 digits, it equals `Number`. */
export class NumberScanner {
  constructor(
    private readonly bytes: Uint8Array,
    private at: number,
  ) {}

  next(): number {
    this.skip(0);
    const isNegative = this.bytes[this.at] === MINUS;
    if (isNegative) this.at++;
    let digits = 0;
    let divisor = 0;
    for (; ; this.at++) {
      const byte = this.bytes[this.at] ?? 0;
      if (byte === POINT) {
        divisor = 1;
      } else if (isDigit(byte)) {
        digits = digits * 10 + byte - ZERO;
        divisor *= 10;
      } else {
        return (isNegative ? -digits : digits) / (divisor || 1);
      }
    }
  }

  /** Passes over `length` bytes from the next number's start on, and gives that start. */
  skip(length: number): number {
    let start = this.at;
    for (; start < this.bytes.length; start++) {
      const byte = this.bytes[start] ?? 0;
      if (byte === MINUS || isDigit(byte)) break;
    }
    this.at = start + length;
    return start;
  }
}
