import { explain } from './errors.ts';

/** A probe looks for a service on this computer, which answers at once or is not running. */
const PROBE_TIMEOUT_MS = 1500;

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

/** The JSON at a URL, or undefined if there is no quick answer or it is not JSON. */
export async function probeJson(url: string): Promise<unknown> {
  try {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    const response = await fetch(url, { signal, redirect: 'error' });
    return await response.json();
  } catch {
    return undefined;
  }
}
