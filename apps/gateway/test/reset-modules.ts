import { vi } from 'vitest';

// Each test file gets the workspace's modules afresh, and so its own clean-up from the test kit.
vi.resetModules();
