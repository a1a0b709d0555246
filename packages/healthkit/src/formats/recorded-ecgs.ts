// An ECG as any reader gives it.
export interface Ecg {
  recorded_s: number;
  classification: string | null;
  symptoms: string | null;
  sample_rate_hz: number | null;
  /** Undefined where the trace is missing or damaged. */
  microvolts: number[] | undefined;
}

export const LONGEST_ECG_TEXT = 200;
/** The Watch samples at about 512 Hz. */
const RATES_HZ = { lowest: 50, highest: 10_000 };

export const possibleRate = (hertz: number): number | null =>
  hertz >= RATES_HZ.lowest && hertz <= RATES_HZ.highest ? hertz : null;
