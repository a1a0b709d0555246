import { createHmac } from 'node:crypto';
import type { z } from 'zod';
import { isSameSecret } from '../../config/secrets.ts';
import { tryJson } from '../../validation.ts';

/**
 * Anyone may register a client or open the consent page. So those are handed back signed instead of
 * stored, and a flood of them can neither fill the disk nor push out the owner's.
 */
export class Signer {
  constructor(private readonly key: string) {}

  signature(purpose: string, text: string): string {
    return createHmac('sha256', this.key).update(`${purpose} ${text}`).digest('base64url');
  }

  seal(purpose: string, value: unknown): string {
    const text = Buffer.from(JSON.stringify(value)).toString('base64url');
    return `${text}.${this.signature(purpose, text)}`;
  }

  open<Schema extends z.ZodType>(
    purpose: string,
    sealed: string,
    schema: Schema,
  ): z.output<Schema> | undefined {
    const [text = ''] = sealed.split('.');
    if (!isSameSecret(sealed, `${text}.${this.signature(purpose, text)}`)) return undefined;
    return schema.safeParse(tryJson(Buffer.from(text, 'base64url').toString())).data;
  }
}
