export type ErrorKind =
  'input' | 'config' | 'not_found' | 'storage' | 'upstream' | 'timeout' | 'cancelled';

interface ErrorOptions {
  /** What the person or their assistant can do about it. */
  next?: string;
  cause?: unknown;
}

/** A failure that we expect and can explain. Anything else that is thrown is a bug. */
export class VitalsError extends Error {
  readonly next: string | undefined;

  constructor(
    readonly kind: ErrorKind,
    message: string,
    { next, cause }: ErrorOptions = {},
  ) {
    super(message, { cause });
    this.next = next;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** DuckDB reports a full disk in words only, with no code. */
function isDiskFull(error: unknown): boolean {
  return codeOf(error) === 'ENOSPC' || /no space left|not enough space/i.test(messageOf(error));
}

/** DuckDB is loaded by whichever step first needs it, so this can be thrown almost anywhere. */
function isDuckDbUnloadable(error: unknown): boolean {
  const isLoadError = /DLOPEN|MODULE_NOT_FOUND/.test(codeOf(error) ?? '');
  const message = messageOf(error);
  return isLoadError ? /duckdb/i.test(message) : message.includes('duckdb native binding');
}

function explainDuckDbLoad(error: unknown): string {
  const [cause] = messageOf(error).split(/\r?\n/);
  // Windows says "The specified module could not be found" of a library that DuckDB needs.
  const mayLackRuntime = process.platform === 'win32' && codeOf(error) === 'ERR_DLOPEN_FAILED';
  const next = mayLackRuntime
    ? `Install the Microsoft Visual C++ Redistributable (${process.arch}), which it needs`
    : `Reinstall Vitals with its optional dependencies for ${process.platform}-${process.arch}`;
  return `DuckDB cannot be loaded (${cause}). ${next}, and restart Vitals.`;
}

/** The cause and the next step, in words fit for a reply or a terminal. */
export function explain(error: unknown): string {
  if (error instanceof VitalsError) return [error.message, error.next].filter(Boolean).join(' ');
  if (isDuckDbUnloadable(error)) return explainDuckDbLoad(error);
  if (isDiskFull(error)) {
    return 'The disk is full. Free some space and try again; stored data is unchanged.';
  }
  if (error instanceof Error && 'syscall' in error) {
    return `The system refused an operation: ${error.message}. Check the path and its permissions.`;
  }
  return `Unexpected error: ${messageOf(error)}. If it happens again, please report it.`;
}
