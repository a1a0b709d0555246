import { test } from 'vitest';
import { expectEachStoredOnce } from '../soak.ts';

test('1,000 entries under lost replies, 5xx, restarts and repeats are each stored once', () =>
  expectEachStoredOnce(1000));
