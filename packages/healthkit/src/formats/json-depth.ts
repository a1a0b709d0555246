import { VitalsError } from '@vitals/core';

const MAX_DEPTH = 64;

/** Nothing but a hostile file opens this many brackets in a row. */
const TOO_DEEP = new RegExp(`(?:\\[\\s*|\\{\\s*"[^"]{0,64}"\\s*:\\s*){${MAX_DEPTH}}`);

export function checkJsonDepth(text: string): void {
  if (TOO_DEEP.test(text)) throw new VitalsError('input', `The JSON nests over ${MAX_DEPTH} deep.`);
}
