import { createHmac } from 'node:crypto';
import type * as z from 'zod';
import { isSameSecret } from '../../config/secrets.ts';
import { tryJson } from '../../validation.ts';

/**
 * Anyone may register a client or open the consent page. Registrations and consent tickets are
 * therefore signed and handed back, not stored: a flood of them can neither fill the disk nor push
 * out the owner's. `purpose` keeps one kind of signed value from passing as another.
 */
export class Signer {
  /** The key is asked for each time, since its file can be replaced while the server runs. */
  constructor(private readonly key: () => string) {}

  signature(purpose: string, text: string): string {
    return createHmac('sha256', this.key()).update(`${purpose} ${text}`).digest('base64url');
  }

  /** Gives `VALUE.SIGNATURE`. Anyone can read the value, but nobody can change it. */
  seal(purpose: string, value: unknown): string {
    const text = Buffer.from(JSON.stringify(value)).toString('base64url');
    return `${text}.${this.signature(purpose, text)}`;
  }

  /** The value that was sealed, or undefined if it was forged or has another shape. */
  open<Schema extends z.ZodType>(
    purpose: string,
    sealed: string,
    schema: Schema,
  ): z.output<Schema> | undefined {
    const [text = ''] = sealed.split('.');
    if (!isSameSecret(sealed, `${text}.${this.signature(purpose, text)}`)) return undefined;
    const json = Buffer.from(text, 'base64url').toString();
    return schema.safeParse(tryJson(json)).data;
  }
}
