import { defineConfig, mergeConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

// Test files share a worker, so that the MCP SDKs and DuckDB are loaded once and not for each file.
export default defineConfig((env) =>
  mergeConfig(shared(env), { test: { isolate: false, setupFiles: ['test/reset-modules.ts'] } }),
);
