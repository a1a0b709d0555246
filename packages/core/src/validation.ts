import { z } from 'zod';
import { type ErrorKind, messageOf, VitalsError } from './errors.ts';
import { truncate } from './text/text.ts';

const MOST_ISSUES = 8;

const wording: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'is required';
  if (issue.code !== 'unrecognized_keys' || !(issue.inst instanceof z.ZodObject)) return undefined;
  const unknown = truncate(issue.keys.map((key) => JSON.stringify(key)).join(', '), 200);
  const valid = Object.keys(issue.inst.shape).join(', ') || 'none';
  return `unknown name ${unknown} (valid names: ${valid})`;
};

interface Subject {
  kind: ErrorKind;
  /** Starts the error's sentence: "Invalid arguments", "config.json is not valid". */
  what: string;
  next?: string;
}

/** Parses outside data, or throws an error that names each faulty field. */
export function parseWith<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  { kind, what, next }: Subject,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: wording });
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => (path.length ? `${z.core.toDotPath(path)}: ${message}` : message));
  throw new VitalsError(kind, `${what}: ${faults.join('; ')}.`, { next });
}

export function parseJsonWith<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
  subject: Subject,
): z.output<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // V8 may quote the text around the fault, and that can be a key.
    const fault = messageOf(error).replace(/, (\.\.\.)?".*$/s, '');
    throw new VitalsError(subject.kind, `${subject.what}: it is not JSON (${fault}).`, subject);
  }
  return parseWith(schema, value, subject);
}

/** The JSON value of a text, or undefined where it is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
