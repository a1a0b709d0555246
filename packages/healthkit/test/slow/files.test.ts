import { BUNDLES, DAMAGED, LAYOUTS, testImports, WITHOUT_DATA } from '../files-support.ts';
import { startServer } from '../support.ts';

testImports(await startServer(), {
  layouts: LAYOUTS,
  bundles: BUNDLES,
  refused: [...WITHOUT_DATA, ...DAMAGED],
});
