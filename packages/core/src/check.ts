import { explain } from './errors.ts';

/** One line of a doctor's report. */
export interface Check {
  name: string;
  ok: boolean;
  detail: string;
}

/** `examine` says what it found, or throws the fault with its fix. */
export async function check(name: string, examine: () => Promise<string>): Promise<Check> {
  try {
    return { name, ok: true, detail: await examine() };
  } catch (error) {
    return { name, ok: false, detail: explain(error) };
  }
}

/** The JSON at a URL, or undefined where nothing answers with any in a moment. */
export const probeJson = (url: string): Promise<unknown> =>
  fetch(url, { signal: AbortSignal.timeout(1500), redirect: 'error' })
    .then((response) => response.json())
    .catch(() => undefined);
