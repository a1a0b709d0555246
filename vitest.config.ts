import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Each package runs this from its own folder. `--mode slow` picks the soaks and evaluations.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'slow' ? 'test/slow/*.test.ts' : 'test/*.test.ts'],
    // Test files share a worker, so that the MCP SDKs and DuckDB are loaded once.
    isolate: false,
    setupFiles: [fileURLToPath(new URL('vitest.setup.ts', import.meta.url))],
    testTimeout: mode === 'slow' ? 600_000 : 120_000,
    hookTimeout: 120_000,
  },
}));
