import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

const SECRET_NAME = /(token|secret|password|api[-_]?key|authorization)$/i;
const MASK = '[redacted]';
/** Masking anything shorter, such as a placeholder key of "x", would garble ordinary text. */
const MIN_SECRET_LENGTH = 6;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** Knows every secret that the process was given, so that logs and replies can leave them out. */
export class Secrets {
  private readonly values = new Set<string>();

  add(secret: string | undefined): void {
    if (!secret || secret.length < MIN_SECRET_LENGTH) return;
    this.values.add(secret);
    // A secret looks different inside a JSON string or a URL.
    this.values.add(JSON.stringify(secret).slice(1, -1));
    this.values.add(encodeURIComponent(secret));
  }

  redact(text: string): string {
    let redacted = text;
    for (const secret of this.values) redacted = redacted.replaceAll(secret, MASK);
    return redacted;
  }

  /** A `JSON.stringify` replacer that masks known secrets wherever they occur in strings. */
  readonly replacer = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? this.redact(value) : value;
}

export const randomToken = (prefix: string): string =>
  `${prefix}_${randomBytes(32).toString('base64url')}`;

/** Compares in constant time. Hashing first hides the length as well. */
export function isSameSecret(given: string, expected: string): boolean {
  const hash = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(hash(given), hash(expected));
}

/** A SHA-256 hash of some values, to store or to name a file by without revealing them. */
export const digestOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex');
