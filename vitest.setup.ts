import fc from 'fast-check';
import { vi } from 'vitest';

// A fixed seed makes every property test repeatable.
fc.configureGlobal({ seed: 20_240_229 });

// Each test file gets the workspace's modules afresh, and so its own clean-up from the test kit.
vi.resetModules();
