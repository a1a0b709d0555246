import { exportXml } from '@vitals/testkit';
import { testImporter, testParser } from '../robustness-support.ts';
import { startServer, steps } from '../support.ts';

testParser({ chunkings: 100, mutatedParses: 1000 });

testImporter(await startServer(), exportXml(steps(100, '10:00', '10:10')), {
  days: 90,
  maxSegmentBytes: 500_000,
  segmentations: 8,
  mutatedImports: 30,
});
