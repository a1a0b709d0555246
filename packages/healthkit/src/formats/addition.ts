import type { Findings } from './findings.ts';
import type { RecordedWriter } from './recorded.ts';

/** A push or a small export, which lies over the Apple export. */
export interface Addition {
  /** False for buckets that an app has already added up. */
  hasRawSamples: boolean;
  load(writer: RecordedWriter, zone: string): Promise<Findings>;
}
