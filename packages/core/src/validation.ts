import * as z from 'zod';
import { type ErrorKind, messageOf, VitalsError } from './errors.ts';
import { truncate } from './text/text.ts';

/** Limits that keep a message readable, however wrong the input is. */
const MAX_ISSUES = 8;
const MAX_UNKNOWN_NAMES_CHARS = 200;

/** Rewords two of zod's messages. Undefined keeps zod's own. */
const errorMap: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'is required';
  if (issue.code !== 'unrecognized_keys' || !(issue.inst instanceof z.ZodObject)) return undefined;
  const unknown = issue.keys.map((key) => JSON.stringify(key)).join(', ');
  const valid = Object.keys(issue.inst.shape).join(', ') || 'none';
  return `unknown name ${truncate(unknown, MAX_UNKNOWN_NAMES_CHARS)} (valid names: ${valid})`;
};

function describeIssue({ path, message }: z.core.$ZodIssue): string {
  return path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message;
}

/** How to word the error if the data is not valid. */
interface ErrorWording {
  kind: ErrorKind;
  /** Starts the error's sentence: "Invalid arguments", "config.json is not valid". */
  what: string;
  next?: string;
}

/** Parses outside data, or throws an error that names each faulty field. */
export function parseWith<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  { kind, what, next }: ErrorWording,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: errorMap });
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, MAX_ISSUES).map(describeIssue);
  throw new VitalsError(kind, `${what}: ${faults.join('; ')}.`, { next });
}

export function parseJsonWith<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
  wording: ErrorWording,
): z.output<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // V8 may quote the text around the fault, and that can be an API key.
    const fault = messageOf(error).replace(/, (\.\.\.)?".*$/s, '');
    throw new VitalsError(wording.kind, `${wording.what}: it is not JSON (${fault}).`, wording);
  }
  return parseWith(schema, value, wording);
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
