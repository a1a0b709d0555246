import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Pause } from '../src/upstream/pause.ts';
import { replyFrom } from '../src/upstream/reply.ts';

test('a pause that cannot be written down is still kept', async () => {
  const notAFolder = import.meta.filename;
  const pause = new Pause(60_000, 0, { path: join(notAFolder, 'pause.json'), now: Date.now });
  pause.begin(replyFrom({ status: 429, headers: {}, text: '' }));
  expect(await pause.waitOut(new AbortController().signal)).toMatchObject({ status: 429 });
});
