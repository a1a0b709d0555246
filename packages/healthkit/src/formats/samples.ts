import type { RecordSink, Series } from './recorded.ts';

const SLEEP_CATEGORIES = new Map(
  Object.entries({
    inbed: 'InBed',
    awake: 'Awake',
    '': 'AsleepUnspecified',
    unspecified: 'AsleepUnspecified',
    core: 'AsleepCore',
    deep: 'AsleepDeep',
    rem: 'AsleepREM',
  }),
);

/** Apple's name for a stage as apps spell it: `In Bed`, `asleepREM`, `Core`. */
export function sleepCategory(text: string): string | undefined {
  const name = text.toLowerCase().replace(/^hkcategoryvaluesleepanalysis|asleep|\s/g, '');
  return text.trim() ? SLEEP_CATEGORIES.get(name) : undefined;
}

/** Writes samples one by one, for the readers whose files are small next to an Apple export. */
export class SampleWriter {
  constructor(private readonly sink: RecordSink) {}

  add(
    series: Omit<Series, 'device' | 'is_manual'> & Partial<Series>,
    value: number,
    start: number,
    end: number,
    metadata?: object,
  ): void {
    const { sink } = this;
    const entries = metadata ? sink.addMetadata(JSON.stringify(metadata)) : 0;
    sink.addRecord(
      sink.addSeries({ device: null, is_manual: false, ...series }),
      value,
      start,
      end,
      entries,
    );
  }
}
