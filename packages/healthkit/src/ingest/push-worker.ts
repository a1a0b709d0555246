// The thread that push-thread.ts starts for one large push.
import { parentPort, workerData } from 'node:worker_threads';
import { explain, VitalsError } from '@vitals/core';
import { readAutoExport } from '../formats/auto-export/auto-export.ts';
import { SourceFolders } from '../store/sources.ts';
import { type PushResult, pushJobSchema } from './push-thread.ts';
import { receive } from './receive.ts';

async function work(): Promise<PushResult> {
  try {
    const { home, body, headers, intake } = pushJobSchema.parse(workerData);
    const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
    return await receive(new SourceFolders(home), [readAutoExport(bytes, headers)], intake);
  } catch (error) {
    const isBadInput = error instanceof VitalsError && error.kind === 'input';
    return { fault: isBadInput ? 'input' : 'storage', message: explain(error) };
  }
}

work().then((result) => parentPort?.postMessage(result));
