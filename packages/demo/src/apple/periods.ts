import { Random } from '../random.ts';
import type { Day, Flow } from './day.ts';

const LEVELS = ['Medium', 'Heavy', 'Medium', 'Light', 'Light', 'Light'] as const;
/** Keeps this stream of random numbers apart from those of the other series. */
const STREAM = 0x5eed;

/** Adds a period of four to six days, every 26 to 31 days. */
export function withPeriods(life: Day[], seed: number): Day[] {
  const random = new Random(seed * STREAM);
  const flows = new Map<number, Flow>();
  for (let start = random.int(2, 20); start < life.length; start += random.int(26, 31)) {
    for (const [index, level] of LEVELS.slice(0, random.int(4, LEVELS.length)).entries()) {
      flows.set(start + index, { level, isCycleStart: index === 0 });
    }
  }
  return life.map((day, index) => ({ ...day, flow: flows.get(index) }));
}
