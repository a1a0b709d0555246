import { defineConfig, mergeConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

export default defineConfig((env) =>
  mergeConfig(shared(env), { test: { globalSetup: 'test/bundle-programs.ts' } }),
);
