// Routes and lists of heartbeats hold tens of millions of numbers. Making a string of each, for
// `Number` to read, would take most of the time of their import.

const ZERO = '0'.charCodeAt(0);
const MINUS = '-'.charCodeAt(0);
const POINT = '.'.charCodeAt(0);

const isDigit = (byte: number) => byte >= ZERO && byte <= ZERO + 9;

/** Reads the numbers of a text whose shape has been checked. Up to 15 digits, it equals `Number`. */
export class NumberScanner {
  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
  ) {}

  skip(length: number): this {
    this.at += length;
    return this;
  }

  /** The number that starts here, such as `-97.7729`. */
  decimal(): number {
    const sign = this.bytes[this.at] === MINUS ? -1 : 1;
    if (sign < 0) this.at++;
    const whole = this.digits();
    if (this.bytes[this.at] !== POINT) return sign * whole;
    const fractionAt = ++this.at;
    const fraction = this.digits();
    let divisor = 1;
    for (let place = fractionAt; place < this.at; place++) divisor *= 10;
    return (sign * (whole * divisor + fraction)) / divisor;
  }

  /** The next run of digits, whatever comes before it. */
  nextDigits(): number {
    while (!isDigit(this.bytes[this.at] ?? ZERO)) this.at++;
    return this.digits();
  }

  private digits(): number {
    const { bytes } = this;
    let { at } = this;
    let value = 0;
    for (let byte = bytes[at] ?? 0; isDigit(byte); byte = bytes[++at] ?? 0) {
      value = value * 10 + (byte - ZERO);
    }
    this.at = at;
    return value;
  }
}
