import { expect, test } from 'vitest';
import { PARTS } from '../../src/parts.ts';
import { evaluate } from '../../src/run.ts';

test.each(['tuning', 'scored'])(
  'the planner gets at least 85% right and at most 1% wrong: %s',
  async (part) => {
    const outcomes = await evaluate(PARTS[part]);
    const share = (wanted) =>
      outcomes.filter(({ verdict }) => verdict === wanted).length / outcomes.length;
    expect(outcomes).toHaveLength(176);
    expect(share('right')).toBeGreaterThanOrEqual(0.85);
    expect(share('wrong')).toBeLessThanOrEqual(0.01);
  },
);
