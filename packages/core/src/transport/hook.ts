/** A POST route for a service or a phone. Its secret opens this route and nothing else. */
export interface Hook {
  path: string;
  secret: string;
  maxBytes: number;
  /** Gives the JSON of the reply. A `VitalsError` of kind `input` is a 400. */
  handle(body: Buffer, header: (name: string) => string | undefined): Promise<unknown>;
}
