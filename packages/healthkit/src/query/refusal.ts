import { VitalsError } from '@vitals/core';

/** A query that makes no sense. The message says why, and what is valid. */
export class InvalidQuery extends VitalsError {
  constructor(message: string, next: string) {
    super('input', message, { next });
  }
}
