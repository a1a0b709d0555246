/** JSON skips a symbol, which keeps the picture out of a result's text and data. */
const PNG = Symbol('png');

/** A handler's output, with a picture that the client gets beside it. */
export function withPng<Output extends object>(output: Output, png: Buffer): Output {
  return { ...output, [PNG]: png };
}

export function pngOf(output: object): Buffer | undefined {
  const png = PNG in output ? output[PNG] : undefined;
  return Buffer.isBuffer(png) ? png : undefined;
}
